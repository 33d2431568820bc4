//! The games. Each is its puzzle plus the moves made so far.

mod game;
pub(crate) mod labyrinth;
pub(crate) mod quest;
mod tape;
pub(crate) mod trace;

pub(crate) use game::{Coded, Game, Standing, replay};
pub(crate) use tape::Tape;
