//! What fixes a maze, and growing the maze from it.

use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::{Algorithm, Maze, Size, generate::Carving, shape::Grid};
use crate::Seed;

/// Everything that decides a maze. One spec gives one maze, on every platform, for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MazeSpec {
    /// The source of every random choice.
    pub seed: Seed,
    /// The grid.
    pub size: Size,
    /// The generator.
    pub algorithm: Algorithm,
}

impl MazeSpec {
    /// Grows the maze, in time and memory near-linear in its cells.
    pub fn grow(&self) -> Maze {
        Growth::new(self).finish()
    }
}

/// A maze part-way grown, so that a page can stay responsive between slices of the work.
pub(crate) struct Growth {
    spec: MazeSpec,
    grid: Rc<dyn Grid>,
    carving: Carving,
    open: FixedBitSet,
}

impl Growth {
    pub fn new(spec: &MazeSpec) -> Self {
        let grid = spec.size.grid();
        Self {
            spec: spec.clone(),
            carving: spec.algorithm.carve(grid.clone(), spec.seed.stream()),
            open: FixedBitSet::with_capacity(grid.edge_count()),
            grid,
        }
    }

    /// Carves up to `passages` more, and says whether any may be left.
    pub fn advance(&mut self, passages: usize) -> bool {
        for _ in 0..passages {
            let Some(edge) = self.carving.next() else { return false };
            self.open.insert(edge);
        }
        true
    }

    pub fn finish(mut self) -> Maze {
        self.advance(usize::MAX);
        drop(self.carving);
        Maze::new(self.spec, self.grid, self.open)
    }
}
