//! Attach a random cell from beside the maze. Most maze tools call this Prim.

use std::sync::Arc;

use super::{CarvedCells, Carving, CarvingStep, Generator};
use crate::maze::shape::Grid;
use crate::seed::Stream;

pub(super) const GENERATOR: Generator = Generator::Everywhere(carve);

fn carve(grid: Arc<dyn Grid>, mut stream: Stream) -> Carving {
    let mut carved = CarvedCells::starting_at(0, &grid);
    let mut ever_listed = CarvedCells::starting_at(0, &grid);
    let mut frontier = Vec::new();
    let mut newest = 0;
    Box::new(std::iter::from_fn(move || {
        for link in &ever_listed.uncarved_around(newest) {
            ever_listed.insert(link.to);
            frontier.push(link.to);
        }
        if frontier.is_empty() {
            return None;
        }
        newest = frontier.swap_remove(stream.below(frontier.len()));
        carved.insert(newest);
        Some(CarvingStep::Opened(stream.pick(&carved.carved_around(newest))?.edge))
    }))
}
