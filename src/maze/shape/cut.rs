//! A grid of rows with only some of its cells, numbered afresh in the same order. Its edges keep
//! their numbers.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::grid::{Around, Grid};
use crate::draw::{Frame, Point};
use crate::graph::{Edge, Link};
use crate::maze::Cell;

const CUT_AWAY: u32 = u32::MAX;

pub(crate) struct Cut {
    whole: Arc<dyn Grid>,
    width: usize,
    /// Each kept cell's number in the whole grid.
    old_numbers: Vec<u32>,
    /// The new number of each cell of the whole grid, or [`CUT_AWAY`].
    new_numbers: Vec<u32>,
    rows: Vec<Span>,
    columns: Vec<Span>,
    bounds: Frame,
}

/// The first and the last cell that are kept in a row or a column, by their old numbers.
#[derive(Clone, Copy)]
struct Span {
    first: Cell,
    last: Cell,
}

impl Span {
    const EMPTY: Self = Self { first: Cell::MAX, last: 0 };

    fn extend_to(&mut self, cell: Cell) {
        *self = Self { first: self.first.min(cell), last: cell };
    }
}

impl Cut {
    pub fn new(whole: Arc<dyn Grid>, width: usize, kept: &FixedBitSet) -> Self {
        let old_numbers: Vec<_> = kept.ones().map(|cell| cell as u32).collect();
        let mut new_numbers = vec![CUT_AWAY; whole.cell_count()];
        let mut rows = vec![Span::EMPTY; whole.cell_count() / width];
        let mut columns = vec![Span::EMPTY; width];
        for (new, old) in kept.ones().enumerate() {
            new_numbers[old] = new as u32;
            rows[old / width].extend_to(old);
            columns[old % width].extend_to(old);
        }
        let spans = rows.iter().chain(&columns).filter(|span| span.first <= span.last);
        let outermost = spans.flat_map(|span| [span.first, span.last]);
        let bounds = Frame::around(outermost.flat_map(|cell| whole.corners(cell)));
        Self { whole, width, old_numbers, new_numbers, rows, columns, bounds }
    }
}

impl Grid for Cut {
    fn cell_count(&self) -> usize {
        self.old_numbers.len()
    }

    fn edge_count(&self) -> usize {
        self.whole.edge_count()
    }

    fn across(&self, cell: Cell) -> Around<Option<Link>> {
        let mut sides = self.whole.across(self.uncut(cell));
        for side in &mut sides {
            *side = side.and_then(|link| Some(Link { to: self.kept(link.to)?, ..link }));
        }
        sides
    }

    fn ends(&self, edge: Edge) -> [Cell; 2] {
        self.whole.ends(edge).map(|old| self.new_numbers[old] as Cell)
    }

    fn corners(&self, cell: Cell) -> Around<Point> {
        self.whole.corners(self.uncut(cell))
    }

    fn centre(&self, cell: Cell) -> Point {
        self.whole.centre(self.uncut(cell))
    }

    fn uncut_cell_at(&self, point: Point) -> Cell {
        self.whole.uncut_cell_at(point)
    }

    fn extent(&self) -> Point {
        self.whole.extent()
    }

    fn bounds(&self) -> Frame {
        self.bounds
    }

    fn uncut(&self, cell: Cell) -> Cell {
        self.old_numbers[cell] as Cell
    }

    fn kept(&self, uncut: Cell) -> Option<Cell> {
        let new = self.new_numbers[uncut];
        (new != CUT_AWAY).then_some(new as Cell)
    }

    /// A side must have a clear view out along its row or its column. So an opening is never in a
    /// hole, nor in a crack with no room for an arrow.
    fn faces_outside(&self, cell: Cell, side: usize) -> bool {
        let cell = self.uncut(cell);
        let Some(Link { to, .. }) = self.whole.across(cell)[side] else { return true };
        let column = cell % self.width;
        let row = cell / self.width;
        if to / self.width == row {
            return cell == if to < cell { self.rows[row].first } else { self.rows[row].last };
        }
        let is_clear = |span: &Span| {
            if to < cell { span.first / self.width >= row } else { span.last / self.width <= row }
        };
        self.columns[column.saturating_sub(1)..self.width.min(column + 2)].iter().all(is_clear)
    }
}
