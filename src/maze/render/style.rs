//! The choices that change how a maze looks, but not which maze it is.

use crate::Invalid;
use crate::whole_number::whole_number;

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
