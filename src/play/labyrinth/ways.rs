//! Finding the way from tile to tile.
//! MERGED: The shortest way to a key or the exit, from anywhere.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::iter::successors;
use std::rc::Rc;

use fnv::FnvHashMap;

use crate::draw::{Direction, point};
use crate::maze::{Cell, Distances, Maze, Passages, Tile, Tiles};

const HINT_TILES: usize = 6;

impl Tiles<Rc<Maze>> {
    pub fn of_cell(&self, cell: Cell) -> Tile {
        let cell = self.maze.grid().uncut(cell) as i32;
        let width = self.extent.x / 2;
        point(2 * (cell % width) + 1, 2 * (cell / width) + 1)
    }

    /// For a doorway, the cell above it or to its left.
    pub fn floor_cell(&self, floor: Tile) -> Cell {
        self.cell(floor).expect("floor is within the outline")
    }

    /// The doorway between two neighbouring cells.
    pub fn between(&self, from: Cell, to: Cell) -> Tile {
        self.of_cell(from).towards(self.of_cell(to), 0.5)
    }

    pub fn open_ways(&self, tile: Tile) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(move |way| self.is_floor(tile + way.offset()))
    }

    /// The shortest route by tiles that are `usable`, and how many were searched for it.
    /// Without loops there is only one, which is found with no search.
    pub fn shortest_route(
        &self,
        from: Tile,
        to: Tile,
        usable: impl Fn(Tile) -> bool,
    ) -> Option<(Vec<Tile>, usize)> {
        if !self.maze.has_loops() {
            return Some((self.route(from, to), 0));
        }
        // Searching from the goal leaves each tile knowing its next.
        let mut onward = FnvHashMap::from_iter([(to, None)]);
        let mut waiting = VecDeque::from([to]);
        while !onward.contains_key(&from) {
            let tile = waiting.pop_front()?;
            let neighbours = self.open_ways(tile).map(|way| tile + way.offset());
            for next in neighbours.filter(|&next| usable(next)) {
                if let Entry::Vacant(entry) = onward.entry(next) {
                    entry.insert(Some(tile));
                    waiting.push_back(next);
                }
            }
        }
        Some((successors(onward[&from], |tile| onward[tile]).collect(), onward.len()))
    }

    /// The tiles stepped on along the maze's tree between two floor tiles: not `from`, but `to`.
    pub fn route(&self, from: Tile, to: Tile) -> Vec<Tile> {
        let mut tiles = vec![from];
        let mut step = |tile: Tile| match tiles[..] {
            [.., last] if last == tile => {}
            // Starting or ending in a doorway, the route by cells can go a tile too far.
            [.., before, _] if before == tile => tiles.truncate(tiles.len() - 1),
            _ => tiles.push(tile),
        };
        let mut previous = self.of_cell(self.floor_cell(from));
        for cell in self.maze.route(self.floor_cell(from), self.floor_cell(to)) {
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
