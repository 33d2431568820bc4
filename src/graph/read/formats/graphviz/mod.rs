//! Graphviz's DOT language, with weights in `weight=`, `label=` or `len=`.

mod tokens;

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::iter::Peekable;

use super::declared::DeclaredVertices;
use crate::graph::Vertex;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::limits::{MOST_EDGES, too_many};
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::number::is_number;
use crate::graph::read::text::tidy_name;
use tokens::{DotToken, tokens};

/// The attributes that are read. All but the last can hold a weight.
const ATTRIBUTES: [&str; 5] = ["weight", "label", "len", "xlabel", "key"];
const LABEL: usize = 1;
const KEY: usize = 4;
const DEEPEST: usize = 16;
const LONGEST_WEIGHT: usize = 100;
const MOST_SUBGRAPHS_KEPT: usize = 1000;

/// The values of the `ATTRIBUTES`.
type Attributes<'a> = [Option<Cow<'a, str>>; 5];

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
        let mut parser = Parser {
            tokens,
            line,
            vertices: DeclaredVertices::default(),
            is_strict,
            named_edges: HashMap::new(),
            repeats: 0,
            subgraphs: HashMap::new(),
            assembly,
        };
        parser.block(Vec::new(), Attributes::default(), 0)?;
        match parser.tokens.find(|token| !token.is(";")) {
            Some(extra) => Err(Refusal::of(
                extra.line,
                &extra.text,
                "follows the end of the graph. Keep one graph.",
            )),
            None => parser.vertices.name_vertices(parser.assembly),
        }
    }))
}

struct Parser<'a, 'out, Tokens: Iterator<Item = DotToken<'a>>> {
    tokens: Peekable<Tokens>,
    /// The line of the last id that was taken.
    line: usize,
    vertices: DeclaredVertices,
    is_strict: bool,
    /// The edges that can be named again: by their ends in a strict graph, and otherwise with a key.
    named_edges: HashMap<([Vertex; 2], String), usize>,
    repeats: usize,
    /// The vertices and the defaults of named subgraphs, which hold again if one is reopened.
    subgraphs: HashMap<Cow<'a, str>, (Vec<Vertex>, Attributes<'a>)>,
    assembly: &'out mut Assembly,
}

impl<'a, Tokens: Iterator<Item = DotToken<'a>>> Parser<'a, '_, Tokens> {
    /// Reads the statements up to a `}`. Returns the vertices that they name, and the defaults that
    /// they leave.
    fn block(
        &mut self,
        mut members: Vec<Vertex>,
        mut defaults: Attributes<'a>,
        depth: usize,
    ) -> Result<(Vec<Vertex>, Attributes<'a>), Refusal> {
        let mut seen: HashSet<_> = members.iter().copied().collect();
        while !self.takes("}") {
            if self.takes("edge") {
                defaults = with_defaults(self.attributes()?, &defaults);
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

    /// Reads a node, a subgraph, or a chain of them with edges between. Returns the vertices that
    /// it names.
    fn statement(
        &mut self,
        defaults: &Attributes<'a>,
        depth: usize,
    ) -> Result<Vec<Vertex>, Refusal> {
        let is_group = self.tokens.peek().is_some_and(|it| it.is("{") || it.is("subgraph"));
        let mut vertices = self.operand(defaults, depth)?;
        let line = self.line;
        let mut starts = vec![0];
        let mut is_directed = false;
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
        let is_node = starts.len() == 2 && !is_group;
        // `\N` stands for the node's own id, and an HTML label is a drawing.
        if is_node
            && let Some(label) = &own[LABEL]
            && !label.contains("\\N")
            && !label.contains('<')
        {
            for &vertex in &vertices {
                self.vertices.label(vertex, &label.replace("\\n", " "));
            }
        }
        let all = with_defaults(own.clone(), defaults);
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
        let pair = if is_directed { [a, b] } else { [a.min(b), a.max(b)] };
        let next = self.assembly.edges.len();
        let key = if self.is_strict { Some("") } else { own[KEY].as_deref() };
        let edge =
            key.map_or(next, |key| *self.named_edges.entry((pair, key.to_owned())).or_insert(next));
        if edge == next {
            // A number of its own beats a default, whichever attribute each is in.
            let weight = if is_number(weight_in(own)) { weight_in(own) } else { weight_in(all) };
            return self.vertices.edge(line, [a, b], weight, self.assembly);
        }
        // Naming an edge again only changes its attributes.
        self.repeats += 1;
        if self.repeats > MOST_EDGES {
            return Err(too_many(line, MOST_EDGES, "edge"));
        }
        if is_number(weight_in(own)) {
            self.assembly.edges[edge].weight = self.assembly.weights.read(line, weight_in(own))?;
        }
        Ok(())
    }

    /// Reads `A:port`, `A, B`, `{A B}` or `subgraph s {…}`, and returns its vertices. A setting
    /// such as `rankdir=LR` has none.
    fn operand(&mut self, defaults: &Attributes<'a>, depth: usize) -> Result<Vec<Vertex>, Refusal> {
        let is_subgraph = self.takes("subgraph");
        let name =
            if is_subgraph { self.tokens.next_if(DotToken::is_id).map(|it| it.text) } else { None };
        if depth < DEEPEST && self.takes("{") {
            let (members, earlier) =
                name.as_ref().and_then(|name| self.subgraphs.remove(name)).unwrap_or_default();
            let (members, defaults) =
                self.block(members, with_defaults(earlier, defaults), depth + 1)?;
            if let Some(name) = name
                && self.subgraphs.len() < MOST_SUBGRAPHS_KEPT
            {
                self.subgraphs.insert(name, (members.clone(), defaults));
            }
            return Ok(members);
        }
        let mut vertices = Vec::new();
        loop {
            let id = self.id("a vertex's name")?;
            if self.takes("=") {
                self.id("a value")?;
                return Ok(vertices);
            }
            vertices.push(self.vertices.vertex(self.line, &tidy_name(&id))?);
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
                if let Some(index) = ATTRIBUTES.iter().position(|&name| name == key) {
                    attributes[index] =
                        value.map(|it| if it.len() > LONGEST_WEIGHT { "…".into() } else { it });
                }
                self.tokens.next_if(|token| token.is(",") || token.is(";"));
            }
        }
        // People put commas between statements, though Graphviz does not allow them.
        self.takes(",");
        Ok(attributes)
    }

    /// Reads an id, which may be several strings joined with `+`. A refusal says that `wanted` was
    /// needed.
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

fn with_defaults<'a>(mut own: Attributes<'a>, defaults: &Attributes<'a>) -> Attributes<'a> {
    for (value, default) in own.iter_mut().zip(defaults) {
        if value.is_none() {
            value.clone_from(default);
        }
    }
    own
}

/// The first number among the attributes that can hold a weight, or else the first of their values.
fn weight_in<'a>(attributes: &'a Attributes) -> &'a str {
    let mut values = attributes[..KEY].iter().flatten().map(|value| value.trim());
    values.clone().find(|value| is_number(value)).or(values.next()).unwrap_or_default()
}
