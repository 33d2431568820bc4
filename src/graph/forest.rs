//! A minimum spanning tree for each part of a graph.

use std::iter::from_fn;
use std::ops::Deref;

use super::frontier::SortedFrontier;
use super::ties::describe_tie;
use super::{Frontier, Graph, Network, Prim, Step, Vertex, Weight, WeightedEdge};
use crate::english::{count, list};

/// A sentence names at most this many parts, and this many vertices of each.
const MOST_NAMED: usize = 12;

/// The result of running Prim from a start, and again from each vertex that it did not reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Forest {
    /// The weight of all its edges.
    pub total: Weight,
    /// The vertices of each connected part, in the order in which they joined.
    pub parts: Vec<Vec<Vertex>>,
    pub(crate) steps: Vec<Step>,
}

impl Forest {
    /// The edges in Prim's order, each from the tree to its new vertex.
    pub fn edges(&self, graph: &Network) -> Vec<WeightedEdge> {
        let edge = |step: &Step| WeightedEdge {
            ends: [step.from, step.to],
            weight: graph.weight(step.edge),
        };
        self.steps.iter().map(edge).collect()
    }

    /// A sentence that shows how another tree has the same total, if one does. Two edges with the
    /// same ends and the same weight count as one.
    pub fn describe_tie(&self, graph: &Network) -> Option<String> {
        describe_tie(graph, &self.steps)
    }

    /// A sentence that names the parts, if there is more than one.
    pub fn describe_parts(&self, graph: &Network) -> Option<String> {
        describe_parts(graph, &self.parts)
    }
}

impl Network {
    /// The minimum spanning tree, or one for each part if the graph is not connected. The total is
    /// the same from any start. It takes time `O(e log e)` in the number of edges.
    ///
    /// # Panics
    ///
    /// If `start` is not a vertex. Every graph has a vertex 0.
    pub fn minimum_forest(&self, start: Vertex) -> Forest {
        let mut steps = Vec::new();
        let mut parts = Vec::new();
        for joining in joinings(self, SortedFrontier::new(self.edges()), start, Vec::new()) {
            match joining {
                Joining::AsRoot(root) => parts.push(vec![root]),
                Joining::By(step) => {
                    parts.last_mut().expect("a root comes first").push(step.to);
                    steps.push(step);
                }
            }
        }
        Forest { total: self.total(&steps), parts, steps }
    }
}

/// How a vertex comes into a forest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Joining {
    AsRoot(Vertex),
    By(Step),
}

/// Runs Prim on each part of the graph in turn, and yields how each vertex joins. It first replays
/// the steps already `taken`, which must be ones that Prim could have chosen.
pub(crate) fn joinings(
    graph: impl Deref<Target = Network>,
    frontier: impl Frontier<Weight>,
    start: Vertex,
    taken: Vec<Step>,
) -> impl Iterator<Item = Joining> {
    let count = graph.vertex_count();
    let mut prim = Prim::new(graph, frontier);
    let mut taken = taken.into_iter().peekable();
    let mut roots = 0..count;
    let next = move || {
        let joining = match taken.peek() {
            _ if !prim.has(start) => Joining::AsRoot(start),
            Some(step) if !prim.has(step.from) => Joining::AsRoot(step.from),
            _ => match taken.next().or_else(|| prim.take_cheapest_leaving()) {
                Some(step) => Joining::By(step),
                None => Joining::AsRoot(roots.find(|&root| !prim.has(root))?),
            },
        };
        let (Joining::AsRoot(vertex) | Joining::By(Step { to: vertex, .. })) = joining;
        prim.add(vertex);
        Some(joining)
    };
    // Stopping when every vertex has joined saves emptying the frontier of its stale edges.
    from_fn(next).take(count)
}

/// A sentence that names the parts, if there is more than one.
pub(crate) fn describe_parts(graph: &Network, parts: &[Vec<Vertex>]) -> Option<String> {
    if parts.len() < 2 {
        return None;
    }
    let name_part = |part: &Vec<Vertex>| {
        let names = first_few(part, |&vertex| graph.name(vertex).to_owned());
        format!("{{{}}}", names.join(", "))
    };
    Some(format!(
        "The graph is not connected, so this is a forest of {}: {}.",
        count(parts.len(), "part"),
        list(&first_few(parts, name_part), "and")
    ))
}

fn first_few<T>(items: &[T], name: impl Fn(&T) -> String) -> Vec<String> {
    let mut names: Vec<_> = items.iter().take(MOST_NAMED).map(name).collect();
    if items.len() > MOST_NAMED {
        names.push(format!("{} more", items.len() - MOST_NAMED));
    }
    names
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::graph::{HeapFrontier, kruskal, letters};
    use crate::testing::{network, petgraph_total, seeded};

    #[test]
    fn weights_that_differ_in_their_last_decimal_are_told_apart() {
        let weight = |last| format!("1000000.00000000000000000{last}").parse::<Weight>().unwrap();
        let graph = Network::from_edges([("A", "B", weight(2)), ("A", "B", weight(1))]).unwrap();
        assert_eq!(graph.minimum_forest(0).total, weight(1));
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn prim_and_kruskal_total_as_petgraph_does(
            edges in prop::collection::vec((0..12usize, 0..12usize, -5..9i32), 0..30),
            start in 0..12usize,
        ) {
            let weighted = edges.iter().map(|&(a, b, weight)| WeightedEdge { ends: [a, b], weight: weight.into() });
            let graph = Network::new((0..12).map(letters).collect(), weighted.collect());
            let expected = Weight::from(petgraph_total(edges.iter().map(|&(a, b, w)| (a, b, w.into()))) as i32);
            let forest = graph.minimum_forest(start);
            prop_assert_eq!([forest.total, graph.total(&kruskal(&graph))], [expected; 2]);
            prop_assert_eq!(forest.steps.len() + forest.parts.len(), 12);

            let by_heap = joinings(&graph, HeapFrontier::new(12), start, Vec::new());
            prop_assert!(by_heap.eq(joinings(&graph, SortedFrontier::new(graph.edges()), start, Vec::new())));
        }
    }

    #[test]
    fn the_parts_are_named() {
        let graph = network("AB1 DE2");
        let sentence = graph.minimum_forest(3).describe_parts(&graph).unwrap();
        assert!(sentence.ends_with("3 parts: {D, E}, {A, B} and {C}."), "{sentence}");
    }
}
