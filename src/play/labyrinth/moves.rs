//! What a player can do in the labyrinth, and why it may be refused.

use super::extras::Key;
use crate::draw::{Direction, point};
use crate::maze::Tile;
use crate::play::Coded;

/// A tile's code counts in rows of this many tiles, which is wider than any labyrinth.
const CODE_ROW: u32 = 2048;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LabyrinthMove {
    Step(Direction),
    /// Follows the corridor, round its bends, to the next choice.
    Run(Direction),
    /// Goes to a place that has been seen.
    WalkTo(Tile),
    /// Takes back a whole step, run or walk. What was seen stays on the map.
    /// It takes back giving up too, which then counts as a hint.
    Undo,
    Hint,
    GiveUp,
    /// Shows the whole maze until the next step, in a labyrinth that began with a look.
    LookAgain,
}

impl LabyrinthMove {
    pub fn is_walk(self) -> bool {
        matches!(self, Self::Step(_) | Self::Run(_) | Self::WalkTo(_))
    }
}

impl Coded for LabyrinthMove {
    fn code(self) -> u32 {
        match self {
            Self::Step(way) => way as u32,
            Self::Run(way) => 4 + way as u32,
            Self::Undo => 8,
            Self::Hint => 9,
            Self::GiveUp => 10,
            Self::LookAgain => 11,
            Self::WalkTo(tile) => 16 + tile.y as u32 * CODE_ROW + tile.x as u32,
        }
    }

    fn from_code(code: u32) -> Self {
        let way = Direction::ALL[code as usize % 4];
        let place = code.saturating_sub(16);
        match code {
            0..4 => Self::Step(way),
            4..8 => Self::Run(way),
            8 => Self::Undo,
            9 => Self::Hint,
            10 => Self::GiveUp,
            11 => Self::LookAgain,
            _ => Self::WalkTo(point((place % CODE_ROW) as i32, (place / CODE_ROW) as i32)),
        }
    }

    fn is_hint(self) -> bool {
        self == Self::Hint
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LabyrinthRefusal {
    Wall(Direction),
    Gate(Direction, Key),
    Unseen,
    AlreadyThere,
    NothingToUndo,
    Over,
}
