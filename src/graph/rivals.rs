//! The algorithms that Prim is confused with.

use super::{Graph, Network, Step, Vertex, Weight, frontier::EdgeQueue};

/// Dijkstra's tree, and each vertex's distance from the start, if it can be reached.
pub(crate) struct ShortestPaths {
    pub steps: Vec<Step>,
    pub distances: Vec<Option<Weight>>,
}

impl Network {
    /// The cheapest edges first, skipping any that would close a cycle.
    pub(crate) fn kruskal(&self) -> Vec<Step> {
        let mut edges: Vec<_> = (0..self.edges().len()).collect();
        edges.sort_by_key(|&edge| self.weight(edge));
        let mut parts = Parts::new(self.vertex_count());
        let steps = edges.into_iter().map(|edge| self.step_along(edge));
        steps.filter(|step| parts.join(step.from, step.to)).collect()
    }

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

/// Which vertices are joined so far: each points towards its part's leader.
pub(crate) struct Parts(Vec<Vertex>);

impl Parts {
    pub fn new(vertices: usize) -> Self {
        Self((0..vertices).collect())
    }

    /// Says whether the two were apart.
    pub fn join(&mut self, a: Vertex, b: Vertex) -> bool {
        let (a, b) = (self.leader(a), self.leader(b));
        self.0[a] = b;
        a != b
    }

    fn leader(&mut self, mut vertex: Vertex) -> Vertex {
        while self.0[vertex] != vertex {
            self.0[vertex] = self.0[self.0[vertex]];
            vertex = self.0[vertex];
        }
        vertex
    }
}
