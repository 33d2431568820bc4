//! What each game adds to its session: how input becomes moves, and what the player is told.

pub mod dungeon;
mod in_progress;
mod labyrinth;
mod picture;
pub mod solver;

pub(crate) use in_progress::GamesInProgress;
