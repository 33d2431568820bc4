//! Growing a maze from its spec.

use std::{iter::Fuse, sync::Arc};

use fixedbitset::FixedBitSet;

use super::generate::{Carving, Work};
use super::shape::Grid;
use super::{Maze, MazeSpec};

impl MazeSpec {
    /// Grows the maze, in time and memory near-linear in its cells.
    pub fn grow(&self) -> Maze {
        Growth::new(self).finish()
    }
}

/// A maze part-way grown, so that a page can stay responsive between slices of the work.
pub(crate) struct Growth {
    spec: MazeSpec,
    grid: Arc<dyn Grid>,
    carving: Fuse<Carving>,
    open: FixedBitSet,
}

impl Growth {
    pub fn new(spec: &MazeSpec) -> Self {
        let grid = spec.size.grid();
        Self {
            spec: spec.clone(),
            carving: spec.algorithm.carve(grid.clone(), spec.seed.stream()).fuse(),
            open: FixedBitSet::with_capacity(grid.edge_count()),
            grid,
        }
    }

    /// Does up to `steps` more of the work, and says whether any may be left.
    pub fn advance(&mut self, steps: usize) -> bool {
        for _ in 0..steps {
            match self.carving.next() {
                Some(Work::Opened(edge)) => self.open.insert(edge),
                Some(Work::Searching) => {}
                None => return false,
            }
        }
        true
    }

    pub fn finish(mut self) -> Maze {
        self.advance(usize::MAX);
        drop(self.carving);
        Maze::new(self.spec, self.grid, self.open)
    }
}
