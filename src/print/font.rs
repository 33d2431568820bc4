//! A face at a size and in a colour.

use super::face::Face;
use crate::draw::Colour;

/// A sheet is measured in hundredths of a printer's point, from its top left corner.
pub(crate) const POINT: i32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    pub face: Face,
    pub size: i32,
    pub colour: Colour,
}

impl Font {
    pub const fn regular(points: i32) -> Self {
        Self { face: Face::Regular, size: points * POINT, colour: Colour::BLACK }
    }

    pub const fn bold(points: i32) -> Self {
        Self { face: Face::Bold, size: points * POINT, colour: Colour::BLACK }
    }

    pub const fn sized(self, size: i32) -> Self {
        Self { size, ..self }
    }

    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn line_height(self) -> i32 {
        self.size * 13 / 10
    }

    pub fn width(self, words: &str) -> i32 {
        self.face.width(words, self.size)
    }
}
