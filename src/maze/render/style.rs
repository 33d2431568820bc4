//! The choices that change how a maze looks, but not which maze it is.

use std::ops::RangeInclusive;

use super::Marks;
use crate::Invalid;
use crate::whole_number::{whole_number, within};

const SCALES: RangeInclusive<usize> = 1..=200;

/// What to draw besides the walls, and how large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub(crate) solution: bool,
    pub(crate) distances: bool,
    /// Pixels for each cell.
    pub(crate) scale: usize,
    /// The walls' thickness, in per cent of a cell.
    pub(crate) wall: usize,
    pub(crate) marks: Marks,
}

impl Default for Style {
    fn default() -> Self {
        Self { solution: false, distances: false, scale: 25, wall: 11, marks: Marks::default() }
    }
}

impl Style {
    pub(crate) const WALLS: RangeInclusive<usize> = 2..=50;

    /// Shows or hides the route from the start to the finish.
    pub fn with_solution(self, solution: bool) -> Self {
        Self { solution, ..self }
    }

    /// Colours cells by their distance from the start. Text has no colours.
    pub fn with_distances(self, distances: bool) -> Self {
        Self { distances, ..self }
    }

    /// The same as [`with_pixels_per_cell`](Self::with_pixels_per_cell), from typed text.
    pub fn with_scale(self, text: &str) -> Result<Self, Invalid> {
        Ok(Self { scale: whole_number("scale", text, SCALES)?, ..self })
    }

    /// Sets a picture's scale: 1 to 200, and by default 25.
    pub fn with_pixels_per_cell(self, pixels: usize) -> Result<Self, Invalid> {
        Ok(Self { scale: within("scale", pixels, SCALES)?, ..self })
    }

    /// A picture's scale.
    pub fn pixels_per_cell(self) -> usize {
        self.scale
    }

    /// Reads the walls' thickness: 2 to 50 per cent of a cell.
    pub fn with_wall(self, text: &str) -> Result<Self, Invalid> {
        let percent = text.trim().trim_end_matches('%');
        Ok(Self { wall: whole_number("wall's thickness", percent, Self::WALLS)?, ..self })
    }

    /// Chooses the pictures at the start and the finish.
    pub fn with_marks(self, marks: Marks) -> Self {
        Self { marks, ..self }
    }
}
