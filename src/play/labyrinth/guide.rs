//! The way on towards a key or the exit, a few tiles at a time, whatever the size of the maze.

use std::iter::successors;
use std::rc::Rc;

use fixedbitset::FixedBitSet;

use crate::maze::{Cell, Maze, Tile, Tiles};

const HINT_TILES: usize = 6;

pub(super) struct Guide {
    /// The cells from the start to the goal.
    solution: FixedBitSet,
}

impl Guide {
    pub fn new(maze: &Maze, goal: Cell) -> Self {
        let mut solution = FixedBitSet::with_capacity(maze.cell_count());
        solution.extend(maze.route(maze.start(), goal));
        Self { solution }
    }

    pub fn hint(&self, tiles: &Tiles<Rc<Maze>>, from: Tile) -> Vec<Tile> {
        let cells = successors(Some(tiles.cell(from)), |&cell| self.onward(&tiles.maze, cell));
        let far_enough = cells.take(HINT_TILES).last().map_or(from, |cell| tiles.of_cell(cell));
        let mut ahead = tiles.route(from, far_enough);
        ahead.truncate(HINT_TILES);
        ahead
    }

    /// On the solution, the way leads away from the start. Off it, the way leads back.
    fn onward(&self, maze: &Maze, cell: Cell) -> Option<Cell> {
        let is_onward = |&next: &Cell| {
            let is_deeper = maze.distance(next) > maze.distance(cell);
            if self.solution[cell] { is_deeper && self.solution[next] } else { !is_deeper }
        };
        maze.exits(cell).iter().map(|link| link.to).find(is_onward)
    }
}
