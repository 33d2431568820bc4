//! What is offered when a game is over.

use super::Session;
use super::occasion::Occasion;
use crate::Seed;
use crate::app::adventure_progress::AdventureProgress;
use crate::app::daily::{self, DailyResults};
use crate::app::link::{AdventureLink, AnyLink, DailyLink, PageLink};
use crate::play::{Game, Puzzle, Stars};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ending {
    /// `None` unless the game was won.
    pub stars: Option<Stars>,
    /// What the win has added to: the streak, or the adventure's stars.
    pub news: Option<String>,
    pub next: NextLink,
    pub harder: Option<NextLink>,
    pub result: SharedResult,
    pub replay: SharedResult,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NextLink {
    pub label: String,
    pub address: String,
}

/// Words to share, and the link that follows them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedResult {
    pub words: String,
    pub address: String,
}

impl<G: Game> Session<G> {
    /// In free play the next puzzle is `like` this one, with `next_seed`. Someone who is watching
    /// a replay has no ending.
    pub fn ending(&self, result_line: String, like: Puzzle, next_seed: Seed) -> Option<Ending> {
        let device = self.autosave()?.device();
        let stars = self.stars();
        let like = like.with_seed(next_seed);
        let replay = SharedResult { words: result_line, address: self.replay_address()? };
        let mut result = SharedResult { address: self.address.clone(), ..replay.clone() };
        let (news, next, harder) = match self.occasion {
            Occasion::FreePlay => (None, another(&like), stars.and(harder(like))),
            Occasion::Daily(date) => {
                let day = DailyLink(Some(date));
                if stars.is_some() {
                    let words = DailyResults::open(&*device.store).result_lines(date);
                    result = SharedResult { words, address: day.address() };
                }
                (
                    stars.map(|_| daily::streak_sentence(device)),
                    way_on("Back to the daily", day),
                    None,
                )
            }
            Occasion::Level(level) => match level.next() {
                Some(next) => (None, way_on("Next level", next), None),
                None => {
                    let tally = AdventureProgress::open(&*device.store).tally();
                    let news = stars.map(|_| format!("That was the last level! You have {tally}."));
                    (news, way_on("The map", AdventureLink), Some(another(&like)))
                }
            },
        };
        Some(Ending { stars, news, next, harder, result, replay })
    }
}

fn way_on(label: &str, link: impl PageLink) -> NextLink {
    NextLink { label: label.to_owned(), address: link.address() }
}

fn another(puzzle: &Puzzle) -> NextLink {
    let label = match puzzle {
        Puzzle::Labyrinth(..) => "New maze".to_owned(),
        _ => format!("Next {}", puzzle.kind()),
    };
    way_on(&label, AnyLink::to_puzzle(puzzle.clone()))
}

fn harder(puzzle: Puzzle) -> Option<NextLink> {
    let label = if matches!(puzzle, Puzzle::Dungeon(_)) { "Harder: a vault" } else { "Harder" };
    Some(way_on(label, AnyLink::to_puzzle(puzzle.harder()?)))
}
