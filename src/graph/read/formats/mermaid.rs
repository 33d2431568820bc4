//! Mermaid flowcharts, with each weight as its link's text: `A((Leeds)) ---|4| B`.

use super::roll::Roll;
use crate::graph::Vertex;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::brackets;
use crate::graph::read::text::quotes::{split_outside_quotes, unquoted};
use crate::keywords::is_one_of;

const STYLING: &str =
    "subgraph end direction style classDef class linkStyle click accTitle: accDescr:";
const STROKES: [char; 3] = ['-', '=', '.'];

pub fn recognise(text: &str) -> Option<Plan<'_>> {
    let (_, header) = statements(text).next()?;
    let is_flowchart = match header.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        ["graph" | "flowchart", direction] => is_one_of(direction, "TB TD BT LR RL"),
        ["flowchart"] => true,
        ["graph"] => statements(text).nth(1).is_some_and(|(_, next)| next.contains("--")),
        _ => false,
    };
    is_flowchart.then(|| {
        Plan::new("a Mermaid flowchart", |assembly| {
            let mut roll = Roll::default();
            for (line, text) in statements(text).skip(1) {
                if !is_one_of(text.split(' ').next().unwrap_or_default(), STYLING)
                    || text.contains("--") && !text.contains(':')
                {
                    Statement { line, rest: text, roll: &mut roll }.read(assembly)?;
                }
            }
            roll.name_vertices(assembly)
        })
    })
}

/// Without comments, or the settings that may stand between two `---` on top.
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

struct Statement<'a, 'roll> {
    line: usize,
    rest: &'a str,
    roll: &'roll mut Roll,
}

impl<'a> Statement<'a, '_> {
    /// Groups of nodes, with a link between each and the next.
    fn read(mut self, assembly: &mut Assembly) -> Done {
        let mut tails = self.nodes()?;
        while !self.rest.is_empty() {
            let is_unseen = self.rest.starts_with("~~~");
            let weight = self.link(assembly)?;
            let heads = self.nodes()?;
            for (&tail, &head) in tails
                .iter()
                .filter(|_| !is_unseen)
                .flat_map(|tail| heads.iter().map(move |head| (tail, head)))
            {
                self.roll.edge(self.line, [tail, head], &unquoted(weight), assembly)?;
            }
            tails = heads;
        }
        Ok(())
    }

    /// `A & B`
    fn nodes(&mut self) -> Result<Vec<Vertex>, Refusal> {
        let mut nodes = vec![self.node()?];
        while let Some(rest) = self.rest.strip_prefix('&') {
            self.rest = rest.trim_start();
            nodes.push(self.node()?);
        }
        Ok(nodes)
    }

    /// An id, perhaps with a label in brackets, and perhaps with a class.
    fn node(&mut self) -> Result<Vertex, Refusal> {
        let id = self.take_id();
        if id.is_empty() {
            return Err(self.refuse("is where a Mermaid node was expected."));
        }
        let vertex = self.roll.vertex(self.line, id)?;
        if self.rest.starts_with(brackets::OPENERS) || self.rest.starts_with(['>', '@']) {
            let close = match self.rest.starts_with('>') {
                true => self.rest.find(']'),
                false => brackets::outermost(self.rest)
                    .find(|(_, it)| b")]}".contains(it))
                    .map(|it| it.0),
            };
            let close = close.ok_or_else(|| self.refuse("opens a shape that is never closed."))?;
            let shape = self.take(close + 1);
            let label = shape.split('"').nth(1).or((!shape.starts_with('@'))
                .then(|| shape.trim_matches(['(', ')', '[', ']', '{', '}', '>', '/', '\\'])));
            self.roll.label(vertex, label.unwrap_or_default());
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
                    || rest[index + 1..].starts_with("o--")
                    || rest[index + 1..].starts_with("x--")
            }
            _ => letter.is_whitespace() || "()[]{}<>&|=~:@\"".contains(letter),
        };
        self.take(rest.char_indices().find(ends_id).map_or(rest.len(), |(index, _)| index))
    }

    /// `-->`, `---|4|` or `-- 4 ---`. Returns its text.
    fn link(&mut self, assembly: &mut Assembly) -> Result<&'a str, Refusal> {
        let opening = self.take_stroke();
        if opening.trim_start_matches(['<', 'o', 'x']).len() < 2 {
            return Err(Refusal::of(
                self.line,
                &[opening, self.rest].concat(),
                "is not a Mermaid link, such as “---|4|”.",
            ));
        }
        let (mut text, mut closing) = ("", opening);
        if matches!(opening.trim_start_matches(['<', 'o', 'x']), "--" | "==" | "-.") {
            let bytes = self.rest.as_bytes();
            let end = bytes.windows(2).position(|pair| matches!(pair, b"--" | b"==" | b".-"));
            text = self.take(end.ok_or_else(|| self.refuse("starts a link that never ends."))?);
            closing = self.take_stroke();
        }
        if let Some((inside, rest)) =
            self.rest.trim_start().strip_prefix('|').and_then(|it| it.split_once('|'))
        {
            (text, self.rest) = (inside, rest);
        }
        if closing.ends_with('>') && !opening.starts_with('<') {
            assembly.take_arrows_both_ways();
        }
        self.rest = self.rest.trim_start();
        Ok(text)
    }

    fn take_stroke(&mut self) -> &'a str {
        let line = self.rest.strip_prefix(['<', 'o', 'x']).unwrap_or(self.rest);
        let after = line.trim_start_matches(STROKES).trim_start_matches('~');
        let is_head = |rest: &&str| after.starts_with('>') || rest.starts_with([' ', '|']);
        let after = after.strip_prefix(['>', 'o', 'x']).filter(is_head).unwrap_or(after);
        self.take(self.rest.len() - after.len())
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn refuse(&self, fault: &str) -> Refusal {
        Refusal::of(self.line, self.rest, fault)
    }
}
