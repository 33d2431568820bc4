//! A whole graph in a link's query.

use super::address::{Address, LONGEST_LINK};
use super::reader::LinkReader;
use crate::graph::{Network, WeightedEdge};
use crate::{ErrorKind, Invalid};

/// No edge's number, nor any place in a drawing, is larger.
const LARGEST_NUMBER: usize = 2_000_000;

/// Writing out such a graph only to measure it would be slow.
pub(crate) fn is_far_too_long(graph: &Network) -> bool {
    graph.edges().len() + graph.names().len() > LONGEST_LINK
}

impl Address {
    /// The names come last, so that a link cut short refers to a vertex that it lacks and is refused.
    pub fn with_graph(self, graph: &Network) -> Self {
        let edge =
            |WeightedEdge { ends: [a, b], weight }: &WeightedEdge| format!("{a}_{b}_{weight}");
        self.with_list("edges", graph.edges().iter().map(edge))
            .with_list("vertices", graph.names().iter().map(|name| escape_item(name)))
    }
}

impl LinkReader<'_> {
    pub(super) fn graph(&mut self) -> Option<Network> {
        let names = self.list("vertices", name);
        let edges = self.list("edges", |text| edge(text, names.len()));
        (!names.is_empty()).then(|| Network::new(names, edges))
    }

    /// The items before the first wrong one.
    pub(super) fn list<T>(&mut self, key: &str, parse: impl Fn(&str) -> Option<T>) -> Vec<T> {
        let mut items = Vec::new();
        self.value(key, |text| {
            for item in text.split('~') {
                items.push(parse(item).ok_or_else(garbled)?);
            }
            Ok(())
        });
        items
    }
}

/// So that it has no `~`, which parts the items of a list.
pub(super) fn escape_item(name: &str) -> String {
    name.replace('.', "..").replace('~', ".t")
}

pub(super) fn name(text: &str) -> Option<String> {
    let pieces: Vec<_> = text.split("..").map(|piece| piece.replace(".t", "~")).collect();
    (!text.trim().is_empty()).then(|| pieces.join("."))
}

fn edge(text: &str, vertices: usize) -> Option<WeightedEdge> {
    let mut parts = text.splitn(3, '_');
    let mut end = || number(parts.next()?).filter(|&vertex| vertex < vertices);
    Some(WeightedEdge { ends: [end()?, end()?], weight: parts.next()?.parse().ok()? })
}

pub(super) fn number(text: &str) -> Option<usize> {
    text.parse().ok().filter(|&number| number <= LARGEST_NUMBER)
}

pub(super) fn garbled() -> Invalid {
    ErrorKind::Malformed
        .because("The graph in this link is garbled or cut short. Ask for the link again.")
}
