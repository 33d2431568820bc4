//! An answer that gives the vertices in the order in which they joined: `A, C, B` or `ACB`.

use super::reading::Answer;
use super::words::{Names, Word};
use crate::graph::{Graph, Network, Vertex};

/// An order has at least this many vertices, because two would be an edge.
const FEWEST_VERTICES: usize = 3;

pub(super) struct VertexOrder {
    vertices: Vec<Vertex>,
    /// Whether dashes join the vertices, as in `A-C-B`, which is more often a path of edges.
    pub is_chained: bool,
}

/// What stands between two names: its punctuation, and whether there is a number.
type Gap<'a> = (&'a str, bool);

impl VertexOrder {
    /// `None` unless the words name different vertices, with the same thing between each two.
    pub fn of(mut words: &[Word], names: &Names) -> Option<Self> {
        let mut vertices = Vec::new();
        let mut gaps = Vec::<Gap>::new();
        let mut has_number = false;
        while let Some(word) = words.first() {
            let is_alone = vertices.is_empty() && words.len() == 1;
            let mut length = 1;
            if let Some((vertex, name_length)) = names.longest(words) {
                let gap =
                    (word.gap_before.trim_matches([' ', '\r']), std::mem::take(&mut has_number));
                if !vertices.is_empty() {
                    gaps.push(gap);
                }
                vertices.push(vertex);
                length = name_length;
            } else if is_alone && let Some(letters) = names.letters(word.text) {
                vertices = letters;
            } else if word.number().is_some() {
                has_number = true;
            } else {
                return None;
            }
            words = &words[length..];
        }
        // The `and` of `A, C and B` has gone with the other remarks.
        if let [(",", false), .., ("", false)] = gaps[..] {
            gaps.pop();
        }
        let mut different = vertices.clone();
        different.sort_unstable();
        different.dedup();
        let is_order = different.len() == vertices.len().max(FEWEST_VERTICES)
            && gaps.iter().all(|gap| *gap == gaps[0]);
        is_order.then(|| Self { vertices, is_chained: matches!(gaps[..], [("-" | "–", _), ..]) })
    }

    /// Each vertex comes by its cheapest edge from those before it. The start may be left out.
    pub fn edges(mut self, graph: &Network, start: Option<Vertex>) -> Answer {
        if let Some(start) = start.filter(|start| !self.vertices.contains(start)) {
            self.vertices.insert(0, start);
        }
        let mut inside = vec![false; graph.vertex_count()];
        let mut pairs = Vec::new();
        let mut edges_leaving = 0;
        for &vertex in &self.vertices {
            let others = graph.steps_from(vertex).filter(|step| step.to != vertex);
            let (back, onward): (Vec<_>, Vec<_>) = others.partition(|step| inside[step.to]);
            match graph.cheapest(&back) {
                Some(step) => pairs.push([step.to, vertex]),
                // No edge leaves the tree, so this vertex starts a new tree of a forest.
                None if edges_leaving == 0 => {}
                None => pairs.push([self.vertices[0], vertex]),
            }
            inside[vertex] = true;
            edges_leaving = edges_leaving + onward.len() - back.len();
        }
        Answer { pairs, first_vertex: Some(self.vertices[0]), ..Answer::default() }
    }
}
