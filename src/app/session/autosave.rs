//! Keeps one puzzle's moves in the store, with the records that they set.

use crate::app::saves::{self, Found, SavedGame};
use crate::app::{Device, Notice, daily};
use crate::play::{Standing, Tape};

/// About twelve moves. A shorter game is quicker to play again than to think about.
const SHORTEST_SET_ASIDE: usize = 15;

pub(super) struct Autosave {
    address: String,
    device: Device,
    saved: SavedGame,
    tape: Tape,
    /// The tape of an unfinished game that was restarted, perhaps by a slip of the finger.
    set_aside: Option<String>,
    /// The store holds something unreadable, which must be left as it is.
    is_barred: bool,
}

impl Autosave {
    pub fn new(address: &str, device: Device) -> Self {
        Self {
            address: address.to_owned(),
            device,
            saved: SavedGame::new(address.to_owned()),
            tape: Tape::new(address),
            set_aside: None,
            is_barred: false,
        }
    }

    pub fn tape(&self) -> &Tape {
        &self.tape
    }

    pub fn record(&mut self, code: u32) {
        self.tape.push(code);
    }

    /// The saved moves, if they are not those recorded here.
    pub fn news(&mut self) -> Result<Option<Vec<u32>>, Notice> {
        let Some(found) = self.saved.news(&*self.device.store) else { return Ok(None) };
        self.is_barred = !matches!(found, Found::Moves(..));
        match found {
            Found::Moves(tape, codes) => {
                self.tape = tape;
                Ok(Some(codes))
            }
            Found::Damaged => Err(Notice::DamagedSave),
            Found::Newer => Err(Notice::NewerSave),
        }
    }

    /// The saved moves could be read, but not played.
    pub fn reject_moves(&mut self) -> Notice {
        self.tape = Tape::new(&self.address);
        self.is_barred = true;
        Notice::DamagedSave
    }

    pub fn start_again(&mut self, standing: Standing) {
        if !self.tape.is_empty() {
            let moves = self.tape.written();
            let is_worth_keeping =
                moves.len() >= SHORTEST_SET_ASIDE && standing == Standing::Playing;
            self.set_aside = is_worth_keeping.then_some(moves);
        }
        self.tape = Tape::new(&self.address);
    }

    pub fn can_bring_back(&self) -> bool {
        self.set_aside.is_some() && self.tape.is_empty()
    }

    /// The moves of the game that was set aside.
    pub fn bring_back(&mut self) -> Option<Vec<u32>> {
        let moves = self.set_aside.take().filter(|_| self.tape.is_empty())?;
        let (tape, codes) = Tape::read(&self.address, &moves)?;
        self.tape = tape;
        Some(codes)
    }

    pub fn save(&mut self, standing: Standing) -> Result<(), Notice> {
        let Device { store, clock } = &self.device;
        let is_lost =
            !self.is_barred && !self.saved.save(&**store, clock.now(), standing, &self.tape);
        if let Standing::Won(score) = standing {
            saves::record_best(&**store, &self.address, score);
            if let Some(day) = daily::day_of(&self.address) {
                saves::record_day(&**store, day.day_number(), clock.today().day_number());
            }
        }
        if is_lost { Err(Notice::CannotSave) } else { Ok(()) }
    }

    pub fn best(&self) -> Option<usize> {
        saves::best(&*self.device.store, &self.address)
    }
}
