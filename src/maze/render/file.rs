//! A maze as a file: its name and its contents.

use super::{Picture, Style, text};
use crate::Invalid;
use crate::choice::Choice;
use crate::maze::{Algorithm, Maze, MazeSpec, Shape};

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

impl Maze {
    /// The maze as the contents of a file.
    pub fn render(&self, format: Format, style: Style) -> Result<String, Invalid> {
        match format {
            Format::Ascii => text::render(self, style, &text::ASCII),
            Format::BoxDrawing => text::render(self, style, &text::BOX_DRAWING),
            Format::Svg => Ok(Picture::new(self, style).drawing().svg().collect()),
        }
    }
}

impl MazeSpec {
    /// A name that tells which maze a file holds, such as `maze-42-20x25-wilson-solution.svg`.
    pub fn file_name(&self, style: Style, extension: &str) -> String {
        let Self { seed, size, algorithm } = self;
        let mut name = format!("maze-{}-{}x{}", seed.printable(), size.width(), size.height());
        for (is_unusual, word) in [
            (size.shape() != Shape::default(), size.shape().name()),
            (*algorithm != Algorithm::default(), algorithm.name()),
            (style.distances, "distances"),
            (style.solution, "solution"),
        ] {
            if is_unusual {
                name.extend(["-", word]);
            }
        }
        name + "." + extension
    }
}
