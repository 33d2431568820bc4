//! A game's link, which may end in `#replay={tape}` or `#race={tape}`

use super::address::Address;
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use super::values::CLOSING_PUNCTUATION;
use crate::app::PlayerName;
use crate::play::Foreknowledge;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameLink<P> {
    pub puzzle: P,
    pub recording: Option<Recording>,
}

/// Someone's moves, and what they are in the link for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Recording {
    /// With this tape, the game is watched instead of played.
    Replay(String),
    Race(Challenge),
}

/// A finished game to play against. It holds no score, as that is worked out from the moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    pub tape: String,
    pub knew: Foreknowledge,
    pub name: PlayerName,
}

impl Recording {
    /// Garbled moves are left for the game's page to explain, as it can offer the plain game.
    fn read(reader: &LinkReader) -> Option<Self> {
        let text = |key| {
            let text = reader.query.text(key).unwrap_or(Some(String::new()))?;
            Some(text.trim_end_matches(CLOSING_PUNCTUATION).to_owned())
        };
        let Some(tape) = text("race") else { return text("replay").map(Self::Replay) };
        let name = PlayerName::tidied(&text("name").unwrap_or_default());
        let knew = text("knew").map_or(Ok(Foreknowledge::Nothing), |knew| knew.parse());
        Some(Self::Race(match knew {
            Ok(knew) => Challenge { tape, knew, name },
            // A result that has lost its admission would be a false one.
            Err(_) => Challenge { tape: String::new(), knew: Foreknowledge::Nothing, name },
        }))
    }

    /// It all goes after `#`, so no server sees the name, or refuses the moves of a long game.
    pub fn address_on(&self, puzzle: &str) -> String {
        let address = Address::new(puzzle).then_fragment();
        match self {
            Self::Replay(tape) => address.with("replay", tape).finish(),
            Self::Race(Challenge { tape, knew, name }) => address
                .with("race", tape)
                .with_unless_default("knew", *knew, Foreknowledge::Nothing)
                .with_text("name", name.as_str())
                .finish(),
        }
    }
}

impl<P> GameLink<P> {
    pub fn is_replay(&self) -> bool {
        matches!(self.recording, Some(Recording::Replay(_)))
    }
}

impl<P: PageLink> PageLink for GameLink<P> {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let puzzle = P::read(reader)?;
        let recording = if reader.has_problems() { None } else { Recording::read(reader) };
        Ok(Self { puzzle, recording })
    }

    fn address(&self) -> String {
        match &self.recording {
            Some(recording) => recording.address_on(&self.puzzle.address()),
            None => self.puzzle.address(),
        }
    }

    fn title(&self) -> String {
        let title = self.puzzle.title();
        match &self.recording {
            Some(Recording::Replay(_)) => format!("Replay: {title}"),
            Some(Recording::Race(Challenge { name, .. })) => {
                format!("Race with {}: {title}", name.or("a friend"))
            }
            None => title,
        }
    }
}
