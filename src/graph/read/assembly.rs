//! A graph being put together, within the limits, with the account of how it was read.

use super::numbers::Numbers;
use super::{Reading, at_line};
use crate::english::count;
use crate::graph::{NameIndex, Network, Vertex, Weight, WeightedEdge, name_key};
use crate::invalid::{Invalid, quoted};

pub(crate) const MOST_VERTICES: usize = 200_000;
pub(super) const MOST_EDGES: usize = 1_000_000;
const LONGEST_NAME: usize = 200;
const MOST_NOTES: usize = 12;

pub(super) struct Assembly {
    /// What the text turned out to be: `an edge list`.
    pub form: &'static str,
    /// Ends the account's first sentence: `, 0 taken as no edge`.
    pub qualifier: String,
    pub names: Vec<String>,
    pub edges: Vec<WeightedEdge>,
    pub numbers: Numbers,
    by_key: NameIndex,
    notes: Vec<String>,
    has_respelling: bool,
}

pub(super) fn too_many(line: usize, most: usize, noun: &str) -> Invalid {
    at_line(line, &format!("this is more than {}, the most that can be read.", count(most, noun)))
}

impl Assembly {
    pub fn new(decimal_mark: char) -> Self {
        Self {
            form: "an edge list",
            qualifier: String::new(),
            names: Vec::new(),
            edges: Vec::new(),
            numbers: Numbers::new(decimal_mark),
            by_key: NameIndex::new(),
            notes: Vec::new(),
            has_respelling: false,
        }
    }

    pub fn knows(&self, name: &str) -> bool {
        self.by_key.contains_key(&name_key(name))
    }

    pub fn vertex(&mut self, line: usize, name: &str) -> Result<Vertex, Invalid> {
        if name.len() > LONGEST_NAME {
            return Err(at_line(
                line,
                &format!("{} is too long to be a vertex's name.", quoted(name)),
            ));
        }
        let key = name_key(name);
        if let Some(&vertex) = self.by_key.get(&key) {
            // Only a small graph is searched for an example: looking up every name again is slow.
            if !self.has_respelling && self.edges.len() < 10_000 && self.names[vertex] != name {
                self.has_respelling = true;
                self.note(format!(
                    "Took {} and {} as one vertex, and likewise others.",
                    quoted(&self.names[vertex]),
                    quoted(name)
                ));
            }
            return Ok(vertex);
        }
        if name.trim().is_empty() {
            return Err(at_line(line, "a vertex has no name."));
        }
        if name.matches(['(', '[', '{']).count() != name.matches([')', ']', '}']).count() {
            return Err(at_line(
                line,
                &format!(
                    "{} has half a pair of brackets, so it is not a vertex's name.",
                    quoted(name)
                ),
            ));
        }
        if self.names.len() == MOST_VERTICES {
            return Err(too_many(line, MOST_VERTICES, "vertex"));
        }
        self.by_key.insert(key, self.names.len());
        self.names.push(name.to_owned());
        Ok(self.names.len() - 1)
    }

    pub fn edge(&mut self, line: usize, [a, b]: [&str; 2], weight: &str) -> Result<(), Invalid> {
        if weight.is_empty() && !a.is_empty() && !b.is_empty() {
            return Err(at_line(
                line,
                &format!("the edge from {} to {} has no weight.", quoted(a), quoted(b)),
            ));
        }
        let ends = [self.vertex(line, a)?, self.vertex(line, b)?];
        let weight = self.numbers.weight(weight).map_err(|problem| at_line(line, &problem))?;
        self.join(line, ends, weight)
    }

    pub fn join(&mut self, line: usize, ends: [Vertex; 2], weight: Weight) -> Result<(), Invalid> {
        if self.edges.len() == MOST_EDGES {
            return Err(too_many(line, MOST_EDGES, "edge"));
        }
        self.edges.push(WeightedEdge { ends, weight });
        Ok(())
    }

    /// Makes a vertex the first, and so the usual start. Says whether there is one of that name.
    /// No more can be added afterwards.
    pub fn put_first(&mut self, name: &str) -> bool {
        let Some(&vertex) = self.by_key.get(&name_key(name)) else { return false };
        self.names[..=vertex].rotate_right(1);
        for end in self.edges.iter_mut().flat_map(|edge| &mut edge.ends) {
            *end = if *end == vertex { 0 } else { *end + usize::from(*end < vertex) };
        }
        true
    }

    pub fn skip(&mut self, line: usize, text: &str, kind: &str) {
        let text = text.trim_matches([' ', '\t', ',', ';', '|']);
        self.note(format!("Skipped line {line} as {kind}: {}.", quoted(text)));
    }

    pub fn note(&mut self, note: String) {
        match self.notes.len() {
            ..MOST_NOTES => self.notes.push(note),
            MOST_NOTES => self.notes.push(format!("And more like these, starting with: {note}")),
            _ => {}
        }
    }

    pub fn finish(self) -> Result<Reading, Invalid> {
        if self.names.is_empty() {
            return Err(Invalid(
                "There is no graph here. Write an edge on each line, such as “A B 4”.".to_owned(),
            ));
        }
        let (vertices, edges) =
            (count(self.names.len(), "vertex"), count(self.edges.len(), "edge"));
        let mut account =
            vec![format!("Read as {} of {vertices} and {edges}{}.", self.form, self.qualifier)];
        account.extend(self.notes);
        account.extend(self.numbers.account());
        Ok(Reading { graph: Network::new(self.names, self.edges), account })
    }
}
