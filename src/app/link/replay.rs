//! A game's link, which may end in `#replay={tape}`

use super::address::escape;
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;

/// A tape ends in a hex digit, so these belong to the sentence around the link.
pub(super) const CLOSING_PUNCTUATION: [char; 5] = ['/', '.', ',', ')', '!'];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameLink<P> {
    pub puzzle: P,
    /// With a tape of moves, the game is watched instead of played.
    pub replay: Option<String>,
}

/// After the `#`, a long game's moves are not sent to the server, which would refuse them.
pub(crate) fn replay_address(puzzle: &str, tape: &str) -> String {
    format!("{puzzle}#replay={}", escape(tape))
}

impl<P: PageLink> PageLink for GameLink<P> {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let puzzle = P::read(reader)?;
        // Garbled moves are the replay's to explain, as it can offer the plain game.
        let tape = reader.query.text("replay").unwrap_or(Some(String::new()));
        let replay = tape
            .filter(|_| !reader.has_problems())
            .map(|tape| tape.trim_end_matches(CLOSING_PUNCTUATION).to_owned());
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
