//! Dijkstra's shortest paths, which learners mistake for Prim's tree.

use super::{Graph, Network, Step, Vertex, Weight, frontier::EdgeQueue};

/// Dijkstra's tree, and each vertex's distance from the start, if it can be reached.
pub(crate) struct ShortestPaths {
    pub steps: Vec<Step>,
    pub distances: Vec<Option<Weight>>,
}

impl Network {
    pub(crate) fn negative_edge(&self) -> Option<Step> {
        self.edges()
            .iter()
            .position(|edge| edge.weight < Weight::ZERO)
            .map(|edge| self.step_along(edge))
    }

    /// Weights must not be negative.
    pub(crate) fn dijkstra(&self, start: Vertex) -> ShortestPaths {
        let mut distances = vec![None; self.vertex_count()];
        let mut steps = Vec::new();
        let mut queue = EdgeQueue::default();
        let mut reached = Some((start, Weight::ZERO));
        loop {
            if let Some((vertex, distance)) = reached.take() {
                distances[vertex] = Some(distance);
                for link in self.links(vertex) {
                    queue.push(distance + self.weight(link.edge), link.edge);
                }
            }
            let Some(edge) = queue.pop() else {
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
