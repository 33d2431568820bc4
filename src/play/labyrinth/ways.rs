//! Finding the way from tile to tile: to a place that was tapped, or to the next key or the exit.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;
use std::iter::successors;
use std::rc::Rc;

use fnv::FnvHashMap;

use crate::draw::{Direction, Point, point};
use crate::maze::{Cell, Distances, Maze, Passages, Tile, Tiles};

const HINT_TILES: usize = 6;

/// A labyrinth's maze as tiles, with the routes between them.
pub(super) struct LabyrinthTiles(Tiles<Rc<Maze>>);

impl LabyrinthTiles {
    pub fn new(maze: Rc<Maze>) -> Self {
        Self(Tiles::new(maze))
    }

    pub fn maze(&self) -> &Rc<Maze> {
        &self.0.maze
    }

    /// The number of columns and rows of tiles.
    pub fn extent(&self) -> Point {
        self.0.extent
    }

    pub fn is_floor(&self, tile: Tile) -> bool {
        self.0.is_floor(tile)
    }

    /// The tile that a cell stands on.
    pub fn of_cell(&self, cell: Cell) -> Tile {
        let cell = self.maze().grid().uncut(cell) as i32;
        let width = self.extent().x / 2;
        point(2 * (cell % width) + 1, 2 * (cell / width) + 1)
    }

    /// The cell at a floor tile. For a doorway, it is the cell above or to the left.
    pub fn floor_cell(&self, floor: Tile) -> Cell {
        self.0.cell(floor).expect("floor is within the outline")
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
        if !self.maze().has_loops() {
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

    /// The tiles stepped on along the maze's tree between two floor tiles, without `from` but with
    /// `to`.
    pub fn route(&self, from: Tile, to: Tile) -> Vec<Tile> {
        let mut tiles = vec![from];
        let mut step = |tile: Tile| match tiles[..] {
            [.., last] if last == tile => {}
            // Starting or ending in a doorway, the route by cells can go a tile too far.
            [.., before, _] if before == tile => tiles.truncate(tiles.len() - 1),
            _ => tiles.push(tile),
        };
        let mut previous = self.of_cell(self.floor_cell(from));
        for cell in self.maze().route(self.floor_cell(from), self.floor_cell(to)) {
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

/// Knows the shortest way to one goal, a key or the exit, from anywhere.
pub(super) struct Guide {
    /// The maze's passages, without those that have a locked gate.
    passages: Passages,
    /// Each cell's distance from the goal.
    distances: Distances,
}

impl Guide {
    pub fn new(tiles: &LabyrinthTiles, goal: Cell, locked: impl Iterator<Item = Tile>) -> Self {
        let mut passages = tiles.maze().ways().clone();
        for gate in locked {
            passages.open.remove(tiles.0.edge(gate));
        }
        Self { distances: passages.distances_from(goal), passages }
    }

    /// The cells on the way to the goal, including both ends.
    pub fn route(&self, from: Cell) -> Vec<Cell> {
        self.passages.route_to_origin(&self.distances, from).collect()
    }

    /// The first few tiles on the way to the goal.
    pub fn hint(&self, tiles: &LabyrinthTiles, from: Tile) -> Vec<Tile> {
        let onward = |&tile: &Tile| {
            let mut neighbours = tiles.open_ways(tile).map(|way| tile + way.offset());
            neighbours
                .find(|&next| self.moves_to_goal(tiles, next) < self.moves_to_goal(tiles, tile))
        };
        successors(Some(from), onward).skip(1).take(HINT_TILES).collect()
    }

    fn moves_to_goal(&self, tiles: &LabyrinthTiles, tile: Tile) -> usize {
        let from_cell = |cell| self.distances.to(cell).map_or(usize::MAX, |steps| 2 * steps);
        if tile.x % 2 == tile.y % 2 {
            return from_cell(tiles.floor_cell(tile));
        }
        let [a, b] = self.passages.grid.ends(tiles.0.edge(tile));
        from_cell(a).min(from_cell(b)).saturating_add(1)
    }
}
