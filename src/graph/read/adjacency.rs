//! A vertex and its neighbours: `A: B (4), C (2)`, `A -> B:4, C:2` or `'A': {'B': 4, 'C': 2}`.

use std::borrow::Cow;

use super::assembly::Assembly;
use super::is_one_of;
use super::notes::{EDGE_LABELS, Jotted, PUNCTUATION, is_only_syntax};
use super::numbers::is_number;
use super::quotes::{split_outside_quotes, unquoted};
use crate::graph::{Network, WeightedEdge};

pub(super) struct List<'a> {
    pub vertex: Cow<'a, str>,
    pub edges: Vec<Jotted<'a>>,
}

/// A line of one or more lists, as a whole dictionary may be.
pub(super) fn lists(line: &str) -> Option<Vec<List<'_>>> {
    line.split_inclusive(['}', ']']).filter(|entry| !is_only_syntax(entry)).map(list).collect()
}

pub(super) fn list(line: &str) -> Option<List<'_>> {
    // An arrow to one neighbour is an ordinary edge, whose weight may have commas in it.
    let is_list = |rest: &str| rest.contains(", ") || rest.matches([':', '(']).count() > 1;
    match line.split_once(['>', '→']) {
        Some((vertex, rest)) if !vertex.contains(':') && is_list(rest) => {
            neighbours(vertex.trim_end_matches('-'), rest)
        }
        _ => line.split_once(':').and_then(|(vertex, rest)| neighbours(vertex, rest)),
    }
}

/// `A B(4), C(2)`, as a table of neighbours is pasted. Only the brackets or colons show it.
pub(super) fn unmarked_list(line: &str) -> Option<List<'_>> {
    let (vertex, rest) = ['\t', ' ', ','].into_iter().find_map(|mark| {
        line.trim().split_once(mark).filter(|(vertex, _)| !vertex.contains(['(', ':']))
    })?;
    neighbours(vertex, rest.trim_matches('"')).filter(|_| rest.matches(['(', ':']).count() > 1)
}

fn neighbours<'a>(vertex: &'a str, rest: &'a str) -> Option<List<'a>> {
    let vertex = vertex.rsplit('{').next()?.trim_matches(PUNCTUATION);
    // `A-B: 1,5` is one edge, not a neighbour called 1.
    if vertex.is_empty()
        || is_one_of(vertex, EDGE_LABELS)
        || is_number(rest.trim_matches(PUNCTUATION))
    {
        return None;
    }
    let (vertex, mut edges) = (unquoted(vertex), Vec::new());
    let mut words = split_outside_quotes(rest, &PUNCTUATION.map(|mark| mark as u8))
        .filter(|word| !word.is_empty());
    while let Some(name) = words.next() {
        edges.push(Jotted {
            ends: [vertex.clone(), unquoted(name)],
            weight: words.next().filter(|word| is_number(word))?,
        });
    }
    (!edges.is_empty() || rest.contains(['{', '['])).then_some(List { vertex, edges })
}

/// An adjacency list gives each edge from both of its ends.
pub(super) fn drop_mirrored_edges(assembly: &mut Assembly) {
    let listed = Network::new(assembly.names.clone(), assembly.edges.clone());
    assembly.edges.retain(|&WeightedEdge { ends: [a, b], weight }| {
        let mirror = WeightedEdge { ends: [b, a], weight };
        a <= b || listed.between(a, b).all(|step| listed.edges()[step.edge] != mirror)
    });
    assembly.form = "an adjacency list";
}
