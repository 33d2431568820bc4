//! A square maze as blocks: cell `(x, y)` is tile `(2x + 1, 2y + 1)`, with walls or floor between.

use std::ops::Deref;

use fixedbitset::FixedBitSet;

use crate::geometry::{Point, point};
use crate::maze::{Cell, Maze};

/// A block's column and row. It may lie outside the maze, where all is wall.
pub(crate) type Tile = Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn offset(self) -> Point {
        [point(0, -1), point(1, 0), point(0, 1), point(-1, 0)][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    /// The direction closest to a vector.
    pub fn nearest(Point { x, y }: Point) -> Self {
        match (x.abs() > y.abs(), x > 0, y > 0) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Down,
            (false, _, false) => Self::Up,
        }
    }
}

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

    pub fn of_cell(&self, cell: Cell) -> Tile {
        let width = self.maze.spec().size.width();
        point(2 * (cell % width) as i32 + 1, 2 * (cell / width) as i32 + 1)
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

    pub fn open_ways(&self, tile: Tile) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |way| self.is_floor(tile + way.offset()))
    }

    /// The tiles stepped on between two floor tiles: not `from`, but `to`.
    pub fn route(&self, from: Tile, to: Tile) -> Vec<Tile> {
        let mut tiles = vec![from];
        let mut step = |tile: Tile| match tiles[..] {
            [.., last] if last == tile => {}
            // Starting or ending in a doorway, the route by cells can go a tile too far.
            [.., before, _] if before == tile => tiles.truncate(tiles.len() - 1),
            _ => tiles.push(tile),
        };
        let mut previous = self.of_cell(self.cell(from));
        for cell in self.maze.route(self.cell(from), self.cell(to)) {
            let tile = self.of_cell(cell);
            step(previous.towards(tile, 0.5));
            step(tile);
            previous = tile;
        }
        step(to);
        tiles.remove(0);
        tiles
    }
}

/// A bit for each tile of a maze.
pub(crate) struct TileSet {
    extent: Point,
    bits: FixedBitSet,
}

impl TileSet {
    pub fn new(extent: Point) -> Self {
        Self { extent, bits: FixedBitSet::with_capacity((extent.x * extent.y) as usize) }
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        tile.is_within(self.extent).then(|| (tile.y * self.extent.x + tile.x) as usize)
    }

    pub fn insert(&mut self, tile: Tile) {
        if let Some(index) = self.index(tile) {
            self.bits.insert(index);
        }
    }

    pub fn contains(&self, tile: Tile) -> bool {
        self.index(tile).is_some_and(|index| self.bits.contains(index))
    }

    pub fn clear(&mut self) {
        self.bits.clear();
    }

    pub fn iter(&self) -> impl Iterator<Item = Tile> {
        self.bits
            .ones()
            .map(|index| point(index as i32 % self.extent.x, index as i32 / self.extent.x))
    }
}
