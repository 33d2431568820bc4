//! Kruskal's algorithm: the cheapest edges first, skipping any that would close a cycle.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::from_fn;
use std::ops::Deref;

use super::{Edge, Graph, Network, Step, Vertex, WeightedEdge};

/// Every edge in the order in which Kruskal would look at it, and which of them it accepts.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct KruskalOrder {
    pub sorted: Vec<Edge>,
    /// The places in `sorted` of the accepted edges, in ascending order.
    pub accepted: Vec<usize>,
}

impl KruskalOrder {
    pub fn of(graph: &Network) -> Self {
        let mut order = Self::default();
        for (edge, is_accepted) in decisions(graph, cheapest_first(graph, &[])) {
            order.record(edge, is_accepted);
        }
        order
    }

    pub fn record(&mut self, edge: Edge, is_accepted: bool) {
        if is_accepted {
            self.accepted.push(self.sorted.len());
        }
        self.sorted.push(edge);
    }

    /// How many edges Kruskal looks at. It stops at the last one that it accepts.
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

/// Each of the `sorted` edges, and whether Kruskal accepts it.
pub(crate) fn decisions(
    graph: impl Deref<Target: Graph>,
    sorted: impl Iterator<Item = Edge>,
) -> impl Iterator<Item = (Edge, bool)> {
    let mut parts = Parts::new(graph.vertex_count());
    sorted.map(move |edge| (edge, parts.join(graph.ends(edge))))
}

/// The graph's edges, the cheapest first. Among equals, the `favoured` come first, and then the
/// lowest-numbered. They are sorted only as they are asked for.
pub(crate) fn cheapest_first(
    graph: &Network,
    favoured: &[Edge],
) -> impl Iterator<Item = Edge> + use<> {
    let rank = |edge| favoured.iter().position(|&it| it == edge).unwrap_or(usize::MAX);
    let key = |edge| Reverse((graph.weight(edge), rank(edge), edge));
    let mut queue: BinaryHeap<_> = (0..graph.edges().len()).map(key).collect();
    from_fn(move || queue.pop().map(|Reverse((.., edge))| edge))
}

/// The edges of Kruskal's tree, in the order in which it accepts them.
pub(crate) fn kruskal(graph: &Network) -> Vec<Step> {
    KruskalOrder::of(graph).steps(graph)
}

/// For the command: each edge that Kruskal looks at, and whether it is accepted.
#[doc(hidden)]
pub fn kruskal_decisions(graph: &Network) -> Vec<(WeightedEdge, bool)> {
    let order = KruskalOrder::of(graph);
    let decision = |place| (graph.edges()[order.sorted[place]], order.accepts(place));
    (0..order.length()).map(decision).collect()
}

/// A union-find, which knows which vertices are joined so far. Each vertex points towards its
/// part's leader.
pub(crate) struct Parts(Vec<Vertex>);

impl Parts {
    pub fn new(vertices: usize) -> Self {
        Self((0..vertices).collect())
    }

    pub fn are_joined(&mut self, [a, b]: [Vertex; 2]) -> bool {
        self.leader(a) == self.leader(b)
    }

    /// Joins the parts of two vertices, and returns whether they were apart.
    pub fn join(&mut self, ends: [Vertex; 2]) -> bool {
        let [a, b] = ends.map(|end| self.leader(end));
        self.0[a] = b;
        a != b
    }

    /// The vertices of each part, in order.
    pub fn members(mut self) -> Vec<Vec<Vertex>> {
        let mut members = vec![Vec::new(); self.0.len()];
        for vertex in 0..members.len() {
            members[self.leader(vertex)].push(vertex);
        }
        members.retain(|part| !part.is_empty());
        members.sort_unstable();
        members
    }

    fn leader(&mut self, mut vertex: Vertex) -> Vertex {
        while self.0[vertex] != vertex {
            self.0[vertex] = self.0[self.0[vertex]];
            vertex = self.0[vertex];
        }
        vertex
    }
}
