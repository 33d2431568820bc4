//! The games. Each is its puzzle plus the moves made so far.

pub(crate) mod adventure;
mod cue;
mod feat;
mod foreknowledge;
mod game;
pub(crate) mod labyrinth;
mod narration;
mod puzzle;
pub(crate) mod quest;
mod stars;
mod tape;
pub(crate) mod trace;

pub(crate) use cue::Cue;
pub(crate) use feat::{Feat, Rank};
pub(crate) use foreknowledge::Foreknowledge;
pub(crate) use game::{Coded, Game, Standing, Unplayable, play_tape, replay};
pub(crate) use narration::Narration;
pub(crate) use puzzle::Puzzle;
pub(crate) use stars::Stars;
pub(crate) use tape::Tape;
