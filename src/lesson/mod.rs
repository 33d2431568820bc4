//! Learning Prim: stepping through it, and checking an answer.

mod answer;
mod check;
mod confusions;
mod marker;
#[cfg(feature = "web")]
mod walkthrough;

pub use check::{Check, check};
pub use confusions::Confusion;
#[cfg(feature = "web")]
pub(crate) use marker::Marked;
#[cfg(feature = "web")]
pub(crate) use walkthrough::{
    Comparison, DEFAULT_GRID, Exercise, Lesson, Method, PSEUDOCODE, Scatter, Subject, TableRow,
    places_of_points,
};
