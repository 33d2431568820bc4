//! A square maze as blocks: cell `(x, y)` is tile `(2x + 1, 2y + 1)`, with walls or floor between.

use std::ops::Deref;

use crate::draw::{Point, point};
use crate::maze::{Cell, Maze};

/// A block's column and row. It may lie outside the maze, where all is wall.
pub(crate) type Tile = Point;

/// Tiles are worked out from the maze as they are needed, and never stored.
pub(crate) struct Tiles<M> {
    pub maze: M,
    /// Columns and rows of tiles.
    pub extent: Point,
}

impl<M: Deref<Target = Maze>> Tiles<M> {
    pub fn new(maze: M) -> Self {
        let size = maze.spec().size;
        Self { extent: point(2 * size.width() as i32 + 1, 2 * size.height() as i32 + 1), maze }
    }

    /// The cell at a floor tile; for a doorway, the cell above it or to its left.
    pub fn cell(&self, tile: Tile) -> Cell {
        ((tile.y - 1) / 2 * (self.extent.x / 2) + (tile.x - 1) / 2) as Cell
    }

    pub fn is_floor(&self, tile: Tile) -> bool {
        (tile - point(1, 1)).is_within(self.extent - point(2, 2))
            && match (tile.x % 2, tile.y % 2) {
                (1, 1) => self.maze.distance(self.cell(tile)).is_some(),
                (0, 1) => self.maze.is_open(2 * self.cell(tile)),
                (1, 0) => self.maze.is_open(2 * self.cell(tile) + 1),
                _ => false,
            }
    }
}
