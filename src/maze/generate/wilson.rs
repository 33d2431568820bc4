//! Loop-erased random walks, which make every possible maze equally likely.

use std::sync::Arc;

use super::{CarvedCells, Carving, CarvingStep, Generator};
use crate::maze::shape::Grid;
use crate::seed::Stream;

pub(super) const GENERATOR: Generator = Generator::Everywhere(carve);

fn carve(grid: Arc<dyn Grid>, mut stream: Stream) -> Carving {
    let mut carved = CarvedCells::starting_at(stream.below(grid.cell_count()), &grid);
    // Remembering only the last way out of each cell is what erases the loops.
    let mut last_way_out = vec![0u8; grid.cell_count()];
    // The walker wanders until it meets the maze. Then the carver follows from where it set out.
    let mut origin = 0;
    let mut walker = 0;
    let mut carver = 0;
    Box::new(std::iter::from_fn(move || {
        if !carved.contains(walker) {
            let ways = grid.links_where(walker, |_| true);
            let way = stream.below(ways.len());
            last_way_out[walker] = way as u8;
            walker = ways[way].to;
        } else if !carved.contains(carver) {
            let link = grid.links_where(carver, |_| true)[usize::from(last_way_out[carver])];
            carved.insert(std::mem::replace(&mut carver, link.to));
            return Some(CarvingStep::Opened(link.edge));
        } else {
            origin = (origin..grid.cell_count()).find(|&cell| !carved.contains(cell))?;
            walker = origin;
            carver = origin;
        }
        Some(CarvingStep::Searching)
    }))
}
