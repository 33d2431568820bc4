//! What a player can do on the picture.

use crate::play::Coded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// Goes through one of the sides of the cell at the line's head, counted clockwise.
    Cross(usize),
    /// Returns the line to where it ended before it was cut back.
    BringBack,
}

/// More than any cell has sides.
const BRING_BACK: u32 = 16;

impl Coded for Move {
    fn code(self) -> u32 {
        match self {
            Self::Cross(side) => side as u32,
            Self::BringBack => BRING_BACK,
        }
    }

    fn from_code(code: u32) -> Self {
        if code == BRING_BACK { Self::BringBack } else { Self::Cross(code as usize) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Blocked;
