//! The games. Each is its puzzle plus the moves made so far.

mod foreknowledge;
mod game;
pub(crate) mod labyrinth;
pub(crate) mod quest;
mod tape;
pub(crate) mod trace;

pub(crate) use foreknowledge::Foreknowledge;
pub(crate) use game::{Coded, Game, Standing, Unplayable, replay};
pub(crate) use tape::Tape;
