//! Keeps one puzzle's moves in the browser, and tells the player when it cannot.

use std::cell::Cell;

use crate::daily::Date;
use crate::history::{Standing, Tape};
use crate::route::Route;
use crate::saves::{self, Found, Slot};
use crate::ui::browser::{self, storage::Local};

pub struct Journal {
    pub tape: Tape,
    day: Option<Date>,
    slot: Slot,
    /// The slot holds something unreadable, which must be left as it is.
    is_barred: bool,
}

impl Journal {
    pub fn new(puzzle: &Route) -> Self {
        let address = puzzle.address();
        Self {
            tape: Tape::new(&address),
            day: Date::of_puzzle(puzzle),
            slot: Slot::new(address),
            is_barred: false,
        }
    }

    /// The saved moves, if they are not those that this journal knows of.
    pub fn news(&mut self) -> Option<Vec<u32>> {
        match self.slot.news(&Local)? {
            Found::Moves(tape, codes) => {
                (self.tape, self.is_barred) = (tape, false);
                return Some(codes);
            }
            Found::Damaged => self.bar("is damaged"),
            Found::Newer => self.bar("comes from a newer Primrose"),
        }
        None
    }

    pub fn bar(&mut self, reason: &str) {
        self.is_barred = true;
        browser::notify(&format!(
            "The save of this game {reason}, so it is left as it is. You can play, but without saving."
        ));
    }

    pub fn clear(&mut self) {
        self.tape = Tape::new(self.slot.address());
    }

    pub fn save(&mut self, standing: Standing) {
        thread_local!(static HAS_WARNED: Cell<bool> = const { Cell::new(false) });
        let is_lost = !self.is_barred
            && !self.slot.save(&Local, js_sys::Date::now() as u64, standing, &self.tape);
        if is_lost && !HAS_WARNED.replace(true) {
            browser::notify(
                "This browser's storage is full or blocked, so Primrose cannot save. You can play on.",
            );
        }
        if let Standing::Won(score) = standing {
            saves::record_best(&Local, self.slot.address(), score);
            self.day.inspect(|day| {
                saves::record_day(&Local, day.day_number(), browser::today().day_number())
            });
        }
    }

    pub fn best(&self) -> Option<usize> {
        saves::best(&Local, self.slot.address())
    }
}
