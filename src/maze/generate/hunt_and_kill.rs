//! Wander until stuck, then scan for the first uncarved cell beside the maze and go on from it.

use std::sync::Arc;

use super::{CarvedCells, Carving, Finish, Generator, Work};
use crate::maze::shape::Grid;
use crate::seed::Stream;

pub(super) const GENERATOR: Generator = Generator { finish: Finish::Farthest, carve };

fn carve(grid: Arc<dyn Grid>, mut stream: Stream) -> Carving {
    let mut carved = CarvedCells::starting_at(0, &grid);
    let (mut here, mut first_uncarved) = (0, 0);
    Box::new(std::iter::from_fn(move || {
        let edge;
        (here, edge) = match stream.pick(&carved.uncarved_around(here)) {
            Some(link) => (link.to, link.edge),
            None => {
                // Scanning on from the first uncarved cell, not from 0, keeps this linear.
                let mut uncarved = (first_uncarved..grid.cell_count())
                    .filter(|&cell| !carved.contains(cell))
                    .peekable();
                first_uncarved = *uncarved.peek()?;
                uncarved
                    .find_map(|cell| Some((cell, stream.pick(&carved.carved_around(cell))?.edge)))?
            }
        };
        carved.insert(here);
        Some(Work::Opened(edge))
    }))
}
