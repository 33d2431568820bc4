//! Par: the moves that a sensible explorer needs, seeing only what the player sees.
//!
//! The explorer forgets nothing, tries the ways that the compass favours first, and tosses a coin
//! between equals. It comes back to a gate with its key, and to the exit with every gem.

use std::iter::successors;
use std::rc::Rc;

use super::extras::Pouch;
use super::hoard::Hoard;
use crate::maze::{Cell, Maze, Tile, Tiles};
use crate::seed::Stream;

/// Par is an average, so that one lucky explorer does not set it.
const MOST_EXPLORERS: usize = 32;
/// A large maze gets fewer explorers, so that its ending is not kept waiting.
const CELLS_FOR_ALL_EXPLORERS: usize = 100_000;

pub(super) struct Course<'a> {
    pub tiles: &'a Tiles<Rc<Maze>>,
    pub hoard: &'a Hoard,
    pub has_lantern: bool,
}

/// A doorway that has been seen but not yet gone through.
#[derive(Clone, Copy)]
struct Lead {
    from: Cell,
    to: Cell,
}

impl Course<'_> {
    pub fn par(&self) -> usize {
        let maze = &self.tiles.maze;
        let explorers = (CELLS_FOR_ALL_EXPLORERS / maze.cell_count()).clamp(1, MOST_EXPLORERS);
        let mut coin = maze.spec().seed.stream();
        let cells: usize = (0..explorers).map(|_| self.cells_walked(&mut coin)).sum();
        2 * cells.div_ceil(explorers)
    }

    fn cells_walked(&self, coin: &mut Stream) -> usize {
        let maze = &self.tiles.maze;
        let (mut here, mut walked, mut pouch) = (maze.start(), 0, Pouch::default());
        // The next to follow is last.
        let (mut leads, mut put_off) = (Vec::new(), Vec::new());
        while here != maze.finish() {
            self.add_leads(&mut leads, here, coin);
            if let Some(thing) = self.hoard.first_at(self.tiles.of_cell(here)) {
                pouch.take(thing);
                leads.append(&mut put_off);
            }
            let lead = loop {
                let lead = leads.pop().expect("every labyrinth can be won");
                if !self.must_wait(lead, pouch) {
                    break lead;
                }
                put_off.push(lead);
            };
            walked += if lead.from == here { 1 } else { maze.route(here, lead.from).len() };
            here = lead.to;
        }
        walked
    }

    fn add_leads(&self, leads: &mut Vec<Lead>, from: Cell, coin: &mut Stream) {
        let (maze, known) = (&self.tiles.maze, leads.len());
        let new = maze.deeper(from).map(|to| Lead { from, to });
        for lead in new.filter(|&lead| !(self.has_lantern && self.looks_barren(lead))) {
            leads.insert(known + coin.below(leads.len() - known + 1), lead);
        }
        let exit = self.tiles.of_cell(maze.finish());
        leads[known..].sort_by_key(|&lead| {
            let [from, to] = [lead.from, lead.to].map(|cell| self.tiles.of_cell(cell));
            (to == exit || self.shows_prize(lead), (to - from).dot(exit - from) > 0.0)
        });
    }

    fn must_wait(&self, Lead { from, to }: Lead, pouch: Pouch) -> bool {
        let is_too_soon = to == self.tiles.maze.finish() && pouch.gems() < self.hoard.gems;
        is_too_soon || self.hoard.locked_gate(self.tiles.between(from, to), pouch).is_some()
    }

    /// Whether the lantern shows a key, a gem or the exit that way.
    fn shows_prize(&self, lead: Lead) -> bool {
        let exit = self.tiles.of_cell(self.tiles.maze.finish());
        self.has_lantern
            && self.lit_cells(lead).any(|tile| tile == exit || self.hoard.first_at(tile).is_some())
    }

    /// Whether the lantern shows a dead end with no turning and nothing in it.
    fn looks_barren(&self, lead: Lead) -> bool {
        let cells = self.lit_cells(lead).map(|tile| self.tiles.cell(tile));
        let ways_on: Vec<_> = cells.map(|cell| self.tiles.maze.deeper(cell).count()).collect();
        let is_bare =
            matches!(&ways_on[..], [before @ .., 0] if before.iter().all(|&ways| ways == 1));
        is_bare && !self.shows_prize(lead)
    }

    /// The cells straight ahead, as far as a wall or a gate.
    fn lit_cells(&self, Lead { from, to }: Lead) -> impl Iterator<Item = Tile> {
        let step = self.tiles.between(from, to) - self.tiles.of_cell(from);
        let onward = move |&tile: &Tile| {
            let doorway = tile + step;
            let is_clear = self.tiles.is_floor(doorway) && self.hoard.first_at(doorway).is_none();
            is_clear.then_some(doorway + step)
        };
        successors(Some(self.tiles.of_cell(from)), onward).skip(1)
    }
}
