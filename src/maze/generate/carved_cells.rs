//! Which cells a generator has reached so far.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use crate::graph::Link;
use crate::maze::Cell;
use crate::maze::shape::{Around, Grid};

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
