//! Hexagons with a corner at the top, odd rows set half a cell to the right. Cell `c` owns edge
//! `3c` to its east, `3c + 1` to its south-east and `3c + 2` to its south-west.

use super::grid::{Around, CELL, Grid, band};
use crate::draw::{Point, point};
use crate::graph::{Edge, Link};
use crate::maze::Cell;

const HALF_WIDTH: i32 = CELL / 2;
const HALF_SIDE: i32 = 29;
const ROW_PITCH: i32 = 3 * HALF_SIDE;
pub(super) const PITCH: Point = point(CELL, ROW_PITCH);

pub(super) struct Hexagon {
    pub width: usize,
    pub height: usize,
}

impl Grid for Hexagon {
    fn cell_count(&self) -> usize {
        self.width * self.height
    }

    fn edge_count(&self) -> usize {
        3 * self.cell_count()
    }

    /// North-east, east, south-east, south-west, west, north-west.
    fn across(&self, cell: Cell) -> Around<Option<Link>> {
        let x = cell % self.width;
        let y = cell / self.width;
        let shift = (y % 2) as isize;
        let ways = [
            (shift, -1, 2),
            (1, 0, 0),
            (shift, 1, 1),
            (shift - 1, 1, 2),
            (-1, 0, 0),
            (shift - 1, -1, 1),
        ];
        let link = |&(right, down, slot): &(isize, isize, usize)| {
            let column = x.checked_add_signed(right).filter(|&column| column < self.width)?;
            let row = y.checked_add_signed(down).filter(|&row| row < self.height)?;
            let to = row * self.width + column;
            Some(Link { edge: 3 * cell.min(to) + slot, to })
        };
        ways.iter().map(link).collect()
    }

    fn ends(&self, edge: Edge) -> [Cell; 2] {
        let cell = edge / 3;
        let south_east = self.width + cell / self.width % 2;
        [cell, cell + [1, south_east, south_east - 1][edge % 3]]
    }

    fn corners(&self, cell: Cell) -> Around<Point> {
        let offsets = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];
        let centre = self.centre(cell);
        offsets.iter().map(|&(x, y)| centre + point(x * HALF_WIDTH, y * HALF_SIDE)).collect()
    }

    fn centre(&self, cell: Cell) -> Point {
        let x = (cell % self.width) as i32;
        let y = (cell / self.width) as i32;
        point(x * CELL + (1 + y % 2) * HALF_WIDTH, y * ROW_PITCH + 2 * HALF_SIDE)
    }

    /// Two rows may overlap at a spot, so this takes the cell with the nearer centre.
    fn uncut_cell_at(&self, spot: Point) -> Cell {
        let [upper, lower] = [HALF_SIDE, 0].map(|overlap| {
            let row = band(spot.y - overlap, ROW_PITCH, self.height);
            row * self.width + band(spot.x - (row % 2) as i32 * HALF_WIDTH, CELL, self.width)
        });
        if (self.centre(upper) - spot).length() < (self.centre(lower) - spot).length() {
            upper
        } else {
            lower
        }
    }

    fn extent(&self) -> Point {
        point(self.width as i32 * CELL + HALF_WIDTH, self.height as i32 * ROW_PITCH + HALF_SIDE)
    }
}
