//! What gets onto the map: the eight tiles around the player, and what a lantern lights.

use super::Labyrinth;
use super::extras::Thing;
use crate::draw::{Direction, point};
use crate::maze::Tile;

impl Labyrinth {
    pub(super) fn look_around(&mut self) {
        self.trodden.insert(self.player());
        for index in 0..9 {
            self.seen.insert(self.player() + point(index % 3 - 1, index / 3 - 1));
        }
        if self.course.extras.has_lantern {
            Direction::ALL.into_iter().for_each(|way| self.shine(way));
        }
    }

    /// Lights a straight corridor and its sides, as far as a wall or a gate.
    fn shine(&mut self, way: Direction) {
        let aside = point(way.offset().y, way.offset().x);
        let mut tile = self.player();
        loop {
            tile = tile + way.offset();
            [tile - aside, tile, tile + aside].into_iter().for_each(|lit| self.seen.insert(lit));
            if self.stops_light(tile) {
                return;
            }
            self.work += 1;
        }
    }

    fn stops_light(&self, tile: Tile) -> bool {
        !self.is_floor(tile) || matches!(self.course.hoard.first_at(tile), Some(Thing::Gate(_)))
    }
}
