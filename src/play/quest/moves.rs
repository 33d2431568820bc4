//! What a player can do in a dungeon, and why it may be refused.

use crate::graph::{Edge, Step, Vertex};
use crate::play::Coded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuestMove {
    /// Goes through a door of any visited room, walking there first, and pays if it is locked.
    Door(Edge),
    WalkTo(Vertex),
    PreviousRoom,
    /// Takes back the last purchase, with a refund.
    Undo,
    /// Takes back everything from the first fatal door on.
    Rewind,
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuestRefusal {
    TooDear(Step),
    Undiscovered,
    AlreadyThere,
    NoPreviousRoom,
    NothingToUndo,
    Over,
}

impl Coded for QuestMove {
    fn code(self) -> u32 {
        match self {
            Self::PreviousRoom => 0,
            Self::Undo => 1,
            Self::Rewind => 2,
            Self::Hint => 3,
            Self::Door(door) => 4 + 2 * door as u32,
            Self::WalkTo(room) => 5 + 2 * room as u32,
        }
    }

    fn from_code(code: u32) -> Self {
        match code as usize {
            0 => Self::PreviousRoom,
            1 => Self::Undo,
            2 => Self::Rewind,
            3 => Self::Hint,
            code if code % 2 == 0 => Self::Door(code / 2 - 2),
            code => Self::WalkTo(code / 2 - 2),
        }
    }

    fn is_hint(self) -> bool {
        self == Self::Hint
    }
}
