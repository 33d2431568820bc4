//! Mazes: specifying, growing, solving and drawing them.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod carved;
mod difficulty;
mod ends;
mod generate;
mod growth;
mod level;
mod level_search;
mod loops;
pub(crate) mod outline;
mod passages;
mod plan;
pub(crate) mod render;
pub(crate) mod shape;
mod size;
mod spec;
#[cfg(test)]
mod tests;
mod tiles;

pub use carved::Maze;
pub(crate) use difficulty::Difficulty;
pub use ends::Ends;
pub use generate::Algorithm;
#[cfg(any(feature = "web", feature = "bench"))]
pub(crate) use generate::WeightedGrid;
pub use level::Level;
pub use loops::Loops;
pub use outline::Outline;
#[cfg(any(feature = "cli", feature = "web"))]
pub use outline::Tracing;
pub use plan::{MazePlan, Stages};
pub use render::{Format, Marks, Style};
pub use shape::Shape;
pub use size::Size;
pub use spec::MazeSpec;
pub(crate) use tiles::{Tile, Tiles};
#[cfg(feature = "web")]
pub(crate) use {
    growth::Growth,
    passages::{Distances, Passages},
    size::{MOST_RINGS, split_sides},
};

/// A cell's number. In a grid of rows it is `y * width + x`. Within an outline, the cells are
/// numbered from 0 in the same order.
pub type Cell = usize;
