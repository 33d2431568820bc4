//! Renderers. The page, its downloads and the command all draw through these.

mod chain;
#[cfg(feature = "web")]
mod detail;
mod file;
mod marks;
mod picture;
mod route;
mod style;
#[cfg(test)]
mod tests;
mod text;

pub use file::Format;
pub(crate) use picture::Picture;
pub use style::Style;
