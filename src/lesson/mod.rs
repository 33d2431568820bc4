//! Learning Prim and Kruskal: checking the order in which someone took a graph's edges.
//!
//! ```
//! use primrose::{graph::Network, lesson::Method};
//!
//! let graph = Network::from_edges([("A", "B", 4), ("B", "C", 2), ("A", "C", 7)])?;
//! assert_eq!(Method::Kruskal.check(&graph, None, "BC, AB")?.first_wrong_step, None);
//! assert_eq!(Method::Prim.check(&graph, Some(0), "AC, CB")?.first_wrong_step, Some(1));
//! # Ok::<(), primrose::Invalid>(())
//! ```

mod answer;
mod check;
mod confusions;
mod exercise;
mod marker;
mod method;
mod tags;
#[cfg(feature = "web")]
mod walkthrough;

pub use check::{Check, check};
pub use confusions::Confusion;
#[doc(hidden)]
pub use exercise::{ExerciseSpec, VertexCount};
pub(crate) use marker::Marked;
pub use method::Method;
#[cfg(feature = "web")]
pub(crate) use walkthrough::{
    Choices, Comparison, DEFAULT_GRID, DistanceCell, DistanceRow, DistanceTable, Figure, Flood,
    Grade, Lesson, LessonSpec, NO_STEPS_YET, Pseudocode, RunPicture, RunView, Scatter, Sketch,
    Slide, StepView, Subject, TestAttempt, Workings, WorkingsRow, places_of_points, task, work_out,
};
