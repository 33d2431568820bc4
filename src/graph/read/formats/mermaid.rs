//! Mermaid flowcharts, with each weight as its link's text: `A((Leeds)) ---|4| B`.

use std::collections::HashSet;

use super::declared::DeclaredVertices;
use crate::graph::Vertex;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::brackets;
use crate::graph::read::text::quotes::{split_outside_quotes, unquoted};
use crate::typed_text::is_one_of;

/// The keywords of statements that hold no edges. Their letter case matters, so `End` is a vertex.
const STYLING: [&str; 10] = [
    "subgraph",
    "end",
    "direction",
    "style",
    "classDef",
    "class",
    "linkStyle",
    "click",
    "accTitle",
    "accDescr",
];
const LINE_MARKS: [char; 3] = ['-', '=', '.'];

pub fn recognise(text: &str) -> Option<Plan<'_>> {
    let (_, header) = statements(text).next()?;
    let has_links = || statements(text).nth(1).is_some_and(|(_, next)| next.contains("--"));
    let is_flowchart = is_header(header) || header == "graph" && has_links();
    is_flowchart.then(|| Plan::new("a Mermaid flowchart", |assembly| read(text, assembly)))
}

fn read(text: &str, assembly: &mut Assembly) -> Done {
    let mut chart = Flowchart::default();
    let mut statements = statements(text).skip(1);
    while let Some((line, text)) = statements.next() {
        if is_header(text) {
            return Err(Refusal::at(line, "another flowchart starts here."));
        }
        let keyword = text.split([' ', ':', '{']).next().unwrap_or_default();
        if keyword == "accDescr" && text.contains('{') && !text.contains('}') {
            // A description in braces may run over several lines, which are skipped.
            statements.find(|(_, text)| text.contains('}'));
        } else if !STYLING.contains(&keyword) || text.contains("--") && !text.contains(':') {
            Statement { line, rest: text, chart: &mut chart }.read(assembly)?;
        }
    }
    chart.vertices.name_vertices(assembly)
}

fn is_header(statement: &str) -> bool {
    match statement.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        ["graph" | "flowchart", direction] => is_one_of(direction, "TB TD BT LR RL"),
        ["flowchart"] => true,
        _ => false,
    }
}

/// Each statement with its line, leaving out comments and the settings that may stand between two
/// `---` at the top.
fn statements(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let has_settings = text.trim_start().starts_with("---\n");
    let mut rules = if has_settings { 0 } else { 2 };
    let lines = (1..).zip(text.lines()).skip_while(move |(_, line)| {
        let is_setting = rules < 2;
        rules += usize::from(line.trim() == "---");
        is_setting
    });
    let statements = lines.flat_map(|(line, text)| {
        let code = text.split_once("%%").map_or(text, |(code, _)| code);
        split_outside_quotes(code, b";").map(move |statement| (line, statement.trim()))
    });
    statements.filter(|(_, statement)| !statement.is_empty())
}

#[derive(Default)]
struct Flowchart<'a> {
    vertices: DeclaredVertices,
    /// The `e1` of `A e1@--> B`, which a later statement may style.
    link_ids: HashSet<&'a str>,
}

struct Statement<'a, 'chart> {
    line: usize,
    rest: &'a str,
    chart: &'chart mut Flowchart<'a>,
}

impl<'a> Statement<'a, '_> {
    /// Reads groups of nodes, with a link between each group and the next.
    fn read(mut self, assembly: &mut Assembly) -> Done {
        if self.rest.split_once("@{").is_some_and(|(id, _)| self.chart.link_ids.contains(id)) {
            return Ok(());
        }
        let mut tails = self.nodes()?;
        while !self.rest.is_empty() {
            if let Some(id) = link_id(self.rest) {
                self.chart.link_ids.insert(id);
                self.rest = &self.rest[id.len() + 1..];
            }
            let is_invisible = self.rest.starts_with("~~~");
            let weight = self.link(assembly)?;
            let heads = self.nodes()?;
            if !is_invisible {
                for &tail in &tails {
                    for &head in &heads {
                        self.chart.vertices.edge(
                            self.line,
                            [tail, head],
                            &unquoted(weight),
                            assembly,
                        )?;
                    }
                }
            }
            tails = heads;
        }
        Ok(())
    }

    /// Reads a group of nodes, such as `A & B`.
    fn nodes(&mut self) -> Result<Vec<Vertex>, Refusal> {
        let mut nodes = vec![self.node()?];
        while let Some(rest) = self.rest.strip_prefix('&') {
            self.rest = rest.trim_start();
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    /// Reads an id, perhaps with a label in brackets, and perhaps with a class.
    fn node(&mut self) -> Result<Vertex, Refusal> {
        let id = self.take_id();
        if id.is_empty() {
            return Err(self.refuse("is where a Mermaid node was expected."));
        }
        let vertex = self.chart.vertices.vertex(self.line, id)?;
        if self.rest.starts_with(brackets::OPENERS) || self.rest.starts_with(['>', '@']) {
            let close = if self.rest.starts_with('>') {
                self.rest.find(']')
            } else {
                let closer = brackets::outermost(self.rest).find(|(_, byte)| b")]}".contains(byte));
                closer.map(|(index, _)| index)
            };
            let close = close.ok_or_else(|| self.refuse("opens a shape that is never closed."))?;
            let shape = self.take(close + 1);
            let label = match shape.split('"').nth(1) {
                Some(quoted) => quoted,
                None if shape.starts_with('@') => "",
                None => shape.trim_matches(['(', ')', '[', ']', '{', '}', '>', '/', '\\']),
            };
            self.chart.vertices.label(vertex, label);
        }
        if let Some(rest) = self.rest.strip_prefix(":::") {
            self.rest = rest;
            self.take_id();
        }
        self.rest = self.rest.trim_start();
        Ok(vertex)
    }

    fn take_id(&mut self) -> &'a str {
        let rest = self.rest;
        let ends_id = |&(index, letter): &(usize, char)| match letter {
            '-' | '.' => !rest[index + 1..].starts_with(char::is_alphanumeric),
            // Mermaid allows no space in an id, but what is meant is plain.
            ' ' => {
                !rest[index + 1..].starts_with(char::is_alphanumeric)
                    || link_id(&rest[index + 1..]).is_some()
                    || rest[index + 1..].starts_with("o--")
                    || rest[index + 1..].starts_with("x--")
            }
            _ => letter.is_whitespace() || "()[]{}<>&|=~:@\"".contains(letter),
        };
        self.take(rest.char_indices().find(ends_id).map_or(rest.len(), |(index, _)| index))
    }

    /// Reads a link such as `-->`, `---|4|` or `-- 4 ---`, and returns its text.
    fn link(&mut self, assembly: &mut Assembly) -> Result<&'a str, Refusal> {
        let opening = self.take_arrow();
        if opening.trim_start_matches(['<', 'o', 'x']).len() < 2 {
            return Err(Refusal::of(
                self.line,
                &[opening, self.rest].concat(),
                "is not a Mermaid link, such as “---|4|”.",
            ));
        }
        let mut text = "";
        let mut closing = opening;
        if matches!(opening.trim_start_matches(['<', 'o', 'x']), "--" | "==" | "-.") {
            let bytes = self.rest.as_bytes();
            let end = bytes.windows(2).position(|pair| matches!(pair, b"--" | b"==" | b".-"));
            text = self.take(end.ok_or_else(|| self.refuse("starts a link that never ends."))?);
            closing = self.take_arrow();
        }
        if let Some((inside, rest)) =
            self.rest.trim_start().strip_prefix('|').and_then(|it| it.split_once('|'))
        {
            text = inside;
            self.rest = rest;
        }
        if closing.ends_with('>') && !opening.starts_with('<') {
            assembly.take_arrows_both_ways();
        }
        self.rest = self.rest.trim_start();
        Ok(text)
    }

    fn take_arrow(&mut self) -> &'a str {
        let line = self.rest.strip_prefix(['<', 'o', 'x']).unwrap_or(self.rest);
        let after = line.trim_start_matches(LINE_MARKS).trim_start_matches('~');
        // An `o` or an `x` that touches a link is its head, even with a name straight after it.
        let after = after.strip_prefix(['>', 'o', 'x']).unwrap_or(after);
        self.take(self.rest.len() - after.len())
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        taken
    }

    fn refuse(&self, fault: &str) -> Refusal {
        Refusal::of(self.line, self.rest, fault)
    }
}

/// The `e1` of a text that starts with `e1@-->`.
fn link_id(text: &str) -> Option<&str> {
    let length = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_')?;
    text[length..].strip_prefix('@')?.starts_with(['-', '=', '<', '~']).then(|| &text[..length])
}
