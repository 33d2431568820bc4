//! What a walk is measured against: the shortest way, and par.

use super::Labyrinth;
use super::par::Course;
use crate::maze::Cell;
use crate::play::Stars;

impl Labyrinth {
    /// The cells of the shortest win, from the start to each key in turn and then to the exit.
    pub(super) fn legs(&self) -> impl Iterator<Item = Vec<Cell>> {
        let starts = [self.maze().start()].into_iter().chain(self.hoard.keys.iter().copied());
        starts.enumerate().map(|(held, from)| self.guide(held).route(from))
    }

    pub fn fewest_steps(&self) -> usize {
        self.legs().map(|leg| 2 * (leg.len() - 1)).sum()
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
