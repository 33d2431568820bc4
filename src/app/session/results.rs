//! What a session can say of how it went.

use super::Session;
use crate::app::link::replay_address;
use crate::english::count;
use crate::play::{Foreknowledge, Game};

impl<G: Game> Session<G> {
    /// `None` in a replay, whose link does not tell.
    pub fn knew(&self) -> Option<Foreknowledge> {
        Some(self.autosave()?.knew())
    }

    /// The best score that the player has had in this puzzle.
    pub fn best(&self) -> Option<usize> {
        self.autosave()?.best()
    }

    /// Empty if there is nothing to say. `noun` is what the score counts.
    pub fn best_sentence(&self, noun: &str) -> String {
        match self.best() {
            _ if self.knew() == Some(Foreknowledge::Shown) && self.stars().is_some() => {
                " You had seen the answer, so this earns one star and sets no best.".to_owned()
            }
            Some(best) => format!(" Your best here: {}.", count(best, noun)),
            None => String::new(),
        }
    }

    /// Puts in front of a game's own words what only the session knows.
    pub fn announce(&self, said: String) -> String {
        if self.is_earlier_win { format!("This is your earlier win. {said}") } else { said }
    }

    /// A level has a name of its own.
    pub fn name_or(&self, kind: &'static str) -> &'static str {
        self.occasion().level().map_or(kind, |level| level.name())
    }

    /// The link that shows the player's moves so far, if there are any.
    pub fn replay_address(&self) -> Option<String> {
        let tape = &self.autosave()?.tape;
        (!tape.is_empty()).then(|| replay_address(&self.address, &tape.written()))
    }
}
