//! The algorithms that Prim is confused with.

use super::{Frontier, Graph, HeapFrontier, Network, Step, Vertex, Weight};

/// Dijkstra's tree, and each vertex's distance from the start, if it can be reached.
pub(crate) struct ShortestPaths {
    pub steps: Vec<Step>,
    pub distances: Vec<Option<Weight>>,
}

impl Network {
    /// Weights must not be negative.
    pub(crate) fn dijkstra(&self, start: Vertex) -> ShortestPaths {
        let mut distances = vec![None; self.vertex_count()];
        let mut steps = Vec::new();
        let mut frontier = HeapFrontier::default();
        let mut reached = Some((start, Weight::ZERO));
        loop {
            if let Some((vertex, distance)) = reached.take() {
                distances[vertex] = Some(distance);
                for link in self.links(vertex) {
                    frontier.offer(distance + self.weight(link.edge), link.edge);
                }
            }
            let Some(edge) = frontier.take_cheapest() else {
                return ShortestPaths { steps, distances };
            };
            let [a, b] = self.ends(edge);
            for (from, to) in [(a, b), (b, a)] {
                if let (Some(distance), None) = (distances[from], distances[to]) {
                    steps.push(Step { edge, from, to });
                    reached = Some((to, distance + self.weight(edge)));
                }
            }
        }
    }
}
