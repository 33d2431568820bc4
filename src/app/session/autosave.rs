//! Keeps one puzzle's moves in the store, with its earlier tries and the records that they set.

use super::occasion::Occasion;
use crate::app::saves::{self, SavedGame, Tries, Try, Unreadable};
use crate::app::{Device, Notice};
use crate::play::{Foreknowledge, Standing, Tape, Unplayable};

pub(super) struct Autosave {
    address: String,
    device: Device,
    saved: SavedGame,
    pub tape: Tape,
    tries: Tries,
    are_tries_saved: bool,
    /// The store holds something that must be left as it is.
    is_barred: bool,
    has_failed: bool,
}

impl Autosave {
    pub fn new(address: &str, device: Device) -> Self {
        Self {
            address: address.to_owned(),
            saved: SavedGame::new(address.to_owned()),
            tape: Tape::new(address),
            tries: Tries::of(&*device.store, address),
            are_tries_saved: true,
            is_barred: false,
            has_failed: false,
            device,
        }
    }

    /// The saved moves, if they are not those recorded here.
    pub fn news(&mut self) -> Result<Option<Vec<u32>>, Notice> {
        let Some(found) = self.saved.news(&*self.device.store) else { return Ok(None) };
        self.is_barred = found.is_err();
        match found {
            Ok(entry) => {
                self.tape = entry.tape;
                self.tries = Tries::of(&*self.device.store, &self.address);
                Ok(Some(entry.codes))
            }
            Err(Unreadable::Damaged) => Err(self.set_aside(Notice::DamagedSave)),
            Err(Unreadable::Newer) => Err(Notice::NewerSave),
        }
    }

    /// The saved moves could be read, but not played.
    pub fn reject_moves(&mut self, why: Unplayable) -> Notice {
        self.tape = Tape::new(&self.address);
        self.set_aside(match why {
            Unplayable::Garbled => Notice::DamagedSave,
            Unplayable::TooLong => Notice::OverlongSave,
        })
    }

    fn set_aside(&mut self, notice: Notice) -> Notice {
        self.is_barred = !self.saved.set_aside(&*self.device.store);
        if self.is_barred { Notice::CannotSave } else { notice }
    }

    pub fn knew(&self) -> Foreknowledge {
        self.tries.knew
    }

    pub fn set_knew(&mut self, knew: Foreknowledge) {
        self.tries.knew = knew;
        self.are_tries_saved = false;
    }

    pub fn start_again(&mut self, standing: Standing) {
        if !self.tape.is_empty() {
            self.tries.add(Try { knew: self.knew(), tape: self.tape.written() });
            self.set_knew(self.knew().after(standing));
            self.tape = Tape::new(&self.address);
        }
    }

    pub fn has_earlier_try(&self) -> bool {
        !self.tries.earlier.is_empty()
    }

    /// The moves of the latest earlier try, which takes this one's place.
    pub fn bring_back(&mut self) -> Option<Vec<u32>> {
        let Try { knew, tape } = self.tries.earlier.pop()?;
        // What was learnt since cannot be taken back.
        self.set_knew(if self.tape.is_empty() { knew } else { knew.max(self.knew()) });
        let (tape, codes) = Tape::read(&self.address, &tape)?;
        self.tape = tape;
        Some(codes)
    }

    /// Returns what the player should hear of it.
    pub fn save(&mut self, standing: Standing) -> Option<Notice> {
        if let Standing::Won(score) = standing {
            self.record_win(score);
        }
        if self.is_barred {
            return None;
        }
        let Device { store, clock } = &self.device;
        // The tries go first, so that a restart never replaces the only copy of a game.
        self.are_tries_saved = self.are_tries_saved || self.tries.save(&**store, &self.address);
        let is_kept = (self.are_tries_saved || !self.tape.is_empty())
            && self.saved.save(&**store, clock.now(), standing, &self.tape);
        match (std::mem::replace(&mut self.has_failed, !is_kept), is_kept) {
            (_, false) => Some(Notice::CannotSave),
            (true, true) => Some(Notice::CanSaveAgain),
            (false, true) => None,
        }
    }

    fn record_win(&self, score: usize) {
        if self.knew() != Foreknowledge::Shown {
            saves::record_best(&*self.device.store, &self.address, score);
        }
        Occasion::of(&self.address).record_day(&self.device);
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    pub fn best(&self) -> Option<usize> {
        saves::best(&*self.device.store, &self.address)
    }
}
