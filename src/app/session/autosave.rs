//! Keeps one game's moves in the store, with its earlier tries.

use crate::app::saves::{GameRecord, SavedGame, Tries, Try, Unreadable, Unsaved, puzzle_of};
use crate::app::{Device, Notice, SaveAlarm};
use crate::play::{Foreknowledge, Standing, Tape, Unplayable};

pub(super) struct Autosave {
    puzzle_address: String,
    device: Device,
    saved: SavedGame,
    pub tape: Tape,
    tries: Tries,
    are_tries_saved: bool,
    /// The store holds something that must be left as it is.
    is_read_only: bool,
    alarm: SaveAlarm,
}

impl Autosave {
    /// A race is kept under its own address, apart from the plain game.
    pub fn new(address: &str, device: Device) -> Self {
        let mut saved = SavedGame::new(address);
        Self {
            puzzle_address: puzzle_of(address).to_owned(),
            tape: Tape::new(puzzle_of(address)),
            tries: saved.load_tries(&*device.store),
            are_tries_saved: true,
            is_read_only: false,
            alarm: SaveAlarm::default(),
            saved,
            device,
        }
    }

    /// Loads the saved game if it has changed since this last looked, and returns its moves.
    pub fn load_if_changed(&mut self) -> Result<Option<Vec<u32>>, Notice> {
        let Some(found) = self.saved.load_if_changed(&*self.device.store) else { return Ok(None) };
        self.is_read_only = found.is_err();
        match found {
            Ok(record) => {
                self.tape = record.tape;
                self.tries = self.saved.load_tries(&*self.device.store);
                Ok(Some(self.tape.codes()))
            }
            Err(Unreadable::Damaged) => Err(self.set_aside(Notice::DamagedSave)),
            Err(Unreadable::Newer) => Err(Notice::NewerSave),
        }
    }

    /// Sets aside a save whose moves could be read but not played.
    pub fn reject_moves(&mut self, why: Unplayable) -> Notice {
        self.tape = Tape::new(&self.puzzle_address);
        self.set_aside(match why {
            Unplayable::Garbled | Unplayable::Unfinished => Notice::DamagedSave,
            Unplayable::TooLong => Notice::OverlongSave,
        })
    }

    fn set_aside(&mut self, notice: Notice) -> Notice {
        self.is_read_only = !self.saved.set_aside(&*self.device.store);
        if self.is_read_only { Notice::CannotSave } else { notice }
    }

    pub fn knew(&self) -> Foreknowledge {
        self.tries.knew
    }

    pub fn set_knew(&mut self, knew: Foreknowledge) {
        self.tries.knew = knew;
        self.are_tries_saved = false;
    }

    /// Owns up to what other games of this puzzle have taught. One who has solved it here has no more
    /// to learn.
    pub fn admit_other_games(&mut self) {
        let elsewhere = self.saved.knew_from_others(&*self.device.store);
        if self.knew() < Foreknowledge::Solved && self.knew() < elsewhere {
            self.set_knew(elsewhere);
        }
    }

    pub fn other_wins(&self) -> Vec<Try> {
        self.saved.other_wins(&*self.device.store)
    }

    /// Files the current try among the earlier ones, unless it has no moves.
    pub fn start_again(&mut self, standing: Standing) {
        if !self.tape.is_empty() {
            self.tries.add(Try { knew: self.knew(), tape: self.tape.written() });
            self.set_knew(standing.teaches(self.knew()));
            self.tape = Tape::new(&self.puzzle_address);
        }
    }

    pub fn has_earlier_try(&self) -> bool {
        !self.tries.earlier.is_empty()
    }

    pub fn take_latest_try(&mut self) -> Option<Try> {
        self.tries.earlier.pop()
    }

    pub fn take_oldest_try(&mut self) -> Option<Try> {
        self.has_earlier_try().then(|| self.tries.earlier.remove(0))
    }

    /// Saves the game, and returns any notice that the player should be given.
    pub fn save(&mut self, standing: Standing) -> Option<Notice> {
        if self.is_read_only {
            return None;
        }
        let outcome = self.write(standing);
        self.alarm.notice_after(outcome, Notice::CannotSave)
    }

    /// The tries go first, so that a restart never replaces the only copy of a game.
    fn write(&mut self, standing: Standing) -> Result<(), Unsaved> {
        let Device { store, clock } = &self.device;
        if !self.are_tries_saved {
            self.tries = self.saved.save_tries(&**store, self.tries.clone())?;
            self.are_tries_saved = true;
        }
        self.saved.save(&**store, GameRecord::new(clock.now(), standing, self.tape.clone()))
    }

    pub fn device(&self) -> &Device {
        &self.device
    }
}
