//! Give every edge a random weight, and carve the minimum spanning tree.

use std::ops::Deref;
use std::sync::Arc;

use super::{CarvingStep, Generator};
use crate::graph::{BitFrontier, Edge, Graph, Link, Prim, Vertex};
use crate::maze::shape::Grid;
use crate::seed::Stream;

pub(super) const GENERATOR: Generator = Generator::Everywhere(|grid, stream| {
    let prim = WeightedGrid::prim(Box::new(WeightedGrid::draw(grid, stream)), 0);
    Box::new(prim.map(|step| CarvingStep::Opened(step.edge)))
});

/// Weights run from 0 to 10.
const WEIGHT_COUNT: usize = 11;

pub(crate) struct WeightedGrid {
    pub grid: Arc<dyn Grid>,
    /// A weight for every edge number, even those that lead nowhere.
    pub weights: Vec<u8>,
}

impl WeightedGrid {
    pub fn draw(grid: Arc<dyn Grid>, mut stream: Stream) -> Self {
        let weights = (0..grid.edge_count()).map(|_| stream.below(WEIGHT_COUNT) as u8).collect();
        Self { grid, weights }
    }

    /// The textbook example: a 4 by 3 grid whose tree weighs 29.
    pub fn worked_example() -> Self {
        let east = [3, 6, 9, 0, 1, 3, 2, 0, 7, 5, 3, 0];
        let south = [2, 5, 2, 1, 4, 7, 9, 3, 0, 0, 0, 0];
        Self {
            grid: crate::maze::Shape::Square.grid(4, 3),
            weights: east.into_iter().zip(south).flat_map(<[u8; 2]>::from).collect(),
        }
    }

    pub fn prim<G: Deref<Target = Self>>(grid: G, start: Vertex) -> Prim<G, BitFrontier> {
        let frontier = BitFrontier::new(WEIGHT_COUNT, grid.weights.len());
        let mut prim = Prim::new(grid, frontier);
        prim.add(start);
        prim
    }

    /// The edges that lead somewhere, in Kruskal's order. A pass for each weight saves sorting them.
    pub fn cheapest_first(self: std::rc::Rc<Self>) -> impl Iterator<Item = Edge> {
        (0..WEIGHT_COUNT as u8).flat_map(move |weight| {
            let grid = self.clone();
            (0..grid.weights.len())
                .filter(move |&edge| grid.weights[edge] == weight && grid.leads_somewhere(edge))
        })
    }

    fn leads_somewhere(&self, edge: Edge) -> bool {
        let [owner, _] = self.ends(edge);
        self.grid.across(owner).iter().flatten().any(|link| link.edge == edge)
    }
}

impl Graph for WeightedGrid {
    type Weight = u8;

    fn vertex_count(&self) -> usize {
        self.grid.cell_count()
    }

    #[inline]
    fn for_each_link(&self, cell: Vertex, visit: impl FnMut(Link)) {
        self.grid.across(cell).iter().flatten().copied().for_each(visit);
    }

    #[inline]
    fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.grid.ends(edge)
    }

    #[inline]
    fn weight(&self, edge: Edge) -> u8 {
        self.weights[edge]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::maze::{Algorithm, MazeSpec, Shape, Size};
    use crate::testing::{petgraph_total, reference_mazes, seeded};

    #[test]
    fn the_worked_example_weighs_29() {
        let weights = WeightedGrid::worked_example().weights;
        let steps = WeightedGrid::prim(Box::new(WeightedGrid::worked_example()), 0);
        let taken: Vec<_> = steps.map(|step| (step.from, step.to, weights[step.edge])).collect();
        assert_eq!(taken[..2], [(0, 4, 2), (4, 5, 1)]);
        assert_eq!(taken.len(), 11);
        assert_eq!(taken.iter().map(|step| step.2).sum::<u8>(), 29);
    }

    #[test]
    fn every_reference_maze_matches() {
        for case in reference_mazes() {
            let number = |key: &str| case[key].as_u64().unwrap() as usize;
            let spec = MazeSpec {
                seed: case["seed"].as_str().unwrap().parse().unwrap(),
                size: Size::new(Shape::Square, number("width"), number("height")).unwrap(),
                algorithm: Algorithm::Prim,
            };
            let maze = spec.grow();
            let weights = WeightedGrid::draw(spec.size.grid(), spec.seed.stream()).weights;
            let open = || (0..weights.len()).filter(|&edge| maze.is_open(edge));
            assert_eq!(open().map(|e| usize::from(weights[e])).sum::<usize>(), number("weight"));
            assert_eq!(open().sum::<usize>(), number("edge_number_sum"));
            assert_eq!((maze.start(), maze.finish()), (0, number("finish")));
            assert_eq!(maze.solution().len(), number("solution_cells"));
            if let Some(passages) = case.get("passages") {
                assert_eq!(&serde_json::json!(maze.passages()), passages);
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn each_step_is_the_cheapest_and_the_total_is_petgraphs(
            seed: u32, width in 2..12usize, height in 2..12usize,
        ) {
            let grid = Size::new(Shape::Square, width, height).unwrap().grid();
            let weighted = WeightedGrid::draw(grid.clone(), crate::Seed::from(seed).stream());
            let weights = weighted.weights.clone();
            let mut tree = vec![0];
            let mut total = 0;
            for step in WeightedGrid::prim(&weighted, 0) {
                let leaving = |&cell: &usize| grid.links_where(cell, |link| !tree.contains(&link.to));
                let cheapest = tree.iter().flat_map(leaving).min_by_key(|l| (weights[l.edge], l.edge));
                prop_assert_eq!(cheapest, Some(Link { edge: step.edge, to: step.to }));
                tree.push(step.to);
                total += i64::from(weights[step.edge]);
            }
            prop_assert_eq!(tree.len(), width * height);

            let edges = (0..width * height).flat_map(|cell| {
                let weights = &weights;
                let onward = grid.links_where(cell, |link| link.to > cell).into_iter();
                onward.map(move |link| (cell, link.to, i64::from(weights[link.edge])))
            });
            prop_assert_eq!(total, petgraph_total(edges));
        }
    }
}
