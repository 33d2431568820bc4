//! How many cells of which shape, checked once for the form, the link and the command.

use std::{fmt, sync::Arc};

use super::Shape;
use super::shape::{CELL, Grid};
use crate::draw::{Point, point};
use crate::invalid::{ErrorKind, Invalid, quoted};
use crate::whole_number::whole_number;

const LONGEST_SIDE: usize = 1000;
pub(crate) const MOST_RINGS: usize = 300;
/// The limit for an outline of the user's own, which has to go in a link cell by cell.
pub(super) const LONGEST_MASK_SIDE: usize = 200;

/// A shape of cell, and how many: 2 to 1000 each way, or 2 to 300 rings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    shape: Shape,
    width: usize,
    height: usize,
}

impl Size {
    /// The sides are in cells, not tiles. A circle's width is its rings, and its height is ignored.
    pub fn new(shape: Shape, width: usize, height: usize) -> Result<Self, Invalid> {
        Self::from_parts(shape, &width.to_string(), &height.to_string()).map_err(joined)
    }

    /// Reads a size such as `20x25`, or for a circle just `12`.
    pub fn parse(shape: Shape, text: &str) -> Result<Self, Invalid> {
        let (width, height) = match split_sides(text) {
            Some(sides) => sides,
            None if shape == Shape::Circle => (text, ""),
            None => {
                return Err(ErrorKind::Malformed.because(format!(
                    "The size must be a width and a height, such as 20x25, not {}.",
                    quoted(text)
                )));
            }
        };
        Self::from_parts(shape, width, height).map_err(joined)
    }

    /// Reads a width and a height that were typed apart. A refusal has a place for the problem with
    /// each.
    pub(crate) fn from_parts(
        shape: Shape,
        width: &str,
        height: &str,
    ) -> Result<Self, [Option<Invalid>; 2]> {
        if shape == Shape::Circle {
            let rings = whole_number("number of rings", width, 2..=MOST_RINGS)
                .map_err(|problem| [Some(problem), None])?;
            return Ok(Self { shape, width: rings, height: rings });
        }
        let width = whole_number("width", width, 2..=LONGEST_SIDE);
        let height = whole_number("height", height, 2..=LONGEST_SIDE);
        match (width, height) {
            (Ok(width), Ok(height)) => Ok(Self { shape, width, height }),
            (width, height) => Err([width.err(), height.err()]),
        }
    }

    /// Makes a size without checking it, for sizes that the code itself chooses.
    pub(crate) const fn preset(shape: Shape, width: usize, height: usize) -> Self {
        Self { shape, width, height }
    }

    /// Refuses any shape but squares. `what` names the thing that needs them, and begins the
    /// message.
    pub(crate) fn require_squares(self, what: &str) -> Result<(), Invalid> {
        match self.shape {
            Shape::Square => Ok(()),
            other => Err(ErrorKind::Unsupported.because(format!(
                "{what} is only for square mazes. A {other} maze can be drawn as a picture (SVG or PNG)."
            ))),
        }
    }

    pub(crate) fn grid(self) -> Arc<dyn Grid> {
        self.shape.grid(self.width, self.height)
    }

    /// The centre of the cell that is a step away from a place, or of the nearest to it.
    pub(crate) fn next_centre(self, from: Point, step: Point) -> Point {
        let grid = self.grid();
        let pitch = self.shape.pitch();
        grid.centre(grid.uncut_cell_at(from + point(step.x * pitch.x, step.y * pitch.y)))
    }

    /// The shape of the cells.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The number of columns, or of rings.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of rows, or of rings.
    pub fn height(self) -> usize {
        self.height
    }

    /// A grid of these proportions, whose longer side is as long as `squares` square cells.
    pub(crate) fn in_proportion(extent: Point, shape: Shape, squares: usize) -> Self {
        Self::covering(extent.fitted_to(point(CELL, CELL).scaled(squares as f64)), shape)
    }

    /// The same area, in cells of another shape.
    pub(crate) fn in_shape(self, shape: Shape) -> Self {
        let pitch = self.shape().pitch();
        let extent = point(self.width() as i32 * pitch.x, self.height() as i32 * pitch.y);
        if shape == self.shape() { self } else { Self::covering(extent, shape) }
    }

    /// The grid that covers an extent, kept within the limits of a mask.
    fn covering(extent: Point, shape: Shape) -> Self {
        let cells =
            |length: i32, pitch: i32| ((length / pitch) as usize).clamp(2, LONGEST_MASK_SIDE);
        Self::preset(shape, cells(extent.x, shape.pitch().x), cells(extent.y, shape.pitch().y))
    }
}

/// Splits text such as `20x25` or `20 by 25` into its width and its height.
pub(crate) fn split_sides(text: &str) -> Option<(&str, &str)> {
    text.split_once(['x', 'X', '×', '*']).or_else(|| text.split_once("by"))
}

/// Makes one error of the problems with the width and the height.
fn joined(problems: [Option<Invalid>; 2]) -> Invalid {
    let both = |first: Invalid, second| first.kind().because(format!("{first} {second}"));
    problems.into_iter().flatten().reduce(both).expect("a side was refused")
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.shape {
            Shape::Circle => write!(f, "{} rings", self.width),
            _ => write!(f, "{} by {}", self.width, self.height),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_write_them() {
        for text in ["4x3", "4X3", "4 × 3", " 4 x 3 ", "4*3", "4 by 3"] {
            assert_eq!(Size::parse(Shape::Square, text), Size::new(Shape::Square, 4, 3), "{text}");
        }
    }

    #[test]
    fn a_circle_takes_only_its_rings() {
        for text in ["12", "12x12", "12x0", "12xjunk"] {
            assert_eq!(Size::parse(Shape::Circle, text).unwrap().to_string(), "12 rings");
        }
        assert!(
            Size::parse(Shape::Circle, "301")
                .unwrap_err()
                .message
                .contains("rings must be a whole number from 2 to 300")
        );
    }

    #[test]
    fn every_wrong_side_is_named() {
        let refusal = Size::parse(Shape::Square, "1x1001").unwrap_err().message;
        assert!(refusal.contains("width") && refusal.contains("height"), "{refusal}");
        assert!(Size::parse(Shape::Square, "12").unwrap_err().message.contains("20x25"));
    }
}
