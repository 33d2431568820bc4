//! Sorting a program's statements into those that add an edge, those that hold a value, and the rest.

use super::literal::Literal;
use super::record::Record;
use crate::graph::read::limits::{MOST_EDGES, too_many};
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::brackets::OPENERS;
use crate::graph::read::text::{LineCounter, brackets};
use crate::graph::read::vocabulary::{ADDERS, BLANK_VALUES, Role, WORKING_STATE};

/// With more, this is a table or notes, and no program.
const MOST_OTHERS: usize = 2000;
const DEEPEST_BLOCK: usize = 4;

#[derive(Default)]
pub struct Statements<'a> {
    /// `g.add_edge(0, 1, 4)`, or a bare `(0, 1, 4)`.
    pub edges: Vec<Literal<'a>>,
    /// `edges = […]`, or a bare `[[…]]`.
    pub values: Vec<Literal<'a>>,
    pub others: Vec<Literal<'a>>,
}

impl<'a> Statements<'a> {
    pub fn of(text: &'a str) -> Result<Option<Self>, Refusal> {
        let mut statements = Self::default();
        statements.sort(text, 1, 0)?;
        // Bare tuples among anything else are notes.
        let has_tuples =
            statements.edges.iter().any(|edge| edge.group().is_some_and(|it| it.0.is_empty()));
        let has_more = !statements.others.is_empty() || !statements.values.is_empty();
        let is_program = statements.others.len() <= MOST_OTHERS && !(has_tuples && has_more);
        Ok(is_program.then_some(statements))
    }

    fn sort(&mut self, text: &'a str, first_line: usize, depth: usize) -> Done {
        let mut lines = LineCounter::new(text, first_line);
        for text in brackets::split(text, b";,\n") {
            let line = lines.of(text);
            let whole = Literal::of_code(text, line);
            // `A: [(B, 4)]` is a line of an adjacency list.
            let is_assigned = text[..text.len() - whole.text.len()].contains('=');
            let is_code = (whole.key.is_none() || is_assigned) && !is_working_state(text);
            if self.others.len() + self.values.len() > MOST_OTHERS {
                self.others.append(&mut self.values);
                break;
            }
            if self.edges.len() > MOST_EDGES {
                return Err(too_many(line, MOST_EDGES, "edge"));
            }
            match (block_in(text).filter(|_| depth < DEEPEST_BLOCK), brackets::unclosed(text)) {
                (Some(block), _) => self.sort(block, lines.of(block), depth + 1)?,
                (_, Some(open)) if opens_a_list(text, open) => {
                    let fault = "opens a bracket that is never closed. Paste it to its end.";
                    return Err(Refusal::of(
                        lines.of(open),
                        open.lines().next().unwrap_or(open),
                        fault,
                    ));
                }
                _ if is_code && adds_an_edge(&whole) => self.edges.push(whole),
                _ if is_code && holds_a_value(&whole) => self.values.push(whole),
                _ => self.others.push(Literal::verbatim(text, line)),
            }
        }
        Ok(())
    }
}

/// What an algorithm keeps as it runs: `pq.push({0, 0})` or `int key[3] = {0, 0, 0}`.
pub fn is_working_state(statement: &str) -> bool {
    let Some(value) =
        statement.starts_with(char::is_alphabetic).then(|| Literal::of_code(statement, 0))
    else {
        return false;
    };
    let receiver = statement.split(['.', '(']).next().unwrap_or_default();
    if value.key.is_none() {
        return WORKING_STATE.has(receiver);
    }
    let (name, mut items) = (value.name(), brackets::split(value.inside(), b","));
    let is_blank = value.is_group() && items.all(|item| BLANK_VALUES.has(item));
    // A value with several rows may be the graph, whatever it is called.
    let has_rows =
        value.inside().matches(OPENERS).nth(1).is_some() || value.inside().contains([';', '\n']);
    // A list of edges' first ends, or of points' x, may be all 0.
    WORKING_STATE.has(&name) && !has_rows
        || is_blank && name.len() > 1 && !Role::From.is_named_by(&name)
}

/// The inside of `int main() { …; }`.
fn block_in(statement: &str) -> Option<&str> {
    let (before, inside) = statement.strip_suffix('}').and(brackets::last_group(statement))?;
    (!before.ends_with('=') && inside.contains(';') && inside.trim_end().ends_with([';', '}']))
        .then_some(inside)
}

/// A stray bracket in a name opens nothing.
fn opens_a_list(statement: &str, open: &str) -> bool {
    let before = statement[..statement.len() - open.len()].trim_end();
    let is_nested = open[1..].trim_start().starts_with(['(', '[', '{', '"', '\'']);
    before.ends_with('=') || is_nested && !before.contains([' ', '\t'])
}

fn adds_an_edge(statement: &Literal) -> bool {
    let Some((callee, inside)) = statement.group() else { return false };
    if callee.is_empty() && statement.key.is_none() {
        return is_tuple(inside) || inside.contains(':') && is_record(statement);
    }
    let function = callee.rsplit(['.', '>']).next().unwrap_or_default().to_ascii_lowercase();
    let has_data =
        inside.contains(|letter: char| letter.is_ascii_digit() || letter == '"' || letter == '\'');
    let adds = ADDERS.iter().any(|word| function.contains(word))
        && !["node", "vert", "edges"].iter().any(|it| function.contains(it));
    // `edges[0] = new Edge(0, 1, 4)`
    let is_element =
        |key: &str| key.ends_with(']') && !key.contains(' ') && (adds || is_tuple(inside));
    has_data && statement.key.map_or(adds, is_element)
}

/// Atoms on one line, perhaps with one pair in brackets after the first.
fn is_tuple(inside: &str) -> bool {
    let is_flat =
        inside.matches(OPENERS).nth(1).is_none() && !inside.trim_start().starts_with(OPENERS);
    is_flat && inside.contains(',') && !inside.contains([';', '\n', ':'])
}

/// A line of JSON Lines.
fn is_record(statement: &Literal) -> bool {
    statement.text.len() < 2000
        && Record::of(statement).is_ok_and(|it| it.legend().is_some())
        && statement.items().is_ok_and(|items| !items.iter().any(Literal::is_group))
}

fn holds_a_value(statement: &Literal) -> bool {
    let Some((callee, inside)) = statement.group() else { return false };
    // `E = {AB=4, BC=2}` is a note, and `Graph(5)` holds nothing.
    let is_flat = !inside.contains(OPENERS) && !inside.contains([';', '\n']);
    !is_flat || statement.text.ends_with(']') || callee.is_empty() && !is_of_notes(inside)
}

fn is_of_notes(inside: &str) -> bool {
    !inside.contains(['\'', '"'])
        && inside.contains(char::is_alphabetic)
        && inside.contains(char::is_numeric)
}
