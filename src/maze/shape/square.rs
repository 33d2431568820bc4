//! Rows and columns. Cell `c` owns edge `2c` to its east and `2c + 1` to its south.

use super::grid::{Around, CELL, Grid, band};
use crate::draw::{Point, point};
use crate::graph::{Edge, Link};
use crate::maze::Cell;

#[derive(Clone, Copy)]
pub(super) struct Square {
    pub width: usize,
    pub height: usize,
}

impl Grid for Square {
    fn cell_count(&self) -> usize {
        self.width * self.height
    }

    fn edge_count(&self) -> usize {
        2 * self.cell_count()
    }

    /// North, east, south, west.
    #[inline]
    fn across(&self, cell: Cell) -> Around<Option<Link>> {
        let x = cell % self.width;
        let y = cell / self.width;
        let north = cell.wrapping_sub(self.width);
        let west = cell.wrapping_sub(1);
        // Cutting a full array short is quicker in wasm than pushing four times.
        let mut sides = Around::from([
            link(y > 0, north.wrapping_mul(2) + 1, north),
            link(x + 1 < self.width, 2 * cell, cell + 1),
            link(y + 1 < self.height, 2 * cell + 1, cell + self.width),
            link(x > 0, west.wrapping_mul(2), west),
            None,
            None,
        ]);
        sides.truncate(4);
        sides
    }

    #[inline]
    fn ends(&self, edge: Edge) -> [Cell; 2] {
        let cell = edge / 2;
        [cell, cell + [1, self.width][edge % 2]]
    }

    fn corners(&self, cell: Cell) -> Around<Point> {
        let centre = self.centre(cell);
        let half = CELL / 2;
        let offsets = [(-half, -half), (half, -half), (half, half), (-half, half)];
        offsets.iter().map(|&(x, y)| centre + point(x, y)).collect()
    }

    fn centre(&self, cell: Cell) -> Point {
        let x = (cell % self.width) as i32;
        let y = (cell / self.width) as i32;
        point(x * CELL + CELL / 2, y * CELL + CELL / 2)
    }

    fn uncut_cell_at(&self, point: Point) -> Cell {
        band(point.y, CELL, self.height) * self.width + band(point.x, CELL, self.width)
    }

    fn extent(&self) -> Point {
        point(self.width as i32 * CELL, self.height as i32 * CELL)
    }
}

/// The link along `edge` to `to`, if the grid goes on that way. If it does not, the two numbers may
/// have wrapped round, and are not used.
#[inline]
fn link(exists: bool, edge: Edge, to: Cell) -> Option<Link> {
    exists.then_some(Link { edge, to })
}
