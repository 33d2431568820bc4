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
//! (feature `cli`) are two thin fronts on them, and only what the command needs is public.

// The games' rules are always built and tested, but only the web app calls them.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

mod daily;
pub mod dungeon;
mod geometry;
pub mod graph;
mod history;
mod input;
pub mod lesson;
pub mod maze;
mod route;
mod saves;
mod seed;
#[cfg(test)]
mod testing;
#[cfg(feature = "web")]
mod ui;
mod words;

pub use input::Invalid;
pub use seed::Seed;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::mount;
