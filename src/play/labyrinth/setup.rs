//! What stays the same in a labyrinth from one try to the next.

use std::cell::OnceCell;
use std::rc::Rc;

use fixedbitset::FixedBitSet;

use super::extras::{Extras, Item};
use super::items::ItemLayout;
use super::ways::{Guide, LabyrinthTiles};
use crate::gradual::Pace;
use crate::maze::{Cell, Maze, Tile};

pub(crate) struct LabyrinthSetup {
    pub(super) tiles: LabyrinthTiles,
    pub(super) extras: Extras,
    pub(super) items: ItemLayout,
    /// A guide to each key and then one to the exit, each made when it is first needed.
    guides: [OnceCell<Guide>; Extras::MOST_KEYS + 1],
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
        Self { tiles, extras, items, guides: Default::default() }
    }

    /// Works out gradually what the ending would otherwise work out at once.
    pub async fn prepare_ending(&self, pace: &Pace) {
        let legs = self.items.keys.len() + 1;
        for held in 0..legs {
            pace.pause("Finding the shortest way", held, legs).await;
            self.guide(held);
        }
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

    pub(super) fn fewest_steps(&self) -> usize {
        self.legs().map(|leg| 2 * (leg.len() - 1)).sum()
    }

    /// The moves of a win that fetches every key and gem as it passes the turning. Only a loop could
    /// make a way shorter than that.
    pub(super) fn fewest_steps_with_gems(&self) -> usize {
        if self.items.gems == 0 {
            return self.fewest_steps();
        }
        let maze = self.tiles.maze();
        let is_to_fetch = |(_, item): &(Tile, Item)| !matches!(item, Item::Gate(_));
        let places = self
            .items
            .everything()
            .filter(is_to_fetch)
            .map(|(tile, _)| self.tiles.floor_cell(tile));
        let solution = maze.solution();
        let mut visited = FixedBitSet::with_capacity(maze.cell_count());
        visited.extend(places.flat_map(|cell| maze.route(maze.start(), cell)));
        visited.extend(solution.iter().copied());
        // A cell is two moves from the next, and one off the solution is also walked back from.
        2 * (solution.len() - 1) + 4 * (visited.count_ones(..) - solution.len())
    }
}
