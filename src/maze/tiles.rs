//! A square maze as blocks: cell `(x, y)` is tile `(2x + 1, 2y + 1)`, with walls or floor between.

use std::ops::Deref;

use crate::Invalid;
use crate::draw::{Point, point};
use crate::graph::Edge;
use crate::maze::{Cell, Maze};

/// A block's column and row. It may lie outside the maze, where all is wall.
pub(crate) type Tile = Point;

/// A maze seen as tiles. They are worked out as they are needed, and never stored.
pub(crate) struct Tiles<M> {
    pub maze: M,
    /// Columns and rows of tiles.
    pub extent: Point,
}

impl<M: Deref<Target = Maze>> Tiles<M> {
    pub fn new(maze: M) -> Self {
        let size = maze.size();
        Self { extent: point(2 * size.width() as i32 + 1, 2 * size.height() as i32 + 1), maze }
    }

    /// The cell at a tile, if it is within the outline; for a doorway, the cell above it or to its left.
    pub fn cell(&self, tile: Tile) -> Option<Cell> {
        self.maze.grid().kept(self.uncut_cell(tile))
    }

    fn uncut_cell(&self, tile: Tile) -> Cell {
        ((tile.y - 1) / 2 * (self.extent.x / 2) + (tile.x - 1) / 2) as Cell
    }

    /// The edge that a doorway is on.
    pub fn edge(&self, doorway: Tile) -> Edge {
        2 * self.uncut_cell(doorway) + doorway.x as usize % 2
    }

    pub fn is_floor(&self, tile: Tile) -> bool {
        self.is_inside(tile)
            && match (tile.x % 2, tile.y % 2) {
                (1, 1) => self.cell(tile).is_some_and(|cell| self.maze.distance(cell).is_some()),
                (0, 1) | (1, 0) => self.maze.is_open(self.edge(tile)),
                _ => false,
            }
    }

    /// Whether a tile is one of the maze's cells, or touches one.
    pub fn is_built(&self, Tile { x, y }: Tile) -> bool {
        let cells = [(x - 1) | 1, x | 1].map(|x| [(y - 1) | 1, y | 1].map(|y| point(x, y)));
        cells.as_flattened().iter().any(|&tile| self.is_inside(tile) && self.cell(tile).is_some())
    }

    fn is_inside(&self, tile: Tile) -> bool {
        (tile - point(1, 1)).is_within(self.extent - point(2, 2))
    }
}

impl Maze {
    /// The maze as a tile map, indexed `[row][column]`, with `true` for wall. It has
    /// `2 * height + 1` rows of `2 * width + 1` tiles, as walls take up tiles too.
    ///
    /// A cell's tile is at twice its [`position`](Self::position). The outer wall is closed, even at
    /// the start and the finish, and all is wall beyond an outline.
    ///
    /// ```
    /// use primrose::maze::{Algorithm, MazeSpec, Shape, Size};
    ///
    /// let size = Size::new(Shape::Square, 4, 3)?;
    /// let maze = MazeSpec { seed: 42.into(), size, algorithm: Algorithm::Prim }.grow();
    /// let tiles = maze.tiles()?;
    ///
    /// let [column, row] = maze.position(maze.start()).map(|cells| (2.0 * cells) as usize);
    /// assert_eq!([column, row], [1, 1]);
    /// let (to_the_right, below) = (tiles[row][column + 1], tiles[row + 1][column]);
    /// assert!(to_the_right && !below);
    /// # Ok::<(), primrose::Invalid>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Unsupported`](crate::ErrorKind::Unsupported), unless the cells are squares.
    pub fn tiles(&self) -> Result<Vec<Vec<bool>>, Invalid> {
        self.spec().size.require_squares("A grid of tiles")?;
        let tiles = Tiles::new(self);
        let row = |y| (0..tiles.extent.x).map(|x| !tiles.is_floor(point(x, y))).collect();
        Ok((0..tiles.extent.y).map(row).collect())
    }
}
