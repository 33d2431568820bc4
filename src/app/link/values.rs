//! How names, numbers and edges are spelt in a link's query, and how much a link can hold.

use crate::graph::{Network, WeightedEdge};
use crate::{ErrorKind, Invalid};

/// The most characters in a link that holds a graph. Chat programs and mail cut longer ones short.
pub(super) const LONGEST_LINK: usize = 30_000;
/// Any of these at the end of a game's link belongs to the sentence around the link.
pub(super) const CLOSING_PUNCTUATION: [char; 5] = ['/', '.', ',', ')', '!'];
/// No edge's number, nor any place in a drawing, is larger.
const LARGEST_NUMBER: usize = 2_000_000;

/// Whether a graph is plainly too large for a link, which spares writing it out to measure it.
pub(crate) fn is_far_too_long(graph: &Network) -> bool {
    graph.edges().len() + graph.names().len() > LONGEST_LINK
}

/// Escapes a name so that it has no `~`, which parts the items of a list.
pub(super) fn escape_item(name: &str) -> String {
    name.replace('.', "..").replace('~', ".t")
}

/// Undoes [`escape_item`]. A blank name is refused.
pub(super) fn read_name(text: &str) -> Option<String> {
    let pieces: Vec<_> = text.split("..").map(|piece| piece.replace(".t", "~")).collect();
    (!text.trim().is_empty()).then(|| pieces.join("."))
}

pub(super) fn write_edge(WeightedEdge { ends: [a, b], weight }: &WeightedEdge) -> String {
    format!("{a}_{b}_{weight}")
}

pub(super) fn read_edge(text: &str, vertices: usize) -> Option<WeightedEdge> {
    let mut parts = text.splitn(3, '_');
    let mut end = || read_number(parts.next()?).filter(|&vertex| vertex < vertices);
    Some(WeightedEdge { ends: [end()?, end()?], weight: parts.next()?.parse().ok()? })
}

pub(super) fn read_number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|&number| number <= LARGEST_NUMBER)
}

pub(super) fn garbled() -> Invalid {
    ErrorKind::Malformed
        .because("The graph in this link is garbled or cut short. Ask for the link again.")
}
