//! What generators have in common: how one is called, what it yields, and its record of the cells
//! that it has carved.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use crate::graph::{Edge, Link};
use crate::maze::Cell;
use crate::maze::shape::{Around, Grid};
use crate::seed::Stream;

pub(super) enum Generator {
    /// Carves every cell, so the ends can be chosen afterwards.
    Everywhere(fn(Arc<dyn Grid>, Stream) -> Carving),
    /// Carves until it has joined two cells, and leaves the rest as rock.
    Between(fn(Arc<dyn Grid>, Stream, [Cell; 2]) -> Carving),
}

/// A generator at work. Every item is quick, so that growing can pause between any two.
pub(crate) type Carving = Box<dyn Iterator<Item = CarvingStep>>;

/// One step of a generator.
pub(crate) enum CarvingStep {
    Opened(Edge),
    /// The generator did some work, but opened no passage.
    Searching,
}

/// The cells that a generator has reached so far.
pub(super) struct CarvedCells {
    grid: Arc<dyn Grid>,
    cells: FixedBitSet,
}

impl CarvedCells {
    pub fn starting_at(first: Cell, grid: &Arc<dyn Grid>) -> Self {
        let mut cells = FixedBitSet::with_capacity(grid.cell_count());
        cells.insert(first);
        Self { grid: grid.clone(), cells }
    }

    pub fn insert(&mut self, cell: Cell) {
        self.cells.insert(cell);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.cells.contains(cell)
    }

    pub fn carved_around(&self, cell: Cell) -> Around<Link> {
        self.grid.links_where(cell, |link| self.contains(link.to))
    }

    pub fn uncarved_around(&self, cell: Cell) -> Around<Link> {
        self.grid.links_where(cell, |link| !self.contains(link.to))
    }
}
