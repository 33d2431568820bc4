//! A game's link, which may end in `#replay={tape}`

use super::address::escape;
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use super::values::CLOSING_PUNCTUATION;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameLink<P> {
    pub puzzle: P,
    /// With a tape of moves, the game is watched instead of played.
    pub replay: Option<String>,
}

/// The address of a replay. The moves go after `#`, as a server would refuse those of a long game.
pub(crate) fn replay_address(puzzle: &str, tape: &str) -> String {
    format!("{puzzle}#replay={}", escape(tape))
}

impl<P: PageLink> PageLink for GameLink<P> {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let puzzle = P::read(reader)?;
        if reader.has_problems() {
            return Ok(Self { puzzle, replay: None });
        }
        // Garbled moves are left for the replay's page to explain, as it can offer the plain game.
        let tape = reader.query.text("replay").unwrap_or(Some(String::new()));
        let replay = tape.map(|tape| tape.trim_end_matches(CLOSING_PUNCTUATION).to_owned());
        Ok(Self { puzzle, replay })
    }

    fn address(&self) -> String {
        match &self.replay {
            Some(tape) => replay_address(&self.puzzle.address(), tape),
            None => self.puzzle.address(),
        }
    }

    fn title(&self) -> String {
        match self.replay {
            Some(_) => format!("Replay: {}", self.puzzle.title()),
            None => self.puzzle.title(),
        }
    }
}
