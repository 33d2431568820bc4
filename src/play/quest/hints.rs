//! Hints, which tell more with each press.

use super::Quest;
use crate::graph::{Step, Vertex};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hint {
    Nudge,
    /// An empty room that the cheapest way passes through.
    ShortCut(Vertex),
    Door(Step),
}

impl Quest {
    /// All that there is to tell before the next purchase, the gentlest first.
    pub(super) fn hints(&self) -> Vec<Hint> {
        let short_cut = self.short_cuts_ahead().first().copied().map(Hint::ShortCut);
        let door = self.dungeon.best_door(&self.visited()).map(Hint::Door);
        [Some(Hint::Nudge), short_cut, door].into_iter().flatten().collect()
    }

    /// None helps once the game cannot be won.
    pub(super) fn hint_on_show(&self) -> Option<Hint> {
        let is_wanted = self.hint_presses > 0 && self.first_fatal().is_none();
        is_wanted.then(|| self.hints().into_iter().take(self.hint_presses).next_back())?
    }

    pub fn hinted_door(&self) -> Option<Step> {
        if let Hint::Door(door) = self.hint_on_show()? { Some(door) } else { None }
    }

    pub fn hinted_room(&self) -> Option<Vertex> {
        if let Hint::ShortCut(room) = self.hint_on_show()? { Some(room) } else { None }
    }

    /// In the order in which Prim's rule comes to them.
    pub(super) fn short_cuts_ahead(&self) -> Vec<Vertex> {
        let rooms = self.dungeon.finish(&self.visited()).into_iter().map(|door| door.to);
        rooms.filter(|&room| !self.dungeon.has_orb(room)).collect()
    }
}
