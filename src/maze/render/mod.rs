//! Renderers. The page, its downloads and the command all draw through these.

mod chain;
mod drawing;
mod frame;
mod marks;
mod svg;
#[cfg(test)]
mod tests;
mod text;

use super::Maze;
use crate::input::{Invalid, whole_number};
use drawing::Paint;
pub(crate) use drawing::{Drawing, Layer};
pub(crate) use frame::Frame;

/// The kinds of file that a maze can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Text in plain ASCII.
    Ascii,
    /// Text in box-drawing characters.
    BoxDrawing,
    /// A standalone SVG document.
    Svg,
}

/// What to draw besides the walls, and how large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub(crate) solution: bool,
    pub(crate) distances: bool,
    pub(crate) scale: usize,
}

impl Default for Style {
    fn default() -> Self {
        Self { solution: false, distances: false, scale: 25 }
    }
}

impl Style {
    /// Shows or hides the route from the start to the finish.
    pub fn with_solution(self, solution: bool) -> Self {
        Self { solution, ..self }
    }

    /// Colours cells by their distance from the start. Text has no colours.
    pub fn with_distances(self, distances: bool) -> Self {
        Self { distances, ..self }
    }

    /// Reads the pixels per cell: 1 to 200.
    pub fn with_scale(self, text: &str) -> Result<Self, Invalid> {
        Ok(Self { scale: whole_number("scale", text, 1..=200)?, ..self })
    }
}

impl Maze {
    /// The maze as the contents of a file.
    pub fn render(&self, format: Format, style: Style) -> Result<String, Invalid> {
        match format {
            Format::Ascii => text::render(self, style, &text::ASCII),
            Format::BoxDrawing => text::render(self, style, &text::BOX_DRAWING),
            Format::Svg => Ok(Drawing::new(self, style).svg().collect()),
        }
    }
}
