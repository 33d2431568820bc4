//! Outlines: which cells of a grid a maze keeps.
//!
//! A figure, some letters or a picture is first stamped on a `Stencil`. Mending that gives a
//! `Mask`, which is all in one piece.

mod any;
#[cfg(feature = "web")]
mod brush;
mod figures;
mod fitting;
#[cfg(feature = "cli")]
pub(crate) mod font;
#[cfg(any(feature = "cli", feature = "web"))]
mod lettering;
mod mask;
mod mending;
#[cfg(feature = "cli")]
mod picture_file;
#[cfg(any(feature = "cli", feature = "web"))]
mod picture_limits;
#[cfg(any(feature = "cli", feature = "web"))]
mod silhouette;
mod stencil;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "cli", feature = "web"))]
mod tracing;
#[cfg(any(feature = "cli", feature = "web"))]
mod writing_systems;

pub use any::Outline;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use figures::Figure;
#[cfg(any(feature = "cli", feature = "web"))]
pub use tracing::Tracing;
#[cfg(feature = "web")]
pub(crate) use {
    brush::Brush,
    lettering::{Lettering, Room},
    mask::Mask,
    mending::Mending,
    picture_limits::{SAMPLE_PIXELS, check_bytes, check_pixels, not_a_picture},
    silhouette::Silhouette,
    stencil::Stencil,
};
