//! Mazes: specifying, growing, solving and drawing them.

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod carved;
mod difficulty;
mod generate;
mod growth;
mod level;
pub(crate) mod render;
pub(crate) mod shape;
mod size;
mod spec;
mod tiles;

pub use carved::Maze;
pub(crate) use difficulty::Difficulty;
pub use generate::Algorithm;
#[cfg(any(feature = "web", feature = "bench"))]
pub(crate) use generate::WeightedGrid;
pub use level::Level;
pub use render::{Format, Style};
pub use shape::Shape;
pub use size::Size;
pub use spec::MazeSpec;
pub(crate) use tiles::{Tile, Tiles};
#[cfg(feature = "web")]
pub(crate) use {
    growth::Growth,
    size::{MOST_RINGS, split_sides},
};

/// A cell's number. In a grid of rows it is `y * width + x`.
pub type Cell = usize;
