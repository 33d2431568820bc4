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
mod remarks;
mod selection;
mod series;
mod sheet;
#[cfg(feature = "web")]
mod svg;
#[cfg(test)]
mod tests;
mod title_page;
mod typesetting;
mod worksheet;

pub use booklet::Booklet;
pub use paper::Paper;
pub use selection::RatedMaze;
pub use series::Series;
pub use worksheet::Worksheet;
#[cfg(feature = "web")]
pub(crate) use {
    handout::{Assignment, ClassPack, Handout},
    pdf::Pdf,
    poster::Poster,
    remarks::pencil_warning,
    sheet::{Document, POINT, Sheet},
};
