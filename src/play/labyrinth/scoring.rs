//! What a walk is measured against: the shortest way, and par.

use super::Labyrinth;
use super::par::Course;
use crate::maze::Cell;
use crate::play::Stars;

impl Labyrinth {
    /// Where any win must go, in order: the start, each key and the exit.
    pub(super) fn stops(&self) -> Vec<Cell> {
        [&[self.maze().start()], &self.hoard.keys[..], &[self.maze().finish()]].concat()
    }

    pub fn fewest_steps(&self) -> usize {
        let length = |leg: &[Cell]| 2 * (self.maze().route(leg[0], leg[1]).len() - 1);
        self.stops().windows(2).map(length).sum()
    }

    pub fn par(&self) -> usize {
        let (tiles, hoard, has_lantern) = (&self.tiles, &self.hoard, self.extras.has_lantern);
        *self.par.get_or_init(|| Course { tiles, hoard, has_lantern }.par())
    }

    /// Undone moves count against par, or exploring would be free.
    pub(super) fn steps_walked(&self) -> usize {
        self.steps() + self.steps_undone
    }

    pub(super) fn gems_left(&self) -> usize {
        self.hoard.gems - self.now.pouch.gems()
    }

    pub(super) fn earned_stars(&self) -> Stars {
        Stars::after([
            self.steps_walked() > self.par(),
            self.steps_walked() > 2 * self.par(),
            self.gems_left() > 0,
            self.hints_taken > 0,
        ])
    }
}
