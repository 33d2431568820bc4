//! A minimum spanning tree for each part of a graph.

use super::{Graph, HeapFrontier, Network, Prim, Step, Vertex, Weight, WeightedEdge};

/// The result of running Prim from a start, and again from each vertex that it did not reach.
#[derive(Clone, Debug, PartialEq)]
pub struct Forest {
    /// The weight of all its edges.
    pub total: Weight,
    /// The vertices of each connected part, in the order in which they joined.
    pub parts: Vec<Vec<Vertex>>,
    pub(crate) steps: Vec<Step>,
}

impl Network {
    /// Takes time `O(e log e)` in the number of edges.
    pub fn minimum_forest(&self, start: Vertex) -> Forest {
        self.forest_after(start, &[])
    }

    /// Carries on from steps that Prim could have taken.
    pub(crate) fn forest_after(&self, start: Vertex, taken: &[Step]) -> Forest {
        let mut prim = Prim::new(self, HeapFrontier::new(self.vertex_count()));
        let (mut steps, mut parts) = (Vec::new(), vec![vec![start]]);
        let mut taken = taken.iter().copied();
        let mut roots = 0..self.vertex_count();
        prim.add(start);
        // Counting the vertices in saves emptying the frontier of its stale edges.
        while steps.len() + parts.len() < self.vertex_count() {
            let step = taken.next().or_else(|| prim.take_cheapest_leaving());
            let root = step.map(|step| step.from).or_else(|| roots.find(|&root| !prim.has(root)));
            if let Some(root) = root.filter(|&root| !prim.has(root)) {
                prim.add(root);
                parts.push(vec![root]);
            }
            if let (Some(step), Some(part)) = (step, parts.last_mut()) {
                prim.add(step.to);
                part.push(step.to);
                steps.push(step);
            }
        }
        Forest { total: self.total(&steps), parts, steps }
    }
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
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::graph::letters;
    use crate::testing::{petgraph_total, seeded};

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
            prop_assert_eq!([forest.total, graph.total(&graph.kruskal())], [expected; 2]);
            prop_assert_eq!(forest.steps.len() + forest.parts.len(), 12);
        }
    }
}
