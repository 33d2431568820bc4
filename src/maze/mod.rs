//! Mazes: specifying, growing, solving and drawing them.
//!
//! A [`MazeSpec`] grows into a [`Maze`]: numbered [`Cell`]s, joined by passages. For a game that is
//! made of blocks, [`Maze::tiles`] gives it as a tile map.
//!
//! # Neighbours and walls
//!
//! [`Maze::neighbours`] gives the cells that can be stepped to, and every other side of a cell is a
//! wall. [`Maze::position`] says which way a neighbour lies, in cells of any [`Shape`].
//!
//! ```
//! use primrose::maze::{Algorithm, MazeSpec, Shape, Size};
//!
//! let size = Size::new(Shape::Square, 4, 3)?;
//! let maze = MazeSpec { seed: 42.into(), size, algorithm: Algorithm::Prim }.grow();
//! assert_eq!(maze.neighbours(0).collect::<Vec<_>>(), [4]);
//!
//! let has_wall = |cell, [right, down]: [f64; 2]| {
//!     let [x, y] = maze.position(cell);
//!     !maze.neighbours(cell).any(|next| maze.position(next) == [x + right, y + down])
//! };
//! assert!(has_wall(0, [1.0, 0.0]));
//! assert!(!has_wall(0, [0.0, 1.0]));
//! # Ok::<(), primrose::Invalid>(())
//! ```
//!
//! # Loops, outlines and ends
//!
//! These are [`Stages`], and any of them can be left out. [`MazeSpec::with`] checks that they suit
//! the spec.
//!
//! ```
//! use primrose::maze::{Algorithm, Ends, Loops, MazeSpec, Shape, Size, Stages};
//!
//! let stages = Stages::default()
//!     .with_outline("heart".parse()?) // One of `Outline::names()`.
//!     .with_loops(Loops::try_from(30)?) // Opens 30% of the dead ends.
//!     .with_ends(Ends::Longest); // As far apart as the border allows.
//! let size = Size::new(Shape::Square, 25, 25)?;
//! let maze = MazeSpec { seed: 42.into(), size, algorithm: Algorithm::Prim }.with(stages)?.grow();
//!
//! assert!(maze.cell_count() < 25 * 25);
//! // Without loops, there would be one passage fewer than there are cells.
//! assert!(maze.passages().len() >= maze.cell_count());
//! # Ok::<(), primrose::Invalid>(())
//! ```

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod carved;
mod difficulty;
mod ends;
mod generate;
mod geometry;
mod growth;
mod level;
mod loops;
pub(crate) mod outline;
mod passages;
mod plan;
pub(crate) mod render;
mod reveal;
pub(crate) mod shape;
mod size;
mod smoothed;
mod smoothing;
#[cfg(test)]
mod tests;
mod tiles;

pub use carved::Maze;
pub(crate) use difficulty::Difficulty;
pub use ends::Ends;
pub use generate::Algorithm;
pub(crate) use generate::WeightedGrid;
pub use level::Level;
pub use loops::Loops;
pub use outline::Outline;
#[cfg(any(feature = "cli", feature = "web"))]
pub use outline::silhouette::Tracing;
pub(crate) use passages::{Distances, Passages};
pub use plan::{MazePlan, MazeSpec, Stages};
// For the command alone, and no part of the library's promise.
#[cfg(any(feature = "cli", feature = "web"))]
#[doc(hidden)]
pub use render::export;
pub use render::{Format, Marks, Style};
pub use shape::Shape;
pub use size::Size;
pub(crate) use size::{MOST_RINGS, split_sides};
pub(crate) use tiles::{Tile, Tiles};

/// A cell's number, below [`Maze::cell_count`].
///
/// In a whole grid of rows it is `y * width + x`. An outline's cells are numbered afresh from 0, in
/// the same order, so ask [`Maze::position`] where they are. A circle's run outwards from its centre.
pub type Cell = usize;
