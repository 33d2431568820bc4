//! A session that shows someone's moves.

use super::{Mode, Session};
use crate::app::playback::Seek;
use crate::play::{Coded, Game, Unplayable, replay};

impl<G: Game> Session<G> {
    pub fn is_replay(&self) -> bool {
        self.autosave().is_none()
    }

    /// Why the replay cannot be shown.
    pub fn replay_fault(&self) -> Option<Unplayable> {
        match self.mode {
            Mode::BrokenReplay(why) => Some(why),
            _ => None,
        }
    }

    /// How many of a replay's moves have been shown, and how many there are.
    pub fn replay_progress(&self) -> Option<(usize, usize)> {
        match &self.mode {
            Mode::Watching { codes, position } => Some((*position, codes.len())),
            _ => None,
        }
    }

    pub fn seek(&mut self, seek: Seek) {
        let Mode::Watching { codes, position } = &mut self.mode else { return };
        let target = seek.target(*position, codes.len());
        if target < *position {
            self.game.restart();
            *position = 0;
        }
        replay(&mut self.game, &codes[*position..target]).expect("it played when it was opened");
        *position = target;
        self.last = codes[..target].last().map(|&code| Ok(G::Move::from_code(code)));
        self.beat = target;
    }
}
