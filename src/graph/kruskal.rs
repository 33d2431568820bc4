//! Kruskal's algorithm: the cheapest edges first, skipping any that would close a cycle.

use super::{Edge, Graph, Network, Step, Vertex, WeightedEdge};

/// Every edge in the order in which Kruskal would look at it, and which of them it accepts.
#[derive(Default)]
pub(crate) struct Sifting {
    pub sorted: Vec<Edge>,
    /// Places in `sorted`, from the first to the last.
    pub accepted: Vec<usize>,
}

impl Sifting {
    /// How many edges are looked at. Those after the last that is accepted are not needed.
    pub fn length(&self) -> usize {
        self.accepted.last().map_or(0, |last| last + 1)
    }

    pub fn accepts(&self, place: usize) -> bool {
        self.accepted.binary_search(&place).is_ok()
    }

    pub fn steps(&self, graph: &Network) -> Vec<Step> {
        self.accepted.iter().map(|&place| graph.step_along(self.sorted[place])).collect()
    }
}

impl Network {
    #[cfg(feature = "web")]
    pub(crate) fn kruskal(&self) -> Vec<Step> {
        self.sift(&[]).steps(self)
    }

    /// Of equally cheap edges, the `favoured` come first, and then the lowest-numbered.
    pub(crate) fn sift(&self, favoured: &[Edge]) -> Sifting {
        let others = (0..self.edges().len()).filter(|edge| !favoured.contains(edge));
        let mut sorted: Vec<_> = favoured.iter().copied().chain(others).collect();
        sorted.sort_by_key(|&edge| self.weight(edge));
        let mut parts = Parts::new(self.vertex_count());
        let accepted = (0..sorted.len()).filter(|&place| parts.join(self.ends(sorted[place])));
        Sifting { accepted: accepted.collect(), sorted }
    }

    /// For the command: each edge that Kruskal looks at, and whether it is accepted.
    #[doc(hidden)]
    pub fn kruskal_decisions(&self) -> Vec<(WeightedEdge, bool)> {
        let sifting = self.sift(&[]);
        let decision = |place| (self.edges()[sifting.sorted[place]], sifting.accepts(place));
        (0..sifting.length()).map(decision).collect()
    }
}

/// Which vertices are joined so far: each points towards its part's leader.
pub(crate) struct Parts(Vec<Vertex>);

impl Parts {
    pub fn new(vertices: usize) -> Self {
        Self((0..vertices).collect())
    }

    pub fn are_joined(&mut self, [a, b]: [Vertex; 2]) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// Says whether the two were apart.
    pub fn join(&mut self, ends: [Vertex; 2]) -> bool {
        let [a, b] = ends.map(|end| self.leader(end));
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
