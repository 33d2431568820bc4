//! Dijkstra's shortest paths, which learners mistake for Prim's tree.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::from_fn;
use std::ops::Deref;

use fixedbitset::FixedBitSet;

use super::{Graph, Link, Network, Step, Vertex, Weight};

/// Dijkstra's tree, and each vertex's distance from the start, if it can be reached.
pub(crate) struct ShortestPaths {
    pub steps: Vec<Step>,
    pub distances: Vec<Option<Weight>>,
}

impl ShortestPaths {
    pub fn of(graph: &Network, start: Vertex) -> Self {
        let mut steps = Vec::new();
        let mut distances = vec![None; graph.vertex_count()];
        distances[start] = Some(Weight::ZERO);
        for (step, distance) in nearest_first(graph, start) {
            steps.push(step);
            distances[step.to] = Some(distance);
        }
        Self { steps, distances }
    }
}

/// Runs Dijkstra's algorithm. Yields the step to each vertex and its distance from the start, the
/// nearest first. Weights must not be negative.
pub(crate) fn nearest_first(
    graph: impl Deref<Target: Graph<Weight = Weight>>,
    start: Vertex,
) -> impl Iterator<Item = (Step, Weight)> {
    let mut settled = FixedBitSet::with_capacity(graph.vertex_count());
    let mut queue = BinaryHeap::new();
    let mut newest = (start, Weight::ZERO);
    from_fn(move || {
        let (vertex, distance) = newest;
        settled.insert(vertex);
        graph.for_each_link(vertex, |Link { edge, to }| {
            if !settled[to] {
                queue.push(Reverse((distance + graph.weight(edge), edge)));
            }
        });
        loop {
            let Reverse((distance, edge)) = queue.pop()?;
            let [a, b] = graph.ends(edge);
            let (from, to) = if settled[a] { (a, b) } else { (b, a) };
            if !settled[to] {
                newest = (to, distance);
                return Some((Step { edge, from, to }, distance));
            }
        }
    })
}
