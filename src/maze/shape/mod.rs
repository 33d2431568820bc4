//! The grids that mazes are carved in. Generators and renderers see only the `Grid` trait.

mod circle;
mod cut;
mod grid;
mod hexagon;
mod square;
#[cfg(test)]
mod tests;
mod triangle;

use std::{str::FromStr, sync::Arc};

use strum::{Display, EnumMessage, IntoStaticStr, VariantArray};

use crate::Invalid;
use crate::choice::Choice;
use crate::draw::{Point, point};
pub(super) use cut::Cut;
pub(crate) use grid::{Around, CELL, Grid};
use square::Square;

/// The shape of a maze's cells.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumMessage, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// Rows and columns.
    #[default]
    #[strum(message = "Square")]
    Square,
    /// Rows of hexagons.
    #[strum(message = "Hexagon")]
    Hexagon,
    /// Rows of triangles that point up and down in turn.
    #[strum(message = "Triangle")]
    Triangle,
    /// Rings, with the route running from the rim to the centre.
    #[strum(message = "Circle")]
    Circle,
}

impl Shape {
    pub(super) fn grid(self, width: usize, height: usize) -> Arc<dyn Grid> {
        match self {
            Self::Square => Arc::new(Square { width, height }),
            Self::Hexagon => Arc::new(hexagon::Hexagon { width, height }),
            Self::Triangle => Arc::new(triangle::Triangle(Square { width, height })),
            Self::Circle => Arc::new(circle::Circle::new(width)),
        }
    }

    /// The shape to use when there is an outline. A circle has no rows, so squares stand in for it.
    pub(crate) fn with_rows(self) -> Self {
        if self == Self::Circle { Self::Square } else { self }
    }

    /// The distance from one column to the next, and from one row to the next.
    pub(super) fn pitch(self) -> Point {
        match self {
            Self::Square | Self::Circle => point(CELL, CELL),
            Self::Hexagon => hexagon::PITCH,
            Self::Triangle => triangle::PITCH,
        }
    }
}

impl Choice for Shape {
    const NOUN: &'static str = "shape";
}

impl FromStr for Shape {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}
