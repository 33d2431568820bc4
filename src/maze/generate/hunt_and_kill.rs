//! Wander until stuck, then take the first uncarved cell beside the maze and go on from it.

use std::sync::Arc;

use super::{CarvedCells, Carving, CarvingStep, Generator};
use crate::graph::{BitFrontier, Frontier, Link};
use crate::maze::shape::Grid;
use crate::seed::Stream;

pub(super) const GENERATOR: Generator = Generator::Everywhere(carve);

fn carve(grid: Arc<dyn Grid>, mut stream: Stream) -> Carving {
    let mut carved = CarvedCells::starting_at(0, &grid);
    // The uncarved cells beside the maze, lowest first, so that a hunt need not scan for one.
    // This queue is made for edges, so each cell is offered as an edge of its own number.
    let mut beside_maze = BitFrontier::new(1, grid.cell_count());
    let mut here = 0;
    Box::new(std::iter::from_fn(move || {
        let onward = carved.uncarved_around(here);
        for &link in &onward {
            beside_maze.offer(0, Link { edge: link.to, ..link });
        }
        let edge;
        (here, edge) = match stream.pick(&onward) {
            Some(link) => (link.to, link.edge),
            None => {
                let cell = beside_maze.take_cheapest()?;
                (cell, stream.pick(&carved.carved_around(cell))?.edge)
            }
        };
        beside_maze.withdraw(0, here);
        carved.insert(here);
        Some(CarvingStep::Opened(edge))
    }))
}
