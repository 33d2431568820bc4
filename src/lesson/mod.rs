//! Learning Prim: stepping through it, and checking an answer.

mod answer;
mod check;
mod confusions;
mod crowding;
mod exercise;
mod flood;
mod marker;
mod narration;
mod placement;
mod walkthrough;

pub use check::{Check, check};
pub use confusions::Confusion;
pub(crate) use exercise::{DEFAULT_GRID, Exercise, Rival, Subject};
pub(crate) use marker::Marked;
pub(crate) use narration::PSEUDOCODE;
pub(crate) use walkthrough::{Lesson, Run};
