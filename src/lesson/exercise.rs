//! Graphs to practise on, drawn from a seed. Links depend on every draw; `docs/reference/exercises.md`
//! defines them.

use std::fmt;
use std::str::FromStr;

use crate::graph::{
    Edge, Graph, KruskalOrder, Network, ShortestPaths, Step, Vertex, Weight, WeightedEdge, letters,
    thin_out,
};
use crate::seed::Stream;
use crate::whole_number::whole_number;
use crate::{Invalid, Seed};

/// For 5 to 12 vertices, how many stand in each column, from the left.
const COLUMNS: [&[usize]; 8] = [
    &[1, 3, 1],
    &[1, 2, 2, 1],
    &[2, 3, 2],
    &[1, 3, 3, 1],
    &[1, 3, 3, 2],
    &[2, 3, 3, 2],
    &[1, 3, 3, 3, 1],
    &[3, 3, 3, 3],
];
const MARGIN: i32 = 60;
const PITCH: i32 = 200;
const WEIGHTS: std::ops::RangeInclusive<i32> = 2..=40;

/// How many vertices an exercise has: 5 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VertexCount(usize);

impl VertexCount {
    pub(crate) const FEWEST: usize = 5;
    pub(crate) const MOST: usize = 12;

    pub(crate) fn get(self) -> usize {
        self.0
    }
}

impl Default for VertexCount {
    fn default() -> Self {
        Self(7)
    }
}

impl FromStr for VertexCount {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        whole_number("number of vertices", text, Self::FEWEST..=Self::MOST).map(Self)
    }
}

impl fmt::Display for VertexCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Everything that decides an exercise's graph. The start is always the first vertex.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExerciseSpec {
    /// Fixes the edges and their weights.
    pub seed: Seed,
    /// Fixes where the vertices stand.
    pub vertices: VertexCount,
}

impl ExerciseSpec {
    /// A connected graph with one minimum tree, which tells Prim, Kruskal and Dijkstra apart.
    pub fn generate(&self) -> Network {
        let mut stream = self.seed.stream();
        loop {
            let mut unused: Vec<_> = WEIGHTS.collect();
            let edges = self.draw_edges(&mut stream).into_iter().map(|ends| WeightedEdge {
                ends,
                weight: unused.remove(stream.below(unused.len())).into(),
            });
            let graph = Network::new((0..self.vertices.0).map(letters).collect(), edges.collect());
            if tells_methods_apart(&graph) {
                return graph;
            }
        }
    }

    /// Each vertex's x and y, in a drawing where no edges cross.
    pub fn places(&self) -> Vec<[i32; 2]> {
        let mut places = Vec::new();
        for (column, &height) in (0..).zip(self.columns()) {
            let top = MARGIN + (3 - height as i32) * PITCH / 2;
            places
                .extend((0..height as i32).map(|row| [MARGIN + column * PITCH, top + row * PITCH]));
        }
        places
    }

    fn columns(&self) -> &'static [usize] {
        COLUMNS[self.vertices.0 - VertexCount::FEWEST]
    }

    /// Draws from 1.5 to 2 times as many edges as there are vertices, with at least two at each.
    fn draw_edges(&self, stream: &mut Stream) -> Vec<[Vertex; 2]> {
        let mut edges = self.draw_all_that_fit(stream);
        let fewest = (3 * self.vertices.0).div_ceil(2);
        let surplus = stream.below(edges.len() - fewest + 1);
        thin_out(&mut edges, surplus, stream);
        edges
    }

    /// Each column is joined from top to bottom, and laced to the next as a shoe is.
    fn draw_all_that_fit(&self, stream: &mut Stream) -> Vec<[Vertex; 2]> {
        let places = self.places();
        let below = |vertex: Vertex| places.get(vertex + 1).filter(|it| it[0] == places[vertex][0]);
        let mut edges = Vec::new();
        let mut top = 0;
        for &height in self.columns() {
            edges.extend((top + 1..top + height).map(|lower| [lower - 1, lower]));
            let mut left = top;
            let mut right = top + height;
            while right < places.len() {
                edges.push([left, right]);
                let lowers_left = match (below(left), below(right)) {
                    (None, None) => break,
                    (Some(one), Some(other)) if one[1] == other[1] => stream.below(2) == 0,
                    (Some(one), Some(other)) => one[1] < other[1],
                    (one, _) => one.is_some(),
                };
                if lowers_left {
                    left += 1;
                } else {
                    right += 1;
                }
            }
            top += height;
        }
        edges.sort_unstable();
        edges
    }
}

/// Whether the graph is connected, Kruskal rejects an edge and takes another order than Prim, and
/// Dijkstra finds another tree.
fn tells_methods_apart(graph: &Network) -> bool {
    let prim = graph.prim_from(&[0]);
    let kruskal = KruskalOrder::of(graph);
    let edges = |steps: &[Step]| steps.iter().map(|step| step.edge).collect::<Vec<Edge>>();
    let mut along_tree = vec![Weight::ZERO; graph.vertex_count()];
    for step in &prim {
        along_tree[step.to] = along_tree[step.from] + graph.weight(step.edge);
    }
    prim.len() + 1 == graph.vertex_count()
        && kruskal.length() > prim.len()
        && edges(&kruskal.steps(graph)) != edges(&prim)
        // The tree is not one of shortest paths, so no way of breaking ties gives it to Dijkstra.
        && !along_tree.into_iter().map(Some).eq(ShortestPaths::of(graph, 0).distances)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::draw::{Stroke, point};
    use crate::graph::{kruskal, kruskal_decisions};
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn an_exercise_keeps_every_promise(seed: u32, vertices in 5..=12usize) {
            let spec = ExerciseSpec { seed: seed.into(), vertices: VertexCount(vertices) };
            let graph = spec.generate();
            let places = spec.places();
            let edges = graph.edges();
            prop_assert!((3 * vertices..=4 * vertices).contains(&(2 * edges.len())));
            prop_assert_eq!(edges.iter().map(|edge| edge.weight).collect::<BTreeSet<_>>().len(), edges.len());

            let place = |end: usize| point(places[end][0], places[end][1]);
            let lines: Vec<_> = edges.iter().map(|edge| Stroke::joining(edge.ends.map(place))).collect();
            prop_assert!(lines.iter().all(|&one| lines.iter().all(|&other| !one.crosses(other))));

            let order = |steps: Vec<Step>| steps.iter().map(|step| step.edge).collect::<Vec<_>>();
            let [prim, kruskal, dijkstra] = [graph.minimum_forest(0).steps, kruskal(&graph), ShortestPaths::of(&graph, 0).steps].map(order);
            prop_assert_eq!(prim.len(), vertices - 1);
            prop_assert!(kruskal_decisions(&graph).iter().any(|&(_, is_accepted)| !is_accepted));
            prop_assert_ne!(&kruskal, &prim);
            prop_assert!(dijkstra.iter().any(|edge| !prim.contains(edge)));
        }
    }
}
