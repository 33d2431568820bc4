//! Splitting a program in any language into its statements.

use super::literal::Literal;
use crate::graph::read::limits::{MOST_EDGES, too_many};
use crate::graph::read::lines::LineCounter;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::brackets;

/// A text with more statements than this that have no brackets is a table or notes, not a program.
const MOST_PLAIN: usize = 2000;
const DEEPEST_BLOCK: usize = 4;

#[derive(Default)]
pub struct Statements<'a> {
    /// The statements with brackets. Only these can hold a graph.
    pub bracketed: Vec<Literal<'a>>,
    /// How many other statements there are.
    pub plain: usize,
}

impl<'a> Statements<'a> {
    /// Splits a text, or returns `None` if it has too many statements without brackets to be a
    /// program.
    pub fn of(text: &'a str) -> Result<Option<Self>, Refusal> {
        let mut statements = Self::default();
        statements.add(text, 1, 0)?;
        Ok((statements.plain <= MOST_PLAIN).then_some(statements))
    }

    fn add(&mut self, text: &'a str, first_line: usize, depth: usize) -> Done {
        let mut lines = LineCounter::new(text, first_line);
        for text in brackets::split(text, b";,\n") {
            let line = lines.of(text);
            if self.plain > MOST_PLAIN {
                break;
            }
            if self.bracketed.len() > 3 * MOST_EDGES {
                return Err(too_many(line, MOST_EDGES, "edge"));
            }
            let statement = Literal::of_statement(text, line);
            // `A: [(B, 4)]` is a line of an adjacency list, and a field of JSON has more lines.
            let is_assigned = statement.opening().contains(['=', '<']);
            let is_code = statement.key.is_none() || is_assigned || text.contains('\n');
            if let Some(open) = brackets::unclosed(text)
                && opens_a_list(text, open)
            {
                let fault = "opens a bracket that is never closed. Paste it to its end.";
                let opening = open.lines().next().unwrap_or(open);
                return Err(Refusal::of(lines.of(open), opening, fault));
            }
            if depth < DEEPEST_BLOCK
                && let Some(block) = block_in(text)
            {
                self.add(block, lines.of(block), depth + 1)?;
            } else if is_code && text.contains([')', ']', '}']) {
                self.bracketed.push(statement);
            } else {
                self.plain += 1;
            }
        }
        Ok(())
    }
}

/// The inside of `int main() { … }`, even if its end is missing.
fn block_in(statement: &str) -> Option<&str> {
    if let Some(open) = brackets::unclosed(statement) {
        return open.strip_prefix('{');
    }
    if !statement.ends_with('}') {
        return None;
    }
    let (before, inside) = brackets::last_group(statement)?;
    let has_statements = inside.contains(';') && inside.trim_end().ends_with([';', '}']);
    let is_a_body = before.contains(' ') && !before.contains('=') && !before.contains("new ");
    let is_a_function = is_a_body && before.contains('(') && inside.contains(['=', '(']);
    (has_statements && !before.ends_with('=') || is_a_function).then_some(inside)
}

/// Whether the unclosed bracket at `open` starts a list, and is not just a stray one in a name.
fn opens_a_list(statement: &str, open: &str) -> bool {
    let before = statement[..statement.len() - open.len()].trim_end();
    let is_nested = open[1..].trim_start().starts_with(['(', '[', '{', '"', '\'']);
    before.ends_with('=') || is_nested && !before.contains([' ', '\t'])
}
