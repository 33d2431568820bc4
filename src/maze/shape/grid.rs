//! What every shape of grid can say about its cells.

use arrayvec::ArrayVec;

use crate::draw::{Bend, Frame, Point, Stroke};
use crate::graph::{Edge, Link};
use crate::maze::Cell;

/// The width of a corridor, in drawing units.
pub(crate) const CELL: i32 = 100;

/// One item for each side of a cell.
pub(crate) type Around<T> = ArrayVec<T, 6>;

/// Cells, their neighbours and their geometry. The numbering of cells and edges and the
/// order of sides decide what a seed carves, so they never change.
pub(crate) trait Grid: Send + Sync {
    fn cell_count(&self) -> usize;

    /// The count of edge numbers. Each cell owns a fixed run of them, some of which may lead
    /// nowhere.
    fn edge_count(&self) -> usize;

    /// What lies across each side of a cell, clockwise. `None` is the outside.
    fn across(&self, cell: Cell) -> Around<Option<Link>>;

    fn ends(&self, edge: Edge) -> [Cell; 2];

    /// The corner at which each side begins.
    fn corners(&self, cell: Cell) -> Around<Point>;

    fn centre(&self, cell: Cell) -> Point;

    /// The cell of the uncut grid that is under a point, or one on its border close to it.
    fn uncut_cell_at(&self, point: Point) -> Cell;

    /// The width and height of the uncut grid.
    fn extent(&self) -> Point;

    /// The part of the extent that has cells.
    fn bounds(&self) -> Frame {
        Frame { corner: Point::default(), extent: self.extent() }
    }

    /// The number that a cell had before the grid was cut to an outline.
    fn uncut(&self, cell: Cell) -> Cell {
        cell
    }

    /// What a cell of the uncut grid has become, if it is within the outline.
    fn kept(&self, uncut: Cell) -> Option<Cell> {
        Some(uncut)
    }

    /// Whether a way in or out can be made in one of a cell's sides, counted clockwise.
    fn faces_outside(&self, cell: Cell, side: usize) -> bool {
        self.across(cell)[side].is_none()
    }

    /// How a wall or a route bends between two neighbouring points.
    fn bend(&self, _from: Point, _to: Point) -> Bend {
        Bend::Straight
    }

    /// The start and the finish, which are cell 0 and a far cell on the border.
    fn start_and_finish(&self, far: Cell) -> [Cell; 2] {
        [0, far]
    }
}

impl dyn Grid {
    /// The links to those neighbours that pass `test`, in order.
    #[inline]
    pub fn links_where(&self, cell: Cell, test: impl Fn(Link) -> bool) -> Around<Link> {
        let mut links = Around::new();
        for &link in self.across(cell).iter().flatten() {
            if test(link) {
                links.push(link);
            }
        }
        links
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.kept(self.uncut_cell_at(point))
    }

    pub fn nearest_cell(&self, point: Point) -> Cell {
        let remoteness = |&cell: &Cell| (self.centre(cell) - point).length() as i32;
        self.cell_at(point).or_else(|| (0..self.cell_count()).min_by_key(remoteness)).unwrap_or(0)
    }

    pub fn is_on_border(&self, cell: Cell) -> bool {
        let mut sides = self.across(cell).into_iter().enumerate();
        sides.any(|(side, link)| link.is_none() && self.faces_outside(cell, side))
    }

    pub fn border(&self) -> impl Iterator<Item = Cell> {
        (0..self.cell_count()).filter(|&cell| self.is_on_border(cell))
    }

    /// The side facing the outside that lies furthest in a direction.
    pub fn outermost_side(&self, cell: Cell, direction: Point) -> Option<Stroke> {
        let sides = self.sides(cell).into_iter().enumerate();
        let outer = sides.filter(|&(side, _)| self.faces_outside(cell, side));
        outer.map(|(_, (stroke, _))| stroke).max_by_key(|side| side.middle().dot(direction) as i32)
    }

    pub fn stroke(&self, from: Point, to: Point) -> Stroke {
        Stroke { from, to, bend: self.bend(from, to) }
    }

    /// Each side's line, with what lies across it.
    pub fn sides(&self, cell: Cell) -> Around<(Stroke, Option<Link>)> {
        let corners = self.corners(cell);
        let side = |index: usize| self.stroke(corners[index], corners[(index + 1) % corners.len()]);
        self.across(cell).iter().enumerate().map(|(index, &link)| (side(index), link)).collect()
    }
}

/// Which of `count` bands, each `pitch` units wide, holds `position` or is nearest to it.
pub(super) fn band(position: i32, pitch: i32, count: usize) -> usize {
    ((position / pitch).max(0) as usize).min(count - 1)
}
