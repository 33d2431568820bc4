//! Pages of paper, as data. A [`Document`](sheet::Document) lays out its sheets, and the preview,
//! Print and the PDF all draw those.

mod booklet;
mod face;
#[cfg(feature = "web")]
mod handout;
mod maze_art;
mod panels;
mod paper;
mod pdf;
#[cfg(feature = "web")]
mod poster;
mod qr;
mod series;
mod sheet;
#[cfg(feature = "web")]
mod svg;
#[cfg(test)]
mod tests;
mod worksheet;

pub use booklet::Booklet;
pub(crate) use booklet::pencil_warning;
#[cfg(feature = "web")]
pub(crate) use handout::{Assignment, ClassPack, Handout, figure_sheet};
pub use paper::Paper;
pub(crate) use pdf::Pdf;
#[cfg(feature = "web")]
pub(crate) use poster::Poster;
pub use series::{RatedMaze, Series};
pub(crate) use sheet::{Document, POINT};
pub use worksheet::Worksheet;
