//! Depth first: wander until stuck, then back up to the last cell with a way on.

use std::sync::Arc;

use super::{CarvedCells, Carving, CarvingStep, Generator};
use crate::maze::shape::Grid;
use crate::seed::Stream;

pub(super) const GENERATOR: Generator = Generator::Everywhere(carve);

fn carve(grid: Arc<dyn Grid>, mut stream: Stream) -> Carving {
    let mut carved = CarvedCells::starting_at(0, &grid);
    let mut way_back = vec![0];
    Box::new(std::iter::from_fn(move || {
        let Some(link) = stream.pick(&carved.uncarved_around(*way_back.last()?)) else {
            way_back.pop();
            return Some(CarvingStep::Searching);
        };
        carved.insert(link.to);
        way_back.push(link.to);
        Some(CarvingStep::Opened(link.edge))
    }))
}
