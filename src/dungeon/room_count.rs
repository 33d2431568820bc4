//! The number of rooms in a dungeon or a vault, checked once for the form, the link and the
//! command.

use std::{fmt, str::FromStr};

use crate::Invalid;
use crate::whole_number::{whole_number, within};

const NOUN: &str = "number of rooms";

/// How many rooms a dungeon has: 5 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomCount(usize);

impl RoomCount {
    pub(crate) const FEWEST: usize = 5;
    pub(crate) const MOST: usize = 25;

    pub(crate) fn get(self) -> usize {
        self.0
    }
}

impl Default for RoomCount {
    fn default() -> Self {
        Self(10)
    }
}

impl TryFrom<usize> for RoomCount {
    type Error = Invalid;

    fn try_from(rooms: usize) -> Result<Self, Invalid> {
        within(NOUN, rooms, Self::FEWEST..=Self::MOST).map(Self)
    }
}

impl From<RoomCount> for usize {
    fn from(RoomCount(rooms): RoomCount) -> Self {
        rooms
    }
}

impl FromStr for RoomCount {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        whole_number(NOUN, text, Self::FEWEST..=Self::MOST).map(Self)
    }
}

impl fmt::Display for RoomCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How many rooms a vault has: 8 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VaultRooms(usize);

impl VaultRooms {
    const FEWEST: usize = 8;
    const MOST: usize = 20;

    /// The nearest number that a vault can have.
    pub(crate) fn nearest(rooms: usize) -> Self {
        Self(rooms.clamp(Self::FEWEST, Self::MOST))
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
        whole_number("number of rooms in a vault", text, Self::FEWEST..=Self::MOST).map(Self)
    }
}

impl fmt::Display for VaultRooms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
