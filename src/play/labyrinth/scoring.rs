//! What a walk is measured against: the shortest way, and par.

use super::Labyrinth;
use crate::play::Stars;

impl Labyrinth {
    pub fn fewest_steps(&self) -> usize {
        self.course.legs().map(|leg| 2 * (leg.len() - 1)).sum()
    }

    pub fn par(&self) -> usize {
        self.course.par()
    }

    /// Undone moves count against par, or exploring would be free.
    pub(super) fn steps_walked(&self) -> usize {
        self.steps() + self.steps_undone
    }

    pub(super) fn gems_left(&self) -> usize {
        self.course.hoard.gems - self.now.pouch.gems()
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
