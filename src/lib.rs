//! Mazes, dungeons and minimum spanning trees. One seed gives one result, on every platform and in
//! every release.
//!
//! ```
//! use primrose::maze::{Algorithm, MazeSpec, Shape, Size};
//!
//! let size = Size::new(Shape::Square, 4, 3)?;
//! let maze = MazeSpec { seed: 42.into(), size, algorithm: Algorithm::Prim }.grow();
//!
//! // Cells are numbered row by row.
//! assert_eq!(maze.solution(), [0, 4, 5, 6, 7, 11, 10]);
//! // A tile map has a tile for each cell and each wall, and `true` is wall.
//! let tiles = maze.tiles()?;
//! assert_eq!((tiles[0].len(), tiles.len()), (9, 7));
//! # Ok::<(), primrose::Invalid>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Put a maze in a tile map | [`Maze::tiles`](maze::Maze::tiles) |
//! | Find a cell's neighbours and walls | [`maze`](maze#neighbours-and-walls) |
//! | Add loops, an outline or far ends | [`maze`](maze#loops-outlines-and-ends) |
//! | Get mazes of some difficulty | [`Level::mazes`](maze::Level::mazes) |
//! | Draw a maze as text or SVG | [`Maze::render`](maze::Maze::render) |
//! | Make a puzzle of rooms and priced doors | [`dungeon`] |
//! | Find your own graph's minimum spanning tree | [`graph`] |
//! | Mark a student's Prim or Kruskal | [`lesson`] |
//! | Handle errors | [`Invalid`] |
//!
//! The package's `examples/` has two whole programs: `roguelike` and `cable`.
//!
//! # Features
//!
//! A game can set `default-features = false`, and keep all of the above.
//!
//! - `read`, a default, adds `graph::read`, which reads a graph from text or from a file's bytes.
//! - `cli`, a default, builds the `primrose` command. It also adds `Maze::png`, and outlines from
//!   letters and pictures: `Outline::of_text` and `Outline::of_picture`.
//! - `web` builds Primrose's own web app. You do not need it to use the library in WebAssembly.

// Only whole modules are gated. A small method that one front alone calls stays with its type, so
// unused code is looked for in the build that has both fronts.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

mod choice;
mod draw;
pub mod dungeon;
mod english;
mod gradual;
pub mod graph;
mod invalid;
pub mod lesson;
pub mod maze;
mod typed_text;
// For the command alone, and no part of the library's promise.
#[cfg(any(feature = "cli", feature = "web"))]
#[doc(hidden)]
pub mod print;
mod seed;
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

#[doc(hidden)]
pub use gradual::Progress;
pub use invalid::{ErrorKind, Invalid};
pub use seed::Seed;
#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::{mount_games, mount_labyrinth, mount_workbench, start_worker};
