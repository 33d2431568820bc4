//! A maze as a file: its name and its contents.

use super::{Marks, Picture, Style, text};
use crate::Invalid;
use crate::choice::Choice;
use crate::maze::{Algorithm, Ends, Loops, Maze, MazePlan, MazeSpec, Outline, Shape, Stages};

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
    ///
    /// ```
    /// use primrose::maze::{Algorithm, Format, MazeSpec, Shape, Size, Style};
    ///
    /// let size = Size::new(Shape::Hexagon, 8, 8)?;
    /// let maze = MazeSpec { seed: 42.into(), size, algorithm: Algorithm::Prim }.grow();
    /// let style = Style::default().with_solution(true).with_pixels_per_cell(40)?;
    /// assert!(maze.render(Format::Svg, style)?.starts_with("<svg"));
    /// # Ok::<(), primrose::Invalid>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Unsupported`](crate::ErrorKind::Unsupported) for text, unless the cells are squares.
    pub fn render(&self, format: Format, style: Style) -> Result<String, Invalid> {
        match format {
            Format::Ascii => text::render(self, style, &text::ASCII),
            Format::BoxDrawing => text::render(self, style, &text::BOX_DRAWING),
            Format::Svg => Ok(Picture::new(self, style).drawing().svg().collect()),
        }
    }

    /// The maze as a PNG, and the style in which it was drawn. The scale is lowered if a side
    /// would be over 8192 pixels.
    #[cfg(feature = "cli")]
    pub fn png(&self, style: Style) -> (Vec<u8>, Style) {
        let scale = style.scale.min(Picture::new(self, style).largest_scale(8192));
        let style = Style { scale, ..style };
        (Picture::new(self, style).bitmap().png(), style)
    }
}

impl MazeSpec {
    /// A name that tells which maze a file holds, such as `maze-42-20x25-wilson-solution.svg`.
    pub fn file_name(&self, style: Style, extension: &str) -> String {
        MazePlan::from(self.clone()).file_name(style, extension)
    }
}

impl MazePlan {
    /// A name that tells which maze a file holds, such as `maze-42-25x25-heart-loops30.svg`.
    pub fn file_name(&self, style: Style, extension: &str) -> String {
        let MazeSpec { seed, size, algorithm } = self.spec();
        let Stages { outline, loops, ends, is_hidden } = self.stages();
        let figure = outline.as_ref().and_then(Outline::figure);
        let mut name = format!("maze-{}-{}x{}", seed.printable(), size.width(), size.height());
        for (is_unusual, word) in [
            (size.shape() != Shape::default(), size.shape().name()),
            (*algorithm != Algorithm::default(), algorithm.name()),
            (*is_hidden, "hidden"),
            (outline.is_some() && !is_hidden, figure.map_or("mask", Choice::name)),
            (*loops != Loops::NONE, &format!("loops{loops}")),
            (*ends != Ends::default(), &ends.to_string()),
            (style.marks != Marks::default(), style.marks.name()),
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
