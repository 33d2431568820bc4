//! Whether a minimum spanning tree is the only one.

use fixedbitset::FixedBitSet;

use super::{Forest, Graph, Network, Step, Vertex, Weight};

impl Forest {
    /// A sentence that shows how another tree has the same total, if one does. Two edges with the
    /// same ends and the same weight count as one.
    pub fn describe_tie(&self, graph: &Network) -> Option<String> {
        graph.describe_tie(&self.steps)
    }
}

impl Network {
    /// `tree` must be a minimum spanning forest.
    pub(crate) fn describe_tie(&self, tree: &[Step]) -> Option<String> {
        let rival = self.rival_of(tree)?;
        let cycle = self.route(&[rival.from], rival.to, tree);
        let replaced = cycle.into_iter().max_by_key(|step| self.weight(step.edge))?;
        Some(format!(
            "This is not the only minimum spanning tree: {} could take the place of {}. \
             Either is right, and the total is the same.",
            self.priced(rival),
            self.priced(replaced)
        ))
    }

    /// An edge outside the tree whose ends the tree's lighter edges do not join.
    fn rival_of(&self, tree: &[Step]) -> Option<Step> {
        let mut is_in_tree = FixedBitSet::with_capacity(self.edges().len());
        is_in_tree.extend(tree.iter().map(|step| step.edge));
        let joins = Joins::of(self, tree);
        let has_twin = |rival: &Step| {
            self.between(rival.from, rival.to).any(|twin| is_in_tree.contains(twin.edge))
        };
        is_in_tree.zeroes().map(|edge| self.step_along(edge)).find(|rival| {
            let [a, b] =
                [rival.from, rival.to].map(|it| joins.leader_below(it, self.weight(rival.edge)));
            a != b && !has_twin(rival)
        })
    }
}

/// A union-find that remembers the weight at which each part was joined to its leader.
struct Joins(Vec<Option<(Vertex, Weight)>>);

impl Joins {
    fn of(graph: &Network, tree: &[Step]) -> Self {
        let mut edges: Vec<_> = tree.iter().map(|step| graph.edges()[step.edge]).collect();
        edges.sort_unstable_by_key(|edge| edge.weight);
        let mut joins = Self(vec![None; graph.vertex_count()]);
        let mut sizes = vec![1; graph.vertex_count()];
        for edge in edges {
            let mut leaders = edge.ends.map(|end| joins.leader_below(end, Weight::BEYOND_ALL));
            // The smaller part joins the larger, which keeps every way to a leader short.
            leaders.sort_by_key(|&leader| sizes[leader]);
            let [smaller, larger] = leaders;
            joins.0[smaller] = Some((larger, edge.weight));
            sizes[larger] += sizes[smaller];
        }
        joins
    }

    /// The leader of a vertex's part when only edges lighter than `limit` have been taken.
    fn leader_below(&self, mut vertex: Vertex, limit: Weight) -> Vertex {
        while let Some((leader, weight)) = self.0[vertex]
            && weight < limit
        {
            vertex = leader;
        }
        vertex
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::graph::{WeightedEdge, letters};
    use crate::testing::{network, seeded};

    fn tie(graph: &Network) -> Option<String> {
        graph.minimum_forest(0).describe_tie(graph)
    }

    #[test]
    fn a_tie_names_the_edges_that_could_change_places() {
        assert!(
            tie(&network("AB1 BC4 AC4"))
                .unwrap()
                .contains("A–C (4) could take the place of B–C (4)")
        );
        assert_eq!(tie(&network("AB4 BA4 BC4")), None);
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn there_is_a_tie_exactly_when_the_tree_can_do_without_one_of_its_edges(
            weights in prop::collection::btree_map((0..7usize, 0..7usize), 0..6i32, 0..16),
        ) {
            let edges = weights.into_iter().filter(|((a, b), _)| a <= b);
            let edges: Vec<_> = edges.map(|((a, b), it)| WeightedEdge { ends: [a, b], weight: it.into() }).collect();
            let with = |edges| Network::new((0..7).map(letters).collect(), edges);
            let forest = with(edges.clone()).minimum_forest(0);
            let can_do_without = |step: &Step| {
                let other = with([&edges[..step.edge], &edges[step.edge + 1..]].concat()).minimum_forest(0);
                (other.total, other.parts.len()) == (forest.total, forest.parts.len())
            };
            prop_assert_eq!(tie(&with(edges.clone())).is_some(), forest.steps.iter().any(can_do_without));
        }
    }
}
