//! The ends as far as they can be known before carving, and settling them afterwards.

use super::Ends;
use crate::draw::{Direction, Point};
use crate::maze::passages::{Distances, Passages};
use crate::maze::shape::Grid;
use crate::maze::{Cell, MazeSpec};

pub(crate) struct PlannedEnds {
    /// The start and the finish so far. A generator that leaves rock must join these.
    pub ends: [Cell; 2],
    /// The outer wall opens behind the start and ahead of the finish.
    pub heading: Direction,
    refinement: Refinement,
}

/// How the passages change the ends.
enum Refinement {
    /// The ends stay where they are.
    None,
    /// The far end moves to the border cell that is farthest from cell 0.
    AlongBorder,
    /// The finish moves to the farthest of these, which are in ascending order.
    Among(Vec<Cell>),
}

impl PlannedEnds {
    /// Plans the ends by a rule. If the outline is of letters, `reading` is the direction in which
    /// they are read.
    pub fn new(
        rule: Ends,
        spec: &MazeSpec,
        grid: &(dyn Grid + 'static),
        reading: Option<Direction>,
    ) -> Self {
        let Point { x: width, y: height } = grid.bounds().extent;
        let downwards = |ends, refinement| Self { ends, heading: Direction::Down, refinement };
        let first_and_last = grid.start_and_finish(grid.cell_count() - 1);
        match (rule, reading) {
            (Ends::Picked(ends), _) => downwards(ends, Refinement::None),
            (_, Some(heading)) => Self::across(spec, grid, heading),
            (Ends::Opposite, _) if width > height => Self::across(spec, grid, Direction::Right),
            (Ends::Opposite, _) => Self::across(spec, grid, Direction::Down),
            _ if spec.algorithm.leaves_rock() => downwards(first_and_last, Refinement::None),
            _ => downwards(first_and_last, Refinement::AlongBorder),
        }
    }

    /// Plans ends on opposite sides of the grid, so that the route runs along `heading`.
    fn across(spec: &MazeSpec, grid: &(dyn Grid + 'static), heading: Direction) -> Self {
        let border: Vec<_> = grid.border().collect();
        let [near, far] = [-1.0, 1.0].map(|sign| {
            let progress = |&cell: &Cell| (sign * grid.centre(cell).dot(heading.offset())) as i32;
            let most = border.iter().map(progress).max();
            border.iter().copied().filter(|cell| Some(progress(cell)) == most).collect::<Vec<_>>()
        });
        let mut stream = spec.seed.stream();
        let start = near[stream.below(near.len())];
        // Cells in a line across the heading are on both sides at once.
        let far = if near == far { border } else { far };
        let far: Vec<_> = far.into_iter().filter(|&cell| cell != start).collect();
        let ends = [start, far[stream.below(far.len())]];
        Self { ends, heading, refinement: Refinement::Among(far) }
    }

    /// Replaces the planned ends with two that the passages will not change.
    pub fn fix(&mut self, ends: [Cell; 2]) {
        self.ends = ends;
        self.refinement = Refinement::None;
    }

    /// Settles the ends once the passages are known. Returns the distances from the start, and the
    /// finish.
    pub fn settle(&self, passages: &Passages) -> (Distances, Cell) {
        let [start, finish] = self.ends;
        match &self.refinement {
            Refinement::None => (passages.distances_from(start), finish),
            Refinement::Among(far) => {
                let distances = passages.distances_from(start);
                let finish = distances.farthest(|cell| far.binary_search(&cell).is_ok());
                (distances, finish)
            }
            Refinement::AlongBorder => {
                let from_first = passages.distances_from(0);
                let far = from_first.farthest(|cell| passages.grid.is_on_border(cell));
                match passages.grid.start_and_finish(far) {
                    [0, finish] => (from_first, finish),
                    [start, finish] => (passages.distances_from(start), finish),
                }
            }
        }
    }
}
