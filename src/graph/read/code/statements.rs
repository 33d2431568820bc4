//! Splitting a program in any language into its statements.

use super::literal::Literal;
use crate::graph::read::limits::{MOST_EDGES, too_many};
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::{LineCounter, brackets};

/// With more statements that have no brackets, this is a table or notes, and no program.
const MOST_PLAIN: usize = 2000;
const DEEPEST_BLOCK: usize = 4;

#[derive(Default)]
pub struct Statements<'a> {
    /// Those with brackets, which alone can hold a graph.
    pub bracketed: Vec<Literal<'a>>,
    pub plain: usize,
}

impl<'a> Statements<'a> {
    /// `None` if the text is too long to be a program with so few brackets.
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
            match (block_in(text).filter(|_| depth < DEEPEST_BLOCK), brackets::unclosed(text)) {
                (_, Some(open)) if opens_a_list(text, open) => {
                    let fault = "opens a bracket that is never closed. Paste it to its end.";
                    return Err(Refusal::of(
                        lines.of(open),
                        open.lines().next().unwrap_or(open),
                        fault,
                    ));
                }
                (Some(block), _) => self.add(block, lines.of(block), depth + 1)?,
                _ if is_code && text.contains([')', ']', '}']) => self.bracketed.push(statement),
                _ => self.plain += 1,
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
    let (before, inside) = statement.strip_suffix('}').and(brackets::last_group(statement))?;
    let has_statements = inside.contains(';') && inside.trim_end().ends_with([';', '}']);
    let is_a_body = before.contains(' ') && !before.contains('=') && !before.contains("new ");
    let is_a_function = is_a_body && before.contains('(') && inside.contains(['=', '(']);
    (has_statements && !before.ends_with('=') || is_a_function).then_some(inside)
}

/// A stray bracket in a name opens nothing.
fn opens_a_list(statement: &str, open: &str) -> bool {
    let before = statement[..statement.len() - open.len()].trim_end();
    let is_nested = open[1..].trim_start().starts_with(['(', '[', '{', '"', '\'']);
    before.ends_with('=') || is_nested && !before.contains([' ', '\t'])
}
