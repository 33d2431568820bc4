//! A game on a page: played and saved, or watched from a replay link. Every game uses this.

mod autosave;
#[cfg(test)]
mod tests;

use super::link::replay_address;
use super::playback::Seek;
use super::{Device, Notice};
use crate::english::count;
use crate::play::{Coded, Game, Tape, replay};
use autosave::Autosave;

pub(crate) struct Session<G: Game> {
    game: G,
    address: String,
    mode: Mode,
    last: Option<Result<G::Move, G::Refusal>>,
    beat: usize,
    notice: Option<Notice>,
}

enum Mode {
    Playing(Autosave),
    /// A replay has no autosave, so it cannot touch the viewer's own game.
    Watching {
        codes: Vec<u32>,
        position: usize,
    },
    BrokenReplay,
}

impl<G: Game> Session<G> {
    /// Resumes the puzzle's saved game, or with a `tape`, shows that from its start.
    pub fn open(mut game: G, address: String, tape: Option<&str>, device: Device) -> Self {
        let mode = match tape.map(|tape| Tape::read(&address, tape)) {
            None => Mode::Playing(Autosave::new(&address, device)),
            Some(Some((_, codes))) if replay(&mut game, &codes) => {
                Mode::Watching { codes, position: 0 }
            }
            Some(_) => Mode::BrokenReplay,
        };
        game.restart();
        let mut session = Self { game, address, mode, last: None, beat: 0, notice: None };
        session.catch_up();
        session
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// The puzzle's, without a replay.
    pub fn address(&self) -> &str {
        &self.address
    }

    /// The latest move, or why it was refused.
    pub fn last(&self) -> Option<Result<G::Move, G::Refusal>> {
        self.last
    }

    /// Counts moves and refusals, so that each can start its animation afresh.
    pub fn beat(&self) -> usize {
        self.beat
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    /// Plays moves until one is refused, and saves.
    pub fn play(&mut self, moves: &[G::Move]) {
        self.catch_up();
        let Mode::Playing(autosave) = &mut self.mode else { return };
        let mut has_moved = false;
        for &next in moves {
            let outcome = self.game.play(next);
            self.last = Some(outcome.map(|()| next));
            self.beat += 1;
            if outcome.is_err() {
                break;
            }
            autosave.record(next.code());
            has_moved = true;
        }
        if has_moved {
            self.save();
        }
    }

    pub fn restart(&mut self) {
        self.catch_up();
        let Mode::Playing(autosave) = &mut self.mode else { return };
        autosave.start_again(self.game.standing());
        self.game.restart();
        self.last = None;
        self.save();
    }

    pub fn can_undo_restart(&self) -> bool {
        self.autosave().is_some_and(Autosave::can_bring_back)
    }

    pub fn undo_restart(&mut self) {
        self.catch_up();
        let Mode::Playing(autosave) = &mut self.mode else { return };
        if let Some(codes) = autosave.bring_back() {
            replay(&mut self.game, &codes);
            self.save();
        }
    }

    /// Takes up whatever another tab has saved.
    pub fn catch_up(&mut self) {
        let Mode::Playing(autosave) = &mut self.mode else { return };
        match autosave.news() {
            Ok(None) => {}
            Ok(Some(codes)) => {
                self.last = None;
                self.game.restart();
                if !replay(&mut self.game, &codes) {
                    self.game.restart();
                    self.notice = Some(autosave.reject_moves());
                }
            }
            Err(notice) => self.notice = Some(notice),
        }
    }

    fn save(&mut self) {
        if let Mode::Playing(autosave) = &mut self.mode
            && let Err(notice) = autosave.save(self.game.standing())
        {
            self.notice = Some(notice);
        }
    }

    fn autosave(&self) -> Option<&Autosave> {
        match &self.mode {
            Mode::Playing(autosave) => Some(autosave),
            _ => None,
        }
    }

    /// The best score that the player has had in this puzzle.
    pub fn best(&self) -> Option<usize> {
        self.autosave()?.best()
    }

    /// Empty if there is no best. `noun` is what the score counts.
    pub fn best_sentence(&self, noun: &str) -> String {
        self.best()
            .map(|best| format!(" Your best here: {}.", count(best, noun)))
            .unwrap_or_default()
    }

    /// The link that shows the player's moves so far.
    pub fn replay_address(&self) -> Option<String> {
        Some(replay_address(&self.address, &self.autosave()?.tape().written()))
    }

    pub fn is_replay(&self) -> bool {
        self.autosave().is_none()
    }

    pub fn is_broken_replay(&self) -> bool {
        matches!(self.mode, Mode::BrokenReplay)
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
        replay(&mut self.game, &codes[*position..target]);
        *position = target;
        self.last = codes[..target].last().map(|&code| Ok(G::Move::from_code(code)));
        self.beat = target;
    }
}
