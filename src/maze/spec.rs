//! What fixes a maze, and growing the maze from it.

use std::{iter::Fuse, rc::Rc};

use fixedbitset::FixedBitSet;

use super::{
    Algorithm, Maze, Size, Style,
    generate::{Carving, Work},
    shape::Grid,
};
use crate::Seed;
use crate::input::Choice;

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

    /// A name that tells which maze a file holds, such as `maze-42-20x25-wilson-solution.svg`.
    pub fn file_name(&self, style: Style, extension: &str) -> String {
        let Self { seed, size, algorithm } = self;
        let mut name = format!("maze-{}-{}x{}", seed.printable(), size.width(), size.height());
        for (is_unusual, word) in [
            (size.shape() != Default::default(), size.shape().name()),
            (*algorithm != Default::default(), algorithm.name()),
            (style.distances, "distances"),
            (style.solution, "solution"),
        ] {
            if is_unusual {
                name.extend(["-", word]);
            }
        }
        name + "." + extension
    }
}

/// A maze part-way grown, so that a page can stay responsive between slices of the work.
pub(crate) struct Growth {
    spec: MazeSpec,
    grid: Rc<dyn Grid>,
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
