//! Outlines: which cells of a grid a maze keeps.
//!
//! A figure, some letters or a picture is first stamped on a `Stencil`. Mending that gives a
//! `Mask`, which is all in one piece.

mod any;
mod figures;
#[cfg(feature = "cli")]
pub(crate) mod font;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) mod lettering;
mod mask;
mod mending;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) mod picture_check;
#[cfg(feature = "cli")]
mod picture_file;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) mod silhouette;
mod stencil;
#[cfg(test)]
mod tests;

pub use any::Outline;
pub(crate) use figures::BuiltInOutline;
pub(crate) use mask::Mask;
pub(crate) use mending::Mending;
pub(crate) use stencil::{Brush, Stencil};
