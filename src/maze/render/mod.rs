//! Renderers. The page, its downloads and the command all draw through these.

pub(crate) mod chain;
mod character;
mod end_marks;
#[cfg(any(feature = "cli", feature = "web"))]
pub mod export;
mod file;
mod marks;
mod picture;
mod style;
#[cfg(test)]
mod tests;
pub(crate) mod text;

pub(crate) use character::Character;
pub(crate) use end_marks::CharacterSize;
pub use file::Format;
pub use marks::Marks;
pub(crate) use picture::Picture;
pub use style::Style;
