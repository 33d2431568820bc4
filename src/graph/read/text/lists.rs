//! A vertex and its neighbours on one line: `A: B (4), C (2)`, `A -> B:4, C:2` or `A  B(4), C(2)`.

use super::cell::TextCell;
use super::notes::{self, PUNCTUATION};
use super::number::is_number;
use super::quotes::{split_outside_quotes, unquoted};
use crate::graph::read::limits::TOO_MANY_CELLS;
use crate::graph::read::vocabulary::Role;

/// A line's vertex and then two cells for each neighbour, or `None` if it is no such list.
pub fn cells(line: &str) -> Option<Vec<TextCell>> {
    if notes::after_any_label(line).is_some() {
        return None;
    }
    // An arrow to one neighbour is an ordinary edge, whose weight may have commas in it.
    let is_list = |rest: &str| rest.contains(", ") || rest.matches([':', '(']).nth(1).is_some();
    match line.split_once(['>', '→']) {
        Some((vertex, rest)) if !vertex.contains(':') && is_list(rest) => {
            neighbours(vertex.trim_end_matches('-'), rest)
        }
        _ => line.split_once(':').and_then(|(vertex, rest)| neighbours(vertex, rest)),
    }
}

/// Like `cells`, for a line with no colon or arrow after its vertex, as in a pasted table. Only the
/// brackets or colons of its weights show that it is a list.
pub fn unmarked_cells(line: &str) -> Option<Vec<TextCell>> {
    let (vertex, rest) = ['\t', ' ', ','].into_iter().find_map(|mark| {
        line.trim().split_once(mark).filter(|(vertex, _)| !vertex.contains(['(', ':']))
    })?;
    let has_two_weights = rest.matches(['(', ':']).nth(1).is_some();
    if has_two_weights { neighbours(vertex, rest.trim_matches('"')) } else { None }
}

fn neighbours(vertex: &str, rest: &str) -> Option<Vec<TextCell>> {
    let vertex = match vertex.trim_matches(PUNCTUATION).split_once(' ') {
        Some((word, name)) if Role::Vertex.is_named_by(word) => name,
        _ => vertex.trim_matches(PUNCTUATION),
    };
    let is_labelled_note = || notes::is_label(vertex) && notes::edges(rest).is_some();
    // `A-B: 1,5` is one edge, not a neighbour called 1.
    if vertex.is_empty()
        || vertex.contains('{')
        || is_number(rest.trim_matches(PUNCTUATION))
        || is_labelled_note()
    {
        return None;
    }
    let words = split_outside_quotes(rest, &PUNCTUATION.map(|mark| mark as u8));
    let words = [vertex].into_iter().chain(words).filter(|word| !matches!(*word, "" | "->" | "→"));
    let cells: Vec<_> = words.take(TOO_MANY_CELLS).map(|it| TextCell::new(&unquoted(it))).collect();
    let has_weights = |at: usize| cells[at..].iter().step_by(2).all(TextCell::is_number);
    let is_list = match cells.len() {
        1 => rest.contains(['{', '[']),
        length => length % 2 == 1 && (has_weights(2) || has_weights(1) && rest.contains('(')),
    };
    is_list.then_some(cells)
}
