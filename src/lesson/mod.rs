//! Learning Prim and Kruskal: graphs to practise on, stepping through them, and checking an answer.

mod answer;
mod check;
mod confusions;
mod marker;
mod method;
mod practice;
mod tags;
#[cfg(feature = "web")]
mod walkthrough;

pub use check::{Check, check};
pub use confusions::Confusion;
#[cfg(feature = "web")]
pub(crate) use marker::Marked;
pub use method::Method;
#[doc(hidden)]
pub use practice::{PracticeSpec, VertexCount};
#[cfg(feature = "web")]
pub(crate) use walkthrough::{
    Comparison, DEFAULT_GRID, DistanceRow, DistanceTable, Entry, Exercise, Figure, Grade, Lesson,
    Row, Scatter, Sitting, Sketch, Subject, Workings, places_of_points,
};
