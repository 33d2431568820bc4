//! Graphs with too many edges to read, such as a table of distances between twenty towns.

use std::collections::HashSet;

use crate::graph::{Edge, Graph, Network, kruskal};

/// This many edges join every pair of seven vertices.
const MOST_LEGIBLE_EDGES: usize = 21;
const LIGHTEST_KEPT: usize = 2;

/// The edges of a crowded graph that are worth drawing: a minimum forest and each vertex's
/// lightest. It is `None` if the graph is not crowded.
pub(super) fn skeleton(graph: &Network) -> Option<Vec<Edge>> {
    if graph.edges().len() <= MOST_LEGIBLE_EDGES.max(3 * graph.vertex_count()) {
        return None;
    }
    let mut edges: Vec<_> = kruskal(graph).iter().map(|step| step.edge).collect();
    for vertex in 0..graph.vertex_count() {
        let mut steps: Vec<_> = graph.steps_from(vertex).collect();
        steps.sort_by_key(|step| (graph.weight(step.edge), step.edge));
        let mut neighbours = HashSet::new();
        steps.retain(|step| neighbours.insert(step.to));
        for step in steps.into_iter().take(LIGHTEST_KEPT) {
            if !edges.contains(&step.edge) {
                edges.push(step.edge);
            }
        }
    }
    Some(edges)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::{WeightedEdge, letters};

    fn every_pair_of(vertices: usize) -> Network {
        let pairs = (0..vertices).flat_map(|a| (0..a).map(move |b| [a, b]));
        let weigh = |ends @ [a, b]: [usize; 2]| WeightedEdge {
            ends,
            weight: (((a * 37 + b * 91) % 17) as i32).into(),
        };
        Network::new((0..vertices).map(letters).collect(), pairs.map(weigh).collect())
    }

    #[test]
    fn a_crowded_graph_keeps_few_edges_but_all_that_prim_takes_from_any_start() {
        let graph = every_pair_of(30);
        let kept = skeleton(&graph).unwrap();
        assert!(kept.len() < 3 * 30);
        for start in 0..30 {
            assert!(graph.minimum_forest(start).steps.iter().all(|step| kept.contains(&step.edge)));
        }
    }

    #[test]
    fn a_graph_that_can_be_read_keeps_every_edge() {
        assert_eq!(skeleton(&every_pair_of(7)), None);
    }
}
