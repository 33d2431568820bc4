//! Renderers. The page, its downloads and the command all draw through these.

pub(crate) mod chain;
mod end_marks;
#[cfg(any(feature = "cli", feature = "web"))]
pub mod export;
mod file;
mod mark_art;
mod picture;
mod style;
#[cfg(test)]
mod tests;
pub(crate) mod text;

pub use file::Format;
pub use mark_art::Marks;
pub(crate) use picture::Picture;
pub use style::Style;
