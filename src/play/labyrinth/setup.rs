//! What stays the same in a labyrinth from one try to the next.

use std::cell::OnceCell;
use std::rc::Rc;

use super::extras::Extras;
use super::items::ItemLayout;
use super::par::Explorers;
use super::ways::{Guide, LabyrinthTiles};
use crate::gradual::{Pace, at_once};
use crate::maze::{Cell, Maze};

pub(crate) struct LabyrinthSetup {
    pub(super) tiles: LabyrinthTiles,
    pub(super) extras: Extras,
    pub(super) items: ItemLayout,
    /// A guide to each key and then one to the exit, each made when it is first needed.
    guides: [OnceCell<Guide>; Extras::MOST_KEYS + 1],
    /// Par is worked out only when the game ends.
    par: OnceCell<usize>,
}

/// The maze and the extras decide all the rest.
impl PartialEq for LabyrinthSetup {
    fn eq(&self, other: &Self) -> bool {
        self.tiles.maze() == other.tiles.maze() && self.extras == other.extras
    }
}

impl LabyrinthSetup {
    /// The maze must be of squares.
    pub async fn lay_out(maze: Rc<Maze>, extras: Extras, pace: &Pace) -> Self {
        let tiles = LabyrinthTiles::new(maze);
        let items = ItemLayout::hide(&tiles, extras, pace).await;
        Self { tiles, extras, items, guides: Default::default(), par: OnceCell::new() }
    }

    /// Works out gradually what the ending would otherwise work out at once.
    pub async fn prepare_ending(&self, pace: &Pace) {
        let legs = self.items.keys.len() + 1;
        for held in 0..legs {
            pace.pause("Finding the shortest way", held, legs).await;
            self.guide(held);
        }
        if self.par.get().is_none() {
            _ = self.par.set(self.explorers().par(pace).await);
        }
    }

    pub(super) fn par(&self) -> usize {
        *self.par.get_or_init(|| at_once(async |pace| self.explorers().par(pace).await))
    }

    /// The guide for a player with `held` keys. It leads to the next key, or after the last, to the
    /// exit.
    pub(super) fn guide(&self, held: usize) -> &Guide {
        let goal = self.items.keys.get(held).copied().unwrap_or(self.tiles.maze().finish());
        self.guides[held]
            .get_or_init(|| Guide::new(&self.tiles, goal, self.items.gates_locked_with(held)))
    }

    /// The cells of the shortest win, from the start to each key in turn and then to the exit.
    pub(super) fn legs(&self) -> impl Iterator<Item = Vec<Cell>> {
        let starts = [self.tiles.maze().start()].into_iter().chain(self.items.keys.iter().copied());
        starts.enumerate().map(|(held, from)| self.guide(held).route(from))
    }

    fn explorers(&self) -> Explorers<'_> {
        Explorers { tiles: &self.tiles, items: &self.items, has_lantern: self.extras.has_lantern }
    }
}
