//! Which walls of a grid are open, and how far that puts one cell from another.

use std::iter::successors;
use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::Cell;
use super::shape::{Around, Grid};
use crate::graph::Link;

const UNREACHED: u32 = u32::MAX;

#[derive(Clone)]
pub(crate) struct Passages {
    pub grid: Arc<dyn Grid>,
    /// A bit for each edge.
    pub open: FixedBitSet,
}

/// The fewest steps to each cell from one origin.
#[derive(Clone)]
pub(crate) struct Distances {
    pub origin: Cell,
    pub greatest: usize,
    steps: Vec<u32>,
}

impl Passages {
    pub fn none(grid: Arc<dyn Grid>) -> Self {
        Self { open: FixedBitSet::with_capacity(grid.edge_count()), grid }
    }

    pub fn exits(&self, cell: Cell) -> Around<Link> {
        self.grid.links_where(cell, |link| self.open.contains(link.edge))
    }

    pub fn distances_from(&self, origin: Cell) -> Distances {
        let mut steps = vec![UNREACHED; self.grid.cell_count()];
        steps[origin] = 0;
        let mut ring = vec![origin];
        let mut next = Vec::new();
        let mut greatest = 0;
        loop {
            self.spread(&ring, &mut steps, &mut next);
            if next.is_empty() {
                return Distances { origin, greatest, steps };
            }
            std::mem::swap(&mut ring, &mut next);
            next.clear();
            greatest += 1;
        }
    }

    /// Measures the cells one step beyond a ring. It is a function of its own because a browser
    /// optimises only a function that is called again.
    #[inline(never)]
    fn spread(&self, ring: &[Cell], steps: &mut [u32], next: &mut Vec<Cell>) {
        for &cell in ring {
            for side in &self.grid.across(cell) {
                if let Some(Link { edge, to }) = *side
                    && self.open.contains(edge)
                    && steps[to] == UNREACHED
                {
                    steps[to] = steps[cell] + 1;
                    next.push(to);
                }
            }
        }
    }

    /// A shortest route from a cell to the origin, both included.
    pub fn route_to_origin(&self, distances: &Distances, from: Cell) -> impl Iterator<Item = Cell> {
        successors(Some(from), |&cell| self.step_to_origin(distances, cell))
    }

    /// The first neighbour of a cell that is nearer to the origin.
    pub fn step_to_origin(&self, distances: &Distances, cell: Cell) -> Option<Cell> {
        let mut neighbours = self.exits(cell).into_iter().map(|link| link.to);
        neighbours.find(|&next| distances.steps[next] < distances.steps[cell])
    }
}

impl Distances {
    /// The steps from the origin to a cell, or `None` if there is no route.
    pub fn to(&self, cell: Cell) -> Option<usize> {
        let steps = self.steps[cell];
        (steps != UNREACHED).then_some(steps as usize)
    }

    /// The farthest cell that passes `test`, and the lowest-numbered of equals.
    pub fn farthest(&self, test: impl Fn(Cell) -> bool) -> Cell {
        let mut farthest = self.origin;
        for (cell, &steps) in self.steps.iter().enumerate() {
            if steps > self.steps[farthest] && steps != UNREACHED && test(cell) {
                farthest = cell;
            }
        }
        farthest
    }
}
