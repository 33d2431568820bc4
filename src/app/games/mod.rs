//! What each game adds to its session: how input becomes moves, and what the player is told.

pub mod dungeon;
mod labyrinth;
mod picture;
mod resume;
pub mod solver;
mod viewport;

pub(crate) use resume::GamesInProgress;
