//! Whether a minimum spanning tree is the only one.

use std::collections::BTreeSet;

use super::{Edge, Graph, Network, Step, Vertex};

/// A sentence that shows how another tree has the same total, if one does. `tree` must be a minimum
/// spanning forest.
pub(crate) fn describe_tie(graph: &Network, tree: &[Step]) -> Option<String> {
    let joins = Joins::of(graph, tree);
    let pair = |edge| BTreeSet::from(graph.ends(edge));
    // An edge can replace the heaviest on the tree's route between its ends, if they weigh the same.
    let (rival, replaced) = (0..graph.edges().len()).find_map(|rival| {
        let replaced = joins.heaviest_between(graph.ends(rival))?;
        let is_as_cheap = graph.weight(rival) == graph.weight(replaced);
        (is_as_cheap && pair(rival) != pair(replaced)).then_some((rival, replaced))
    })?;
    Some(format!(
        "This is not the only minimum spanning tree: {} could take the place of {}. \
         Either is right, and the total is the same.",
        graph.priced(graph.step_along(rival)),
        graph.priced(graph.step_along(replaced))
    ))
}

/// A union-find over a tree's edges that remembers when each part was joined to its leader.
struct Joins {
    /// The tree's edges, the lightest first.
    edges: Vec<Edge>,
    /// Each vertex's leader, and the place in `edges` of the edge that joined them.
    leaders: Vec<Option<(Vertex, usize)>>,
}

impl Joins {
    fn of(graph: &Network, tree: &[Step]) -> Self {
        let mut edges: Vec<_> = tree.iter().map(|step| step.edge).collect();
        edges.sort_by_cached_key(|&edge| graph.weight(edge));
        let mut leaders = vec![None; graph.vertex_count()];
        let mut sizes = vec![1; graph.vertex_count()];
        for (place, &edge) in edges.iter().enumerate() {
            let mut tops = graph.ends(edge).map(|mut vertex| {
                while let Some((leader, _)) = leaders[vertex] {
                    vertex = leader;
                }
                vertex
            });
            // The smaller part joins the larger, which keeps every way to a leader short.
            tops.sort_by_key(|&top| sizes[top]);
            let [smaller, larger] = tops;
            leaders[smaller] = Some((larger, place));
            sizes[larger] += sizes[smaller];
        }
        Self { edges, leaders }
    }

    /// The edge that first joined two vertices, which is the heaviest on the route between them.
    fn heaviest_between(&self, mut ends: [Vertex; 2]) -> Option<Edge> {
        let joined_at =
            |vertex: Vertex| self.leaders[vertex].map_or(usize::MAX, |(_, place)| place);
        let mut last = None;
        while ends[0] != ends[1] {
            let earlier = usize::from(joined_at(ends[1]) < joined_at(ends[0]));
            let (leader, place) = self.leaders[ends[earlier]]?;
            ends[earlier] = leader;
            last = Some(place);
        }
        last.map(|place| self.edges[place])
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
