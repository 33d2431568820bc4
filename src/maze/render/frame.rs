//! A rectangle of a maze's picture: all of it, or the part on show when zoomed in.

use crate::geometry::{Point, point};
use crate::maze::shape::CELL;
use crate::maze::{Cell, Maze};

/// Zooming in stops with this much in view.
const NARROWEST: i32 = 4 * CELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub corner: Point,
    pub extent: Point,
}

impl Frame {
    pub fn view_box(self) -> String {
        format!("{} {} {} {}", self.corner.x, self.corner.y, self.extent.x, self.extent.y)
    }

    /// The size in pixels, at `scale` pixels a cell.
    pub fn pixels(self, scale: usize) -> Point {
        self.extent.scaled(scale as f64 / f64::from(CELL))
    }

    /// The most pixels a cell at which neither side is longer than `pixels`.
    pub fn largest_scale(self, pixels: i32) -> usize {
        (pixels * CELL / self.extent.x.max(self.extent.y)).max(1) as usize
    }

    /// Magnifies by `factor`, keeping `pivot` still. `None` once all of `whole` would be in view.
    pub fn zoomed(self, factor: f64, pivot: Point, whole: Self) -> Option<Self> {
        let shrink =
            (1.0 / factor).max(f64::from(NARROWEST) / f64::from(self.extent.x.min(self.extent.y)));
        let zoomed =
            Self { corner: pivot.towards(self.corner, shrink), extent: self.extent.scaled(shrink) };
        (zoomed.extent.x < whole.extent.x || zoomed.extent.y < whole.extent.y)
            .then(|| zoomed.panned(point(0, 0), whole))
    }

    /// Moves, as far as `whole` allows.
    pub fn panned(self, by: Point, whole: Self) -> Self {
        let slack = whole.extent - self.extent;
        let (least, most) =
            (point(slack.x.min(0), slack.y.min(0)), point(slack.x.max(0), slack.y.max(0)));
        Self {
            corner: (self.corner + by).clamped(whole.corner + least, whole.corner + most),
            ..self
        }
    }

    /// Moves just enough to keep `spot` clear of the edges.
    pub fn showing(self, spot: Point, whole: Self) -> Self {
        let inset = self.extent.scaled(0.2);
        self.panned(
            spot - spot.clamped(self.corner + inset, self.corner + self.extent - inset),
            whole,
        )
    }

    /// The cells in and just around the frame, in ascending order.
    pub fn cells(self, maze: &Maze) -> Vec<Cell> {
        /// Finer than the narrowest cell of any shape.
        const PITCH: usize = 45;
        let along =
            |start: i32, length: i32| (start - 2 * CELL..start + length + 2 * CELL).step_by(PITCH);
        let mut found = fixedbitset::FixedBitSet::with_capacity(maze.cell_count());
        for y in along(self.corner.y, self.extent.y) {
            along(self.corner.x, self.extent.x)
                .for_each(|x| found.insert(maze.grid().cell_at(point(x, y))));
        }
        found.ones().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Choice;
    use crate::maze::{Algorithm, Shape};

    const WHOLE: Frame = Frame { corner: point(0, 0), extent: point(4000, 2000) };

    #[test]
    fn zooming_keeps_its_pivot_and_stays_within_bounds() {
        let half = WHOLE.zoomed(2.0, point(1000, 1000), WHOLE).unwrap();
        assert_eq!(half.view_box(), "500 500 2000 1000");
        assert_eq!(half.panned(point(-9000, 9000), WHOLE).corner, point(0, 1000));
        assert_eq!(half.showing(point(2500, 1000), WHOLE).corner, point(900, 500));
        assert_eq!(half.zoomed(99.0, point(0, 0), WHOLE).unwrap().extent, point(800, 400));
        assert_eq!(half.zoomed(0.5, point(0, 0), WHOLE), None);
    }

    #[test]
    fn no_cell_in_a_frame_is_missed() {
        for &shape in Shape::ALL {
            let maze = crate::testing::spec(1, shape, 60, 40, Algorithm::Prim).grow();
            let frame = Frame { corner: point(1234, 1111), extent: point(3000, 2000) };
            let cells = frame.cells(&maze);
            let is_inside =
                |&cell: &Cell| (maze.grid().centre(cell) - frame.corner).is_within(frame.extent);
            assert!(
                (0..maze.cell_count()).filter(is_inside).all(|cell| cells.contains(&cell)),
                "{shape}"
            );
        }
    }
}
