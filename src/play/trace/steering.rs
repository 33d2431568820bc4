//! Turning a finger's drag or a key's direction into moves.

use super::{Trace, TraceMove};
use crate::draw::{Point, point};
use crate::maze::Cell;
use crate::maze::shape::CELL;

/// The eight ways that a key can point, with their names.
const COMPASS: [(Point, &str); 8] = [
    (point(0, -1), "up"),
    (point(1, 0), "right"),
    (point(0, 1), "down"),
    (point(-1, 0), "left"),
    (point(1, -1), "up-right"),
    (point(1, 1), "down-right"),
    (point(-1, 1), "down-left"),
    (point(-1, -1), "up-left"),
];

/// A finger cuts corners, so the line follows it to any cell within this many steps.
const SLACK: usize = 3;
/// A flick skips further, but never so far that it solves the maze for the player.
const LONGEST_SKIP: usize = 10;
/// A key takes a way that is up to about 60 degrees off.
const LEAST_ALIGNMENT: i32 = 45;

impl Trace {
    /// The moves that follow a drag between two points.
    pub fn follow(&self, from: Point, to: Point) -> Vec<TraceMove> {
        let geometry = self.maze.geometry();
        let distance = (to - from).length() as usize;
        let samples = distance * 4 / CELL as usize + 1;
        let mut head = self.head();
        let mut moves = Vec::new();
        for sample in 1..=samples {
            let under = geometry.cell_at(from.towards(to, sample as f64 / samples as f64));
            if let Some(under) = under
                && let Some(way) = self.way(head, under, SLACK)
            {
                moves.extend(way);
                head = under;
            }
        }
        // If the straight way crossed walls, the finger may have rounded bends between two reports.
        let skip = (1 + 2 * distance / CELL as usize).clamp(SLACK, LONGEST_SKIP);
        let began_at_head = (self.head_place() - from).length() < f64::from(CELL);
        if began_at_head
            && let Some(goal) = geometry.cell_at(to)
            && let Some(way) = self.way(self.head(), goal, skip)
        {
            return way;
        }
        moves
    }

    /// The shortest way between two cells, if it has at most `most` steps.
    fn way(&self, from: Cell, goal: Cell, most: usize) -> Option<Vec<TraceMove>> {
        let mut moves = Vec::new();
        (0..=most).any(|steps| self.search(from, from, goal, steps, &mut moves)).then_some(moves)
    }

    /// Appends the way from `cell` to `goal`, if there is one of at most `steps` steps.
    fn search(
        &self,
        behind: Cell,
        cell: Cell,
        goal: Cell,
        steps: usize,
        moves: &mut Vec<TraceMove>,
    ) -> bool {
        if cell == goal || steps == 0 {
            return cell == goal;
        }
        for (cross, next) in self.ways_out(cell).filter(|&(_, next)| next != behind) {
            moves.push(cross);
            if self.search(cell, next, goal, steps - 1, moves) {
                return true;
            }
            moves.pop();
        }
        false
    }

    fn ways_out(&self, cell: Cell) -> impl Iterator<Item = (TraceMove, Cell)> {
        let sides = self.maze.grid().across(cell).into_iter().enumerate();
        sides.filter_map(|(side, link)| {
            Some((TraceMove::Cross(side), link.filter(|link| self.maze.is_open(link.edge))?.to))
        })
    }

    /// The open way that lies most nearly in a direction. Of two equals, it prefers the one that
    /// does not go back.
    pub fn toward(&self, direction: Point) -> Option<TraceMove> {
        let score = |next| self.alignment(direction, next);
        let ways = self.ways_out(self.head()).filter(|&(_, next)| score(next) > LEAST_ALIGNMENT);
        ways.max_by_key(|&(_, next)| (score(next), Some(next) != self.behind()))
            .map(|(cross, _)| cross)
    }

    /// How nearly a cell lies in a direction from the line's head, from -100 to 100.
    fn alignment(&self, direction: Point, cell: Cell) -> i32 {
        // The keys keep to the grid, however the cells are drawn.
        let grid = self.maze.grid();
        (100.0 * direction.alignment(grid.centre(cell) - grid.centre(self.head()))) as i32
    }

    /// The name of the key that best leads out by each open way.
    pub(super) fn open_ways(&self) -> Vec<&'static str> {
        let name = |(cross, next): (TraceMove, Cell)| {
            let keys =
                COMPASS.into_iter().filter(|&(direction, _)| self.toward(direction) == Some(cross));
            keys.max_by_key(|&(direction, _)| self.alignment(direction, next))
        };
        self.ways_out(self.head()).filter_map(name).map(|(_, name)| name).collect()
    }

    /// The moves that retract the line until it has `length` cells.
    pub fn retract_to(&self, length: usize) -> Vec<TraceMove> {
        let pairs = self.line[length.max(1) - 1..].windows(2).rev();
        pairs
            .filter_map(|pair| self.ways_out(pair[1]).find(|&(_, next)| next == pair[0]))
            .map(|(cross, _)| cross)
            .collect()
    }
}
