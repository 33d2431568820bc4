//! Pages of paper, as data. A [`Document`](sheet::Document) lays out its sheets, and the preview,
//! Print and the PDF all draw those.

mod archive;
mod book_pages;
mod booklet;
mod cover;
mod face;
mod font;
#[cfg(feature = "web")]
mod handout;
mod language;
mod maze_art;
mod maze_set;
mod page_plan;
mod panels;
mod paper;
mod pdf;
#[cfg(feature = "web")]
mod poster;
mod printer;
mod qr;
mod series;
mod sheet;
mod story;
#[cfg(feature = "web")]
mod svg;
#[cfg(test)]
mod tests;
mod text_fit;
mod wording;
mod worksheet;

pub use archive::Archive;
pub use booklet::Booklet;
pub(crate) use booklet::pencil_warning;
pub use cover::{Cover, CoverDesign};
pub(crate) use font::POINT;
#[cfg(feature = "web")]
pub(crate) use handout::{Assignment, ClassPack, Handout, figure_sheet};
pub use language::Language;
pub use maze_set::MazeSet;
pub use page_plan::Extra;
pub use paper::Paper;
pub(crate) use pdf::Pdf;
#[cfg(feature = "web")]
pub(crate) use poster::Poster;
pub use printer::{Printer, Spine};
pub use series::{RatedMaze, Series};
pub(crate) use sheet::Document;
pub use wording::{Wording, Words};
pub use worksheet::Worksheet;
