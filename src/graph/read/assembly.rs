//! A graph being put together, within the limits, with the account of how it was read.

use compact_str::CompactString;
use fixedbitset::FixedBitSet;
use foldhash::HashMap;

use super::limits::{LONGEST_NAME, MOST_EDGES, MOST_VERTICES, too_many};
use super::lines::{LineCounter, Lines};
use super::refusal::{Done, Refusal, excerpt};
use super::text::notes::NotedEdge;
use super::text::{Annotations, StartLine, tidy_name};
use super::weights::Weights;
use crate::english::count;
use crate::graph::{NameIndex, Network, Vertex, Weight, WeightedEdge, name_key};
use crate::invalid::quoted;

const MOST_NOTES: usize = 12;

pub struct Assembly {
    /// What the account calls the form, such as `an edge list`.
    form: &'static str,
    /// The words that end the account's first sentence, such as `, 0 taken as no edge`.
    pub qualifier: String,
    pub names: Vec<String>,
    pub edges: Vec<WeightedEdge>,
    /// The line that first names each vertex, and the line of each edge.
    pub vertex_lines: Vec<usize>,
    pub edge_lines: Vec<u32>,
    /// Every line that gave something to the graph, or said how to read it.
    used: FixedBitSet,
    /// Whether the text said which format it is in.
    pub is_declared: bool,
    /// Each vertex's x and y, if the vertices are points.
    pub places: Vec<[f64; 2]>,
    pub is_matrix: bool,
    pub weights: Weights,
    /// Whether an edge that is given from both of its ends counts once.
    pub has_mirrors: bool,
    by_key: NameIndex,
    /// Most names recur exactly as they were written, and need no key to be made.
    by_spelling: HashMap<CompactString, Vertex>,
    notes: Vec<String>,
    /// Whether the account already says that two spellings were taken as one vertex.
    has_respelling: bool,
}

impl Assembly {
    pub fn new(form: &'static str, decimal_mark: char) -> Self {
        Self {
            form,
            qualifier: String::new(),
            names: Vec::new(),
            edges: Vec::new(),
            vertex_lines: Vec::new(),
            edge_lines: Vec::new(),
            used: FixedBitSet::new(),
            is_declared: false,
            places: Vec::new(),
            is_matrix: false,
            weights: Weights::new(decimal_mark),
            has_mirrors: false,
            by_key: NameIndex::default(),
            by_spelling: HashMap::default(),
            notes: Vec::new(),
            has_respelling: false,
        }
    }

    pub fn find(&self, name: &str) -> Option<Vertex> {
        self.by_key.get(&name_key(&tidy_name(name))).copied()
    }

    pub fn knows(&self, name: &str) -> bool {
        self.find(name).is_some()
    }

    /// The vertex of this name, which is added if it is new.
    pub fn vertex(&mut self, line: usize, name: &str) -> Result<Vertex, Refusal> {
        self.use_line(line);
        if let Some(&vertex) = self.by_spelling.get(name) {
            return Ok(vertex);
        }
        let vertex = self.vertex_in_any_spelling(line, name)?;
        if self.by_spelling.len() < MOST_VERTICES {
            self.by_spelling.insert(name.into(), vertex);
        }
        Ok(vertex)
    }

    fn vertex_in_any_spelling(&mut self, line: usize, name: &str) -> Result<Vertex, Refusal> {
        if name.len() > LONGEST_NAME {
            return Err(Refusal::of(line, name, "is too long to be a vertex's name."));
        }
        let name = tidy_name(name);
        let key = name_key(&name);
        if let Some(&vertex) = self.by_key.get(&key) {
            if !self.has_respelling && self.names[vertex] != name {
                self.has_respelling = true;
                let [first, second] = [&self.names[vertex], &*name].map(quoted);
                self.note(format!("Took {first} and {second} as one vertex, and likewise others."));
            }
            return Ok(vertex);
        }
        if name.is_empty() {
            return Err(Refusal::at(line, "a vertex has no name."));
        }
        if self.names.len() == MOST_VERTICES {
            return Err(too_many(line, MOST_VERTICES, "vertex"));
        }
        self.by_key.insert(key, self.names.len());
        self.names.push(name.into_owned());
        self.vertex_lines.push(line);
        Ok(self.names.len() - 1)
    }

    /// Adds a vertex, and refuses a name that is already taken.
    pub fn new_vertex(&mut self, line: usize, name: &str) -> Done {
        if self.knows(name) {
            return Err(Refusal::of(line, name, "is named twice."));
        }
        self.vertex(line, name).map(drop)
    }

    /// Gives the vertices other names, in order.
    pub fn rename<'a>(&mut self, line: usize, names: impl Iterator<Item = &'a str>) -> Done {
        self.names.clear();
        self.vertex_lines.clear();
        self.by_key.clear();
        self.by_spelling.clear();
        for name in names {
            self.new_vertex(line, name)?;
        }
        Ok(())
    }

    pub fn edge(&mut self, line: usize, [a, b]: [&str; 2], weight: &str) -> Done {
        // Both names are looked up before either is used, so that the two cache misses overlap.
        let ends = match [self.by_spelling.get(a), self.by_spelling.get(b)] {
            [Some(&a), Some(&b)] => [a, b],
            _ => [self.vertex(line, a)?, self.vertex(line, b)?],
        };
        let weight = self.weight_between(line, [a, b], weight)?;
        self.join(line, ends, weight)
    }

    pub fn noted_edges(&mut self, line: usize, edges: &[NotedEdge]) -> Done {
        for NotedEdge { ends: [a, b], weight } in edges {
            self.edge(line, [a, b], weight)?;
        }
        Ok(())
    }

    /// Reads an edge's weight. The names of its ends are only for the refusal if it has none.
    pub fn weight_between(
        &mut self,
        line: usize,
        ends: [&str; 2],
        weight: &str,
    ) -> Result<Weight, Refusal> {
        if weight.is_empty() {
            let [a, b] = ends.map(quoted);
            return Err(Refusal::at(line, format!("the edge from {a} to {b} has no weight.")));
        }
        self.weights.read(line, weight)
    }

    /// Adds an edge between two vertices that are already known.
    pub fn join(&mut self, line: usize, ends: [Vertex; 2], weight: Weight) -> Done {
        let most = if self.has_mirrors { 2 * MOST_EDGES } else { MOST_EDGES };
        if self.edges.len() == most {
            return Err(too_many(line, MOST_EDGES, "edge"));
        }
        self.edges.push(WeightedEdge { ends, weight });
        self.edge_lines.push(line as u32);
        self.use_line(line);
        Ok(())
    }

    pub fn use_line(&mut self, line: usize) {
        if line >= self.used.len() {
            self.used.grow(2 * line + 1);
        }
        self.used.insert(line);
    }

    /// Uses each line of a row, which may have a line break inside its quotes.
    pub fn use_row(&mut self, line: usize, text: &str) {
        self.use_line(line);
        for (_, next) in memchr::memchr_iter(b'\n', text.as_bytes()).zip(line + 1..) {
            self.use_line(next);
        }
    }

    /// Uses every line of some slices of a text, which are in order.
    pub fn use_slices(&mut self, text: &str, slices: &[&str]) {
        let mut lines = LineCounter::new(text, 1);
        for slice in slices {
            self.use_row(lines.of(slice), slice);
        }
    }

    pub fn has_used(&self, line: usize) -> bool {
        self.used.contains(line)
    }

    pub fn used_lines(&self) -> Vec<Lines> {
        let mut ranges: Vec<Lines> = Vec::new();
        for line in self.used.ones() {
            match ranges.last_mut() {
                Some(range) if range.last + 1 == line => range.last = line,
                _ => ranges.push(Lines { first: line, last: line }),
            }
        }
        ranges
    }

    /// The range from the first line that was used to the last.
    pub fn span(&self) -> Lines {
        Lines { first: self.used.minimum().unwrap_or(1), last: self.used.maximum().unwrap_or(1) }
    }

    /// The slice of a text that each range of used lines covers.
    pub fn slices_used<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1);
        let mut starts = [0].into_iter().chain(starts);
        let mut passed = 0;
        let mut start_of = |line: usize| {
            let skipped = line - 1 - passed;
            passed = line;
            starts.nth(skipped).unwrap_or(text.len())
        };
        let ranges = self.used_lines().into_iter();
        ranges.map(|range| &text[start_of(range.first)..start_of(range.last + 1)]).collect()
    }

    /// Moves the start vertex to the front, and tells the account of comments and remarks.
    pub fn account_for(&mut self, annotations: &Annotations) -> Done {
        // `#A,B,4` is taken for an edge that was commented out only if `A` is one of the vertices.
        if let Some((line, word)) =
            annotations.hashed_rows.iter().find(|(_, word)| !self.knows(word))
        {
            let fault =
                "could start a comment or be a name. Put a space after its #, or quotes round it.";
            return Err(Refusal::of(*line, &format!("#{word}"), fault));
        }
        self.drop_mirrored_edges();
        if let Some(line) = annotations.legend_line {
            self.use_line(line);
        }
        let mut has_start = false;
        for StartLine { line, text, name } in &annotations.starts {
            match self.find(name) {
                Some(vertex) if !has_start => {
                    has_start = true;
                    self.put_first(vertex);
                    self.use_line(*line);
                    self.note(format!("Took {} as the start, from line {line}.", quoted(name)));
                }
                _ => self.skip(*line, text, "a remark"),
            }
        }
        if annotations.comments > 0 {
            let comments = count(annotations.comments, "comment");
            self.note(format!("Skipped {comments}, from line {}.", annotations.first_comment));
        }
        Ok(())
    }

    /// Renumbers the vertices so that this one is first, which makes it the default start.
    fn put_first(&mut self, vertex: Vertex) {
        self.names[..=vertex].rotate_right(1);
        self.vertex_lines[..=vertex].rotate_right(1);
        if let Some(places) = self.places.get_mut(..=vertex) {
            places.rotate_right(1);
        }
        self.by_spelling.clear();
        let ends = self.edges.iter_mut().flat_map(|edge| &mut edge.ends);
        for end in ends.chain(self.by_key.values_mut()) {
            *end = if *end == vertex { 0 } else { *end + usize::from(*end < vertex) };
        }
    }

    pub fn take_arrows_both_ways(&mut self) {
        if self.qualifier.is_empty() {
            self.qualifier = ", arrows taken as going both ways".to_owned();
        }
    }

    /// Uses a line that says how to read the others, such as a heading. The account reports it as
    /// skipped, because it gives no edge.
    pub fn use_as(&mut self, line: usize, text: &str, kind: &str) {
        self.use_row(line, text);
        self.skip(line, text, kind);
    }

    /// Tells the account that a line was skipped as `kind`, such as `a title`.
    pub fn skip(&mut self, line: usize, text: &str, kind: &str) {
        let text = text.trim_matches([' ', '\t', '\n', ',', ';', '|']);
        self.note(format!("Skipped line {line} as {kind}: {}.", excerpt(text)));
    }

    pub fn note(&mut self, note: String) {
        match self.notes.len() {
            ..MOST_NOTES => self.notes.push(note),
            MOST_NOTES => self.notes.push(format!("And more like these, starting with: {note}")),
            _ => {}
        }
    }

    /// Keeps one of each pair of edges that `has_mirrors` says are the same.
    pub fn drop_mirrored_edges(&mut self) {
        if !self.has_mirrors {
            return;
        }
        self.has_mirrors = false;
        let forwards = self.edges.iter().filter(|edge| edge.ends[0] < edge.ends[1]);
        let mut forwards: Vec<_> = forwards.map(|edge| (edge.ends, edge.weight)).collect();
        forwards.sort_unstable();
        let is_kept = |&WeightedEdge { ends: [a, b], weight }: &WeightedEdge| {
            a <= b || forwards.binary_search(&([b, a], weight)).is_err()
        };
        let mut edges = self.edges.iter();
        self.edge_lines.retain(|_| edges.next().is_some_and(is_kept));
        self.edges.retain(is_kept);
    }

    /// Checks the graph as a whole. Nothing more can be added afterwards.
    pub fn close(&mut self) -> Done {
        if self.names.is_empty() {
            let advice = "Write an edge on each line, such as “A B 4”.";
            return Err(Refusal::new(format!("There is no graph here. {advice}")));
        }
        self.drop_mirrored_edges();
        if self.edges.len() > MOST_EDGES {
            return Err(too_many(1, MOST_EDGES, "edge"));
        }
        Ok(())
    }

    pub fn finish(self) -> (Network, Vec<String>) {
        let vertices = count(self.names.len(), "vertex");
        let edges = count(self.edges.len(), "edge");
        let mut account =
            vec![format!("Read as {} of {vertices} and {edges}{}.", self.form, self.qualifier)];
        // These would otherwise still be in memory when the graph is indexed.
        drop((self.by_key, self.by_spelling, self.edge_lines));
        account.extend(self.notes);
        account.extend(self.weights.account());
        (Network::new(self.names, self.edges), account)
    }
}
