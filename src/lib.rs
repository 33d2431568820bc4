//! Mazes and dungeons grown by Prim's algorithm.
//!
//! ```
//! use primrose::maze::{Algorithm, MazeSpec, Shape, Size};
//!
//! let spec = MazeSpec {
//!     seed: "42".parse()?,
//!     size: Size::new(Shape::Square, 4, 3)?,
//!     algorithm: Algorithm::Prim,
//! };
//! assert_eq!(spec.grow().solution(), [0, 4, 5, 6, 7, 11, 10]);
//! # Ok::<(), primrose::Invalid>(())
//! ```
//!
//! The rules know nothing of browsers. The web app (feature `web`) and the `primrose` command
//! (feature `cli`) are two thin fronts on them, and only what the command and the examples need
//! is public.

mod choice;
mod draw;
pub mod dungeon;
mod english;
pub mod graph;
mod invalid;
mod keywords;
pub mod lesson;
pub mod maze;
// For the command alone, and no part of the library's promise.
#[cfg(any(feature = "cli", feature = "web"))]
#[doc(hidden)]
pub mod print;
mod seed;
mod stray_mark;
#[cfg(test)]
mod testing;
mod whole_number;

#[cfg(feature = "web")]
mod app;
#[cfg(feature = "web")]
mod date;
#[cfg(feature = "web")]
mod play;
#[cfg(feature = "web")]
mod ui;

pub use invalid::{ErrorKind, Invalid};
pub use seed::Seed;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::{mount, mount_games, mount_workbench, start_worker};
