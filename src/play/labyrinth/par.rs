//! Par: the moves that a sensible explorer needs, seeing only what the player sees.
//!
//! The explorer forgets nothing, tries the ways that the compass favours first, and tosses a coin
//! between equals. It comes back to a gate with its key, and to the exit with every gem.

use std::iter::successors;

use fixedbitset::FixedBitSet;

use super::extras::Pouch;
use super::items::ItemLayout;
use super::ways::LabyrinthTiles;
use crate::gradual::Pace;
use crate::maze::{Cell, Tile};
use crate::seed::Stream;

/// Par is an average, so that one lucky explorer does not set it.
const MOST_EXPLORERS: usize = 32;
/// A large maze gets fewer explorers, so that its ending is not kept waiting.
const CELLS_FOR_ALL_EXPLORERS: usize = 100_000;

pub(super) struct Explorers<'a> {
    pub tiles: &'a LabyrinthTiles,
    pub items: &'a ItemLayout,
    pub has_lantern: bool,
}

/// A doorway that has been seen but not yet gone through.
#[derive(Clone, Copy)]
struct Lead {
    from: Cell,
    to: Cell,
}

impl Explorers<'_> {
    pub async fn par(&self, pace: &Pace) -> usize {
        let maze = self.tiles.maze();
        let explorers = (CELLS_FOR_ALL_EXPLORERS / maze.cell_count()).clamp(1, MOST_EXPLORERS);
        let mut coin = maze.spec().seed.stream();
        let mut cells = 0;
        for _ in 0..explorers {
            cells += self.cells_walked(&mut coin, pace).await;
        }
        2 * cells.div_ceil(explorers)
    }

    async fn cells_walked(&self, coin: &mut Stream, pace: &Pace) -> usize {
        let maze = self.tiles.maze();
        let mut here = maze.start();
        let mut walked = 0;
        let mut pouch = Pouch::default();
        // The lead to follow next is the last.
        let mut leads = Vec::new();
        let mut put_off = Vec::new();
        let mut visited = FixedBitSet::with_capacity(maze.cell_count());
        let mut explored = 0;
        while here != maze.finish() {
            pace.step("Working out par", explored, maze.cell_count()).await;
            visited.insert(here);
            explored += 1;
            self.add_leads(&mut leads, here, &visited, coin);
            if let Some(item) = self.items.initially_at(self.tiles.of_cell(here)) {
                pouch.take(item);
                leads.append(&mut put_off);
            }
            let lead = loop {
                let lead = leads.pop().expect("every labyrinth can be won");
                if self.must_wait(lead, pouch) {
                    put_off.push(lead);
                } else if !visited[lead.to] {
                    break lead;
                }
            };
            walked += 1 + self.cells_back(here, lead.from, &mut visited);
            here = lead.to;
        }
        walked
    }

    /// The length of the shortest way between two cells, by way of those that have been visited.
    fn cells_back(&self, from: Cell, to: Cell, visited: &mut FixedBitSet) -> usize {
        if !self.tiles.maze().has_loops() {
            return self.tiles.maze().route(from, to).len() - 1;
        }
        // The search strikes out the cells that it reaches, and puts them back afterwards.
        let mut reached = vec![(from, 0)];
        let mut next = 0;
        visited.remove(from);
        while reached[next].0 != to {
            let (cell, steps) = reached[next];
            for neighbour in self.tiles.maze().neighbours(cell) {
                if visited[neighbour] {
                    visited.remove(neighbour);
                    reached.push((neighbour, steps + 1));
                }
            }
            next += 1;
        }
        visited.extend(reached.iter().map(|&(cell, _)| cell));
        reached[next].1
    }

    /// Adds a cell's new doorways, shuffled, and then sorted so that the most promising is last.
    fn add_leads(
        &self,
        leads: &mut Vec<Lead>,
        from: Cell,
        visited: &FixedBitSet,
        coin: &mut Stream,
    ) {
        let maze = self.tiles.maze();
        let known = leads.len();
        let new = maze.neighbours(from).filter(|&to| !visited[to]).map(|to| Lead { from, to });
        for lead in new.filter(|&lead| !(self.has_lantern && self.looks_empty(lead))) {
            leads.insert(known + coin.below(leads.len() - known + 1), lead);
        }
        let exit = self.tiles.of_cell(maze.finish());
        leads[known..].sort_by_key(|&lead| {
            let [from, to] = [lead.from, lead.to].map(|cell| self.tiles.of_cell(cell));
            (to == exit || self.shows_prize(lead), (to - from).dot(exit - from) > 0.0)
        });
    }

    /// Whether a lead is behind a locked gate, or would end the game with gems left.
    fn must_wait(&self, Lead { from, to }: Lead, pouch: Pouch) -> bool {
        let is_too_soon = to == self.tiles.maze().finish() && pouch.gems() < self.items.gems;
        is_too_soon || self.items.locked_gate(self.tiles.between(from, to), pouch).is_some()
    }

    /// Whether the lantern shows a key, a gem or the exit that way.
    fn shows_prize(&self, lead: Lead) -> bool {
        let exit = self.tiles.of_cell(self.tiles.maze().finish());
        self.has_lantern
            && self
                .lit_cells(lead)
                .any(|tile| tile == exit || self.items.initially_at(tile).is_some())
    }

    /// Whether the lantern shows a dead end with no turning and nothing in it.
    fn looks_empty(&self, lead: Lead) -> bool {
        let cells = self.lit_cells(lead).map(|tile| self.tiles.floor_cell(tile));
        let ways_on: Vec<_> = cells.map(|cell| self.tiles.maze().exits(cell).len() - 1).collect();
        let is_bare =
            matches!(&ways_on[..], [before @ .., 0] if before.iter().all(|&ways| ways == 1));
        is_bare && !self.shows_prize(lead)
    }

    /// The cells straight ahead, as far as a wall or a gate.
    fn lit_cells(&self, Lead { from, to }: Lead) -> impl Iterator<Item = Tile> {
        let step = self.tiles.between(from, to) - self.tiles.of_cell(from);
        let onward = move |&tile: &Tile| {
            let doorway = tile + step;
            let is_clear =
                self.tiles.is_floor(doorway) && self.items.initially_at(doorway).is_none();
            is_clear.then_some(doorway + step)
        };
        successors(Some(self.tiles.of_cell(from)), onward).skip(1)
    }
}
