//! Keeps one puzzle's moves in the browser, and tells the player when it cannot.

use std::cell::Cell;

use crate::daily::Date;
use crate::history::{Standing, Tape};
use crate::route::Route;
use crate::saves::{self, Found, Slot};
use crate::ui::browser::{self, storage::Local};

/// About twelve moves. A shorter game is quicker to play again than to think about.
const SHORTEST_SET_ASIDE: usize = 15;

pub struct Journal {
    pub tape: Tape,
    /// The tape of an unfinished game that was restarted, perhaps by a slip of the finger.
    set_aside: Option<String>,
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
            set_aside: None,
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

    pub fn start_again(&mut self, standing: Standing) {
        let is_worth_keeping = |moves: &String| {
            moves.len() >= SHORTEST_SET_ASIDE && matches!(standing, Standing::Playing)
        };
        if !self.tape.is_empty() {
            self.set_aside = Some(self.tape.written()).filter(is_worth_keeping);
        }
        self.clear();
    }

    pub fn can_bring_back(&self) -> bool {
        self.set_aside.is_some() && self.tape.is_empty()
    }

    /// The moves of the game that was set aside.
    pub fn bring_back(&mut self) -> Vec<u32> {
        let moves = self.set_aside.take().filter(|_| self.tape.is_empty());
        let Some((tape, codes)) = moves.and_then(|moves| Tape::read(self.slot.address(), &moves))
        else {
            return Vec::new();
        };
        self.tape = tape;
        codes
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
