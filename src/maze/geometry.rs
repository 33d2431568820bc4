//! Where a maze's cells and walls are drawn. That is on its grid, unless it has an outline, which
//! is smoothed.

use super::shape::CELL;
use super::smoothed::{RimStroke, Smoothed};
use super::smoothing;
use super::{Cell, Maze};
use crate::draw::{Bend, Frame, Path, Pen, Point, Stroke, point};
use crate::graph::Link;

/// A smoothed cell lies within this many steps of its place on the grid. A step is shorter than the
/// narrowest cell of any shape.
const SEARCH_STEPS: i32 = 3;
const SEARCH_STEP: i32 = 70;
/// A place is tried at each of these points, stretched over it.
const SAMPLES: Frame = Frame { corner: point(0, 0), extent: point(10, 10) };

/// What lies across a stroke round a cell.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Beyond {
    Neighbour(Link),
    Outside,
    /// A cell that the grid has touching this one only at a corner.
    Seam,
}

#[derive(Clone, Copy)]
pub(crate) struct Geometry<'a> {
    maze: &'a Maze,
    smoothed: Option<&'a Smoothed>,
}

impl Maze {
    pub(crate) fn geometry(&self) -> Geometry<'_> {
        let smoothed = self.smoothed.get_or_init(|| smoothing::smooth(self));
        Geometry { maze: self, smoothed: smoothed.as_ref() }
    }
}

impl Geometry<'_> {
    pub fn bounds(self) -> Frame {
        self.smoothed.map_or_else(|| self.maze.grid().bounds(), |smoothed| smoothed.bounds)
    }

    pub fn centre(self, cell: Cell) -> Point {
        match self.smoothed {
            Some(smoothed) => smoothed.cells[cell].centre,
            None => self.maze.grid().centre(cell),
        }
    }

    /// Visits the strokes round a cell, clockwise, each with what lies across it. A side that
    /// follows an outline has several.
    #[inline]
    pub fn for_each_stroke(self, cell: Cell, mut visit: impl FnMut(Stroke, Beyond)) {
        let Some(smoothed) = self.smoothed else {
            for (side, across) in self.maze.grid().sides(cell) {
                visit(side, across.map_or(Beyond::Outside, Beyond::Neighbour));
            }
            return;
        };
        let across = self.maze.grid().across(cell);
        for &RimStroke { stroke, side, is_seam } in &smoothed.cells[cell].rim {
            let beyond = match across[side] {
                Some(link) => Beyond::Neighbour(link),
                None if is_seam => Beyond::Seam,
                None => Beyond::Outside,
            };
            visit(stroke, beyond);
        }
    }

    /// The strokes that are left out of the outer wall at the start and at the finish.
    pub fn openings(self) -> [Option<Stroke>; 2] {
        self.smoothed.map_or_else(|| self.maze.openings(), |smoothed| smoothed.openings)
    }

    /// The cell that is drawn at a point. Beyond the maze, it may be a cell close by.
    pub fn cell_at(self, spot: Point) -> Option<Cell> {
        self.smoothed_cell_at(spot).or_else(|| self.maze.grid().cell_at(spot))
    }

    /// Whether a picture in this place would cover the maze, or crowd it.
    pub fn is_crowded_by(self, place: Frame) -> bool {
        if let Some(smoothed) = self.smoothed {
            return smoothed.cells.iter().any(|cell| cell.frame.overlaps(place.grown(CELL / 6)));
        }
        let is_on_maze = |spot: Point| {
            let is_close = |cell| (self.centre(cell) - spot).length() < f64::from(CELL);
            self.maze.grid().cell_at(spot).is_some_and(is_close)
        };
        let samples = Frame { extent: SAMPLES.extent + point(1, 1), ..SAMPLES }.points();
        samples.map(|sample| SAMPLES.map_point(sample, place)).any(is_on_maze)
    }

    fn smoothed_cell_at(self, spot: Point) -> Option<Cell> {
        let smoothed = self.smoothed.filter(|smoothed| smoothed.bounds.holds(spot))?;
        let offsets = Frame::of_point(point(0, 0)).grown(SEARCH_STEPS).points();
        let nearby = offsets.map(|it| spot + point(it.x * SEARCH_STEP, it.y * SEARCH_STEP));
        let mut cells = nearby.filter_map(|near| self.maze.grid().cell_at(near));
        cells.find(|&cell| smoothed.cells[cell].holds(spot))
    }

    /// A line through the centres of neighbouring cells.
    pub fn route_path(self, cells: &[Cell]) -> Path {
        let mut pen = Pen::default();
        for step in cells.windows(2) {
            let from = self.centre(step[0]);
            let to = self.centre(step[1]);
            match self.gap_to_aim_for(step[0], step[1]) {
                Some(gap) => {
                    pen.line(from, gap);
                    pen.line(gap, to);
                }
                None => pen.stroke(self.maze.grid().stroke(from, to)),
            }
        }
        pen.finish()
    }

    /// Cells on either side of a curved or a smoothed wall are often not in line with its gap.
    fn gap_to_aim_for(self, cell: Cell, neighbour: Cell) -> Option<Point> {
        let mut gap = None;
        self.for_each_stroke(cell, |side, beyond| {
            let is_askew = self.smoothed.is_some() || side.bend != Bend::Straight;
            if is_askew && matches!(beyond, Beyond::Neighbour(link) if link.to == neighbour) {
                gap.get_or_insert(side.middle());
            }
        });
        gap
    }
}
