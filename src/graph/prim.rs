//! The one Prim: mazes fold its steps into passages, dungeons sum them, lessons show them.

use std::ops::Deref;

use fixedbitset::FixedBitSet;

use super::{Frontier, Graph, Link, Step, Vertex};

type WeightOf<G> = <<G as Deref>::Target as Graph>::Weight;

/// Grows a minimum spanning tree one edge at a time. Of equally light edges it takes the
/// lowest-numbered, so the tree is the same whichever frontier holds them.
///
/// Each edge enters and leaves the frontier at most once.
pub(crate) struct Prim<G, F> {
    graph: G,
    frontier: F,
    in_tree: FixedBitSet,
}

impl<G: Deref<Target: Graph>, F: Frontier<WeightOf<G>>> Prim<G, F> {
    /// Starts with an empty tree. Call [`Self::add`] to give it a first vertex.
    pub fn new(graph: G, frontier: F) -> Self {
        let in_tree = FixedBitSet::with_capacity(graph.vertex_count());
        Self { graph, frontier, in_tree }
    }

    pub fn has(&self, vertex: Vertex) -> bool {
        self.in_tree.contains(vertex)
    }

    /// Keeps the tree from growing into a vertex.
    pub fn avoid(&mut self, vertex: Vertex) {
        self.in_tree.insert(vertex);
    }

    /// Puts a vertex in the tree, and its edges to the outside in the frontier.
    #[inline]
    pub fn add(&mut self, vertex: Vertex) {
        self.in_tree.insert(vertex);
        self.graph.for_each_link(vertex, |Link { edge, to }| {
            let weight = self.graph.weight(edge);
            if self.in_tree.contains(to) {
                self.frontier.withdraw(weight, edge);
            } else {
                self.frontier.offer(weight, Link { edge, to });
            }
        });
    }

    /// The step that would come next.
    pub fn peek(&mut self) -> Option<Step> {
        let step = self.take_cheapest_leaving()?;
        self.frontier.offer(self.graph.weight(step.edge), Link { edge: step.edge, to: step.to });
        Some(step)
    }

    #[inline]
    pub(super) fn take_cheapest_leaving(&mut self) -> Option<Step> {
        loop {
            let edge = self.frontier.take_cheapest()?;
            let [a, b] = self.graph.ends(edge);
            let (from, to) = if self.has(a) { (a, b) } else { (b, a) };
            if !self.has(to) {
                return Some(Step { edge, from, to });
            }
        }
    }
}

impl<G: Deref<Target: Graph>, F: Frontier<WeightOf<G>>> Iterator for Prim<G, F> {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        let step = self.take_cheapest_leaving()?;
        self.add(step.to);
        Some(step)
    }
}
