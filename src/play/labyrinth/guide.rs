//! The shortest way to a key or the exit, from anywhere.

use std::iter::successors;
use std::rc::Rc;

use crate::maze::{Cell, Distances, Maze, Passages, Tile, Tiles};

const HINT_TILES: usize = 6;

pub(super) struct Guide {
    /// Those that can be used: none has a locked gate.
    passages: Passages,
    /// From the goal.
    distances: Distances,
}

impl Guide {
    pub fn new(tiles: &Tiles<Rc<Maze>>, goal: Cell, locked: impl Iterator<Item = Tile>) -> Self {
        let mut passages = tiles.maze.ways().clone();
        locked.for_each(|gate| passages.open.remove(tiles.edge(gate)));
        Self { distances: passages.distances_from(goal), passages }
    }

    /// The cells to the goal, with both ends.
    pub fn route(&self, from: Cell) -> Vec<Cell> {
        self.passages.downhill(&self.distances, from).collect()
    }

    pub fn hint(&self, tiles: &Tiles<Rc<Maze>>, from: Tile) -> Vec<Tile> {
        let onward = |&tile: &Tile| {
            let mut neighbours = tiles.open_ways(tile).map(|way| tile + way.offset());
            neighbours.find(|&next| self.moves_from(tiles, next) < self.moves_from(tiles, tile))
        };
        successors(Some(from), onward).skip(1).take(HINT_TILES).collect()
    }

    fn moves_from(&self, tiles: &Tiles<Rc<Maze>>, tile: Tile) -> usize {
        let from_cell = |cell| self.distances.to(cell).map_or(usize::MAX, |steps| 2 * steps);
        if tile.x % 2 == tile.y % 2 {
            return from_cell(tiles.floor_cell(tile));
        }
        let [a, b] = self.passages.grid.ends(tiles.edge(tile));
        from_cell(a).min(from_cell(b)).saturating_add(1)
    }
}
