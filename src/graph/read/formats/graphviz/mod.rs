//! Graphviz's DOT language, with weights in `weight=`, `label=` or `len=`.

mod tokens;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::iter::Peekable;

use super::roll::Roll;
use crate::graph::Vertex;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::limits::{MOST_EDGES, too_many};
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::number::is_number;
use crate::graph::read::text::tidy_name;
use tokens::{Token, tokens};

const WEIGHT_ATTRIBUTES: [&str; 4] = ["weight", "label", "len", "xlabel"];
const DEEPEST: usize = 16;
const LONGEST_WEIGHT: usize = 100;

/// The values of the `WEIGHT_ATTRIBUTES`.
type Attributes<'a> = [Option<Cow<'a, str>>; 4];

pub fn recognise(text: &str) -> Option<Plan<'_>> {
    let mut opening = tokens(text).skip_while(|token| token.is("strict"));
    opening.next().filter(|token| token.is("graph") || token.is("digraph"))?;
    let brace = opening
        .take_while(|token| token.is_id() || token.is("{"))
        .take(2)
        .position(|it| it.is("{"))?;
    Some(Plan::new("a Graphviz graph", move |assembly| {
        let mut tokens = tokens(text).peekable();
        let is_strict = tokens.next_if(|token| token.is("strict")).is_some();
        let line = tokens.nth(brace + 1).map_or(1, |brace| brace.line);
        let strict_edges = is_strict.then(HashMap::new);
        let mut parser = Parser {
            tokens,
            line,
            roll: Roll::default(),
            strict_edges,
            repeats: 0,
            subgraphs: HashMap::new(),
            assembly,
        };
        parser.block(Attributes::default(), 0)?;
        match parser.tokens.find(|token| !token.is(";")) {
            Some(extra) => Err(Refusal::of(
                extra.line,
                &extra.text,
                "follows the end of the graph. Keep one graph.",
            )),
            None => parser.roll.name_vertices(parser.assembly),
        }
    }))
}

struct Parser<'a, 'out, Tokens: Iterator<Item = Token<'a>>> {
    tokens: Peekable<Tokens>,
    /// That of the last token taken.
    line: usize,
    roll: Roll,
    /// In a strict graph, the one edge between each pair.
    strict_edges: Option<HashMap<[Vertex; 2], usize>>,
    repeats: usize,
    /// The defaults of named subgraphs, which hold again if one is reopened.
    subgraphs: HashMap<Cow<'a, str>, Attributes<'a>>,
    assembly: &'out mut Assembly,
}

impl<'a, Tokens: Iterator<Item = Token<'a>>> Parser<'a, '_, Tokens> {
    /// The statements up to a `}`. Returns the vertices that they name, and the defaults they leave.
    fn block(
        &mut self,
        mut defaults: Attributes<'a>,
        depth: usize,
    ) -> Result<(Vec<Vertex>, Attributes<'a>), Refusal> {
        let (mut members, mut seen) = (Vec::new(), HashSet::new());
        while !self.takes("}") {
            if self.takes("edge") {
                defaults = over(self.attributes()?, &defaults);
            } else if self.takes("node") || self.takes("graph") {
                self.attributes()?;
            } else if !self.takes(";") {
                let named = self.statement(&defaults, depth)?;
                members
                    .extend(named.into_iter().filter(|&vertex| depth > 0 && seen.insert(vertex)));
            }
        }
        Ok((members, defaults))
    }

    /// A node, a subgraph, or a chain of them with edges between. Returns the vertices it names.
    fn statement(
        &mut self,
        defaults: &Attributes<'a>,
        depth: usize,
    ) -> Result<Vec<Vertex>, Refusal> {
        let mut vertices = self.operand(defaults, depth)?;
        let (line, mut starts, mut is_directed) = (self.line, vec![0], false);
        while let Some(joiner) = self.tokens.next_if(|token| token.is("--") || token.is("->")) {
            is_directed |= joiner.is("->");
            starts.push(vertices.len());
            vertices.extend(self.operand(defaults, depth)?);
        }
        starts.push(vertices.len());
        if is_directed {
            self.assembly.take_arrows_both_ways();
        }
        let own = self.attributes()?;
        let all = over(own.clone(), defaults);
        for cuts in starts.windows(3) {
            for &tail in &vertices[cuts[0]..cuts[1]] {
                for &head in &vertices[cuts[1]..cuts[2]] {
                    self.edge(line, [tail, head], is_directed, [&own, &all])?;
                }
            }
        }
        Ok(vertices)
    }

    fn edge(
        &mut self,
        line: usize,
        [a, b]: [Vertex; 2],
        is_directed: bool,
        [own, all]: [&Attributes; 2],
    ) -> Done {
        let (pair, next) =
            (if is_directed { [a, b] } else { [a.min(b), a.max(b)] }, self.assembly.edges.len());
        let edge =
            self.strict_edges.as_mut().map_or(next, |edges| *edges.entry(pair).or_insert(next));
        if edge == next {
            // A number of its own beats a default, whichever attribute each is in.
            let weight = Some(weight_in(own)).filter(|it| is_number(it)).unwrap_or(weight_in(all));
            return self.roll.edge(line, [a, b], weight, self.assembly);
        }
        // Naming a strict graph's edge again only changes its attributes.
        self.repeats += 1;
        if self.repeats > MOST_EDGES {
            return Err(too_many(line, MOST_EDGES, "edge"));
        }
        if is_number(weight_in(own)) {
            self.assembly.edges[edge].weight = self.assembly.weights.read(line, weight_in(own))?;
        }
        Ok(())
    }

    /// `A:port`, `A, B`, `{A B}` or `subgraph s {…}`. A setting such as `rankdir=LR` names none.
    fn operand(&mut self, defaults: &Attributes<'a>, depth: usize) -> Result<Vec<Vertex>, Refusal> {
        let is_subgraph = self.takes("subgraph");
        let name =
            if is_subgraph { self.tokens.next_if(Token::is_id).map(|it| it.text) } else { None };
        if depth < DEEPEST && self.takes("{") {
            let earlier =
                name.as_ref().and_then(|name| self.subgraphs.remove(name)).unwrap_or_default();
            let (members, defaults) = self.block(over(earlier, defaults), depth + 1)?;
            self.subgraphs
                .extend(name.filter(|_| self.subgraphs.len() < 1000).map(|name| (name, defaults)));
            return Ok(members);
        }
        let mut vertices = Vec::new();
        loop {
            let id = self.id("a vertex's name")?;
            if self.takes("=") {
                return self.id("a value").map(|_| vertices);
            }
            vertices.push(self.roll.vertex(self.line, &tidy_name(&id))?);
            while self.takes(":") {
                self.id("a port")?;
            }
            if !self.takes(",") {
                return Ok(vertices);
            }
        }
    }

    fn attributes(&mut self) -> Result<Attributes<'a>, Refusal> {
        let mut attributes = Attributes::default();
        while self.takes("[") {
            while !self.takes("]") {
                let key = self.id("an attribute")?;
                let value = if self.takes("=") { Some(self.id("a value")?) } else { None };
                if let Some(index) = WEIGHT_ATTRIBUTES.iter().position(|&name| name == key) {
                    attributes[index] =
                        value.map(|it| if it.len() > LONGEST_WEIGHT { "…".into() } else { it });
                }
                let _ = self.takes(",") || self.takes(";");
            }
        }
        // People part statements with commas, though Graphviz does not.
        self.takes(",");
        Ok(attributes)
    }

    /// Strings may be joined with `+`.
    fn id(&mut self, wanted: &str) -> Result<Cow<'a, str>, Refusal> {
        let Some(token) = self.tokens.next() else {
            return Err(Refusal::at(
                self.line,
                "the Graphviz graph stops here, with no “}” to close it.",
            ));
        };
        if !token.is_id() {
            return Err(Refusal::of(
                token.line,
                &token.text,
                &format!("stands where Graphviz needs {wanted}."),
            ));
        }
        self.line = token.line;
        let mut text = token.text;
        while self.takes("+") {
            text.to_mut().push_str(&self.tokens.next().unwrap_or_default().text);
        }
        Ok(text)
    }

    fn takes(&mut self, word: &str) -> bool {
        self.tokens.next_if(|token| token.is(word)).is_some()
    }
}

fn over<'a>(mut own: Attributes<'a>, defaults: &Attributes<'a>) -> Attributes<'a> {
    own.iter_mut()
        .zip(defaults)
        .for_each(|(own, default)| *own = own.take().or_else(|| default.clone()));
    own
}

/// Of the attributes that can hold a weight, a number wins.
fn weight_in<'a>(attributes: &'a Attributes) -> &'a str {
    let mut values = attributes.iter().flatten().map(|value| value.trim());
    values.clone().find(|value| is_number(value)).or(values.next()).unwrap_or_default()
}
