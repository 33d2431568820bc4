//! A vault's number of rooms, checked once for the link and the command.

use std::{fmt, str::FromStr};

use crate::Invalid;
use crate::whole_number::whole_number;

const FEWEST: usize = 8;
const MOST: usize = 20;

/// How many rooms a vault has: 8 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VaultRooms(usize);

impl VaultRooms {
    /// The nearest number that a vault can have.
    pub(crate) fn nearest(rooms: usize) -> Self {
        Self(rooms.clamp(FEWEST, MOST))
    }

    pub(crate) fn get(self) -> usize {
        self.0
    }
}

impl Default for VaultRooms {
    fn default() -> Self {
        Self::nearest(12)
    }
}

impl FromStr for VaultRooms {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        whole_number("number of rooms in a vault", text, FEWEST..=MOST).map(Self)
    }
}

impl fmt::Display for VaultRooms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
