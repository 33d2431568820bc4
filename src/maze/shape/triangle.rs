//! Triangles, pointing up where `x + y` is even. Cell `c` owns edge `2c` to its east and, if it
//! points up, `2c + 1` to its south: the edges of a square grid, with every other upright gone.

use super::Square;
use super::grid::{Around, Grid, band};
use crate::draw::{Point, point};
use crate::graph::{Edge, Link};
use crate::maze::Cell;

const HALF_SIDE: i32 = 75;
const ROW_PITCH: i32 = 129;
pub(super) const PITCH: Point = point(HALF_SIDE, ROW_PITCH);

pub(super) struct Triangle(pub Square);

impl Triangle {
    /// The top left of the box around a cell, and whether the cell points up.
    fn place(&self, cell: Cell) -> (Point, bool) {
        let x = (cell % self.0.width) as i32;
        let y = (cell / self.0.width) as i32;
        (point(x * HALF_SIDE, y * ROW_PITCH), (x + y) % 2 == 0)
    }
}

impl Grid for Triangle {
    fn cell_count(&self) -> usize {
        self.0.cell_count()
    }

    fn edge_count(&self) -> usize {
        self.0.edge_count()
    }

    /// East, south and west if it points up; otherwise north, east and west.
    fn across(&self, cell: Cell) -> Around<Option<Link>> {
        let mut sides = self.0.across(cell);
        let (_, points_up) = self.place(cell);
        sides.remove(if points_up { 0 } else { 2 });
        sides
    }

    fn ends(&self, edge: Edge) -> [Cell; 2] {
        self.0.ends(edge)
    }

    fn corners(&self, cell: Cell) -> Around<Point> {
        let (corner, points_up) = self.place(cell);
        let offsets = if points_up { [(1, 0), (2, 1), (0, 1)] } else { [(0, 0), (2, 0), (1, 1)] };
        offsets.iter().map(|&(x, y)| corner + point(x * HALF_SIDE, y * ROW_PITCH)).collect()
    }

    fn centre(&self, cell: Cell) -> Point {
        let (corner, points_up) = self.place(cell);
        corner + point(HALF_SIDE, ROW_PITCH / 3 * (1 + i32::from(points_up)))
    }

    /// Two cells' boxes overlap at a spot, so this takes the cell with the nearer centre.
    fn uncut_cell_at(&self, spot: Point) -> Cell {
        let row = band(spot.y, ROW_PITCH, self.0.height) * self.0.width;
        let [left, right] =
            [HALF_SIDE, 0].map(|overlap| row + band(spot.x - overlap, HALF_SIDE, self.0.width));
        if (self.centre(left) - spot).length() < (self.centre(right) - spot).length() {
            left
        } else {
            right
        }
    }

    fn extent(&self) -> Point {
        point((self.0.width as i32 + 1) * HALF_SIDE, self.0.height as i32 * ROW_PITCH)
    }
}
