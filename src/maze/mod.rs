//! Mazes: specifying, growing, solving and drawing them.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod carved;
mod difficulty;
mod draft;
mod generate;
pub(crate) mod labyrinth;
pub(crate) mod render;
pub(crate) mod shape;
mod size;
mod spec;
pub(crate) mod trace;
pub(crate) mod worksheet;

pub use carved::Maze;
use difficulty::Difficulty;
pub use difficulty::Level;
pub(crate) use draft::Draft;
pub use generate::Algorithm;
pub(crate) use generate::WeightedGrid;
pub use render::{Format, Style};
pub use shape::Shape;
pub use size::Size;
pub(crate) use size::split_sides;
pub(crate) use spec::Growth;
pub use spec::MazeSpec;

/// A cell's number. In a grid of rows it is `y * width + x`.
pub type Cell = usize;
