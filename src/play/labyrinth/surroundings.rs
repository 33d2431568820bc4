//! What the player can see from where they stand.

use strum::VariantArray;

use super::Labyrinth;
use super::extras::{Item, Key};
use crate::draw::{Direction, Frame, Point};
use crate::maze::Tile;

/// The surroundings reach a tile further than is shown, so that a move has something to slide into
/// view.
const REACH: i32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sight {
    Wall,
    Exit,
    /// A key, a gem or a gate that is still locked.
    Thing(Item),
    UnlockedGate(Key),
    Hinted,
    Trodden,
    Floor,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Surroundings {
    /// Five rows of five, with the player in the middle.
    pub tiles: Vec<Sight>,
    /// The ways in which a step can be taken.
    pub open: Vec<Direction>,
    /// The way to the exit, when it is one step away.
    pub way_out: Option<Direction>,
}

/// What there is to find, and how much of it has been found.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Inventory {
    /// Each key, and whether it is held.
    pub keys: Vec<(Key, bool)>,
    pub gems_found: usize,
    pub gems: usize,
    pub has_lantern: bool,
}

impl Labyrinth {
    pub fn inventory(&self) -> Inventory {
        let keys = &Key::VARIANTS[..self.setup.items.keys.len()];
        let pouch = self.now.pouch;
        Inventory {
            keys: keys.iter().map(|&key| (key, pouch.has(Item::Key(key)))).collect(),
            gems_found: pouch.gems(),
            gems: self.setup.items.gems,
            has_lantern: self.setup.extras.has_lantern,
        }
    }

    pub fn surroundings(&self) -> Surroundings {
        let here = self.player();
        let around = Frame::of_point(here).grown(REACH);
        Surroundings {
            tiles: around.points().map(|tile| self.sight(tile)).collect(),
            open: self.open_ways().collect(),
            way_out: Direction::ALL.into_iter().find(|way| here + way.offset() == self.exit()),
        }
    }

    /// Where a rival was after as many steps as the player has walked, counted from the player. It is
    /// `None` unless that tile is in view, so the rival's route gives little away.
    pub fn ghost_of(&self, rival: &Self) -> Option<Point> {
        let so_far = rival.footsteps.get(..self.steps_walked())?;
        let offset = so_far.last().copied().unwrap_or(self.entrance()) - self.player();
        (offset.x.abs().max(offset.y.abs()) <= 1).then_some(offset)
    }

    fn sight(&self, tile: Tile) -> Sight {
        if !self.is_floor(tile) {
            Sight::Wall
        } else if tile == self.exit() {
            Sight::Exit
        } else if let Some(item) = self.setup.items.at(tile, self.now.pouch) {
            Sight::Thing(item)
        } else if let Some(Item::Gate(key)) = self.setup.items.initially_at(tile) {
            Sight::UnlockedGate(key)
        } else if self.hint().contains(&tile) {
            Sight::Hinted
        } else if self.is_trodden(tile) {
            Sight::Trodden
        } else {
            Sight::Floor
        }
    }
}
