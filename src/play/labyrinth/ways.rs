//! Finding the way from tile to tile.

use std::rc::Rc;

use crate::draw::{Direction, point};
use crate::maze::{Cell, Maze, Tile, Tiles};

impl Tiles<Rc<Maze>> {
    pub fn of_cell(&self, cell: Cell) -> Tile {
        let width = self.maze.spec().size.width();
        point(2 * (cell % width) as i32 + 1, 2 * (cell / width) as i32 + 1)
    }

    /// The doorway between two neighbouring cells.
    pub fn between(&self, from: Cell, to: Cell) -> Tile {
        self.of_cell(from).towards(self.of_cell(to), 0.5)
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
