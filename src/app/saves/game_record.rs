//! The stored moves of the try that is under way.

use std::fmt;

use strum::{Display, EnumString};

use super::keys;
use super::value::Value;
use crate::play::{Standing, Tape};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameRecord {
    /// When it last changed, in milliseconds since 1970.
    pub(super) time: u64,
    pub(super) state: GameState,
    pub tape: Tape,
}

#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq)]
#[strum(serialize_all = "lowercase")]
pub(super) enum GameState {
    New,
    Playing,
    Won,
    Lost,
}

impl GameRecord {
    pub fn new(time: u64, standing: Standing, tape: Tape) -> Self {
        let state = match standing {
            _ if tape.is_empty() => GameState::New,
            Standing::Playing => GameState::Playing,
            Standing::Won(_) => GameState::Won,
            Standing::Lost => GameState::Lost,
        };
        Self { time, state, tape }
    }

    /// Whether it begins with all of the other's moves.
    pub(super) fn continues(&self, other: &Self) -> bool {
        self.tape.codes().starts_with(&other.tape.codes())
    }
}

impl Value for GameRecord {
    fn parse(key: &str, body: &str) -> Option<Self> {
        let address = keys::puzzle_of(key.strip_prefix(keys::GAME)?);
        let mut fields = body.splitn(3, '|');
        Some(Self {
            time: fields.next()?.parse().ok()?,
            state: fields.next()?.parse().ok()?,
            tape: Tape::read(address, fields.next()?)?.0,
        })
    }

    fn merge(self, _: Option<Self>, stored: Self) -> Option<Self> {
        self.continues(&stored).then_some(self)
    }
}

impl fmt::Display for GameRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}|{}|{}", self.time, self.state, self.tape.written())
    }
}
