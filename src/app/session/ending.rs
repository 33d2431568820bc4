//! What is offered when a game is over.

use super::Session;
use super::occasion::Occasion;
use crate::Seed;
use crate::app::daily::{self, Diary};
use crate::app::journey::Journey;
use crate::app::link::{AdventureLink, AnyLink, DailyLink, PageLink};
use crate::play::{Game, Puzzle, Stars};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ending {
    /// `None` unless the game was won.
    pub stars: Option<Stars>,
    /// What the win has added to: the streak, or the adventure's stars.
    pub news: Option<String>,
    pub next: WayOn,
    pub harder: Option<WayOn>,
    pub result: Boast,
    pub replay: Boast,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WayOn {
    pub label: String,
    pub address: String,
}

/// Words to share, and the link that follows them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Boast {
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
        let replay = Boast { words: result_line, address: self.replay_address()? };
        let mut result = Boast { address: self.address.clone(), ..replay.clone() };
        let (news, next, harder) = match self.occasion {
            Occasion::FreePlay => (None, another(&like), stars.and(harder(like))),
            Occasion::Daily(date) => {
                let day = DailyLink(Some(date));
                if stars.is_some() {
                    let words = Diary::open(&*device.store).result_lines(date);
                    result = Boast { words, address: day.address() };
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
                    let tally = Journey::open(&*device.store).tally();
                    let news = stars.map(|_| format!("That was the last level! You have {tally}."));
                    (news, way_on("The map", AdventureLink), Some(another(&like)))
                }
            },
        };
        Some(Ending { stars, news, next, harder, result, replay })
    }
}

fn way_on(label: &str, link: impl PageLink) -> WayOn {
    WayOn { label: label.to_owned(), address: link.address() }
}

fn another(puzzle: &Puzzle) -> WayOn {
    let label = match puzzle {
        Puzzle::Labyrinth(..) => "New maze".to_owned(),
        _ => format!("Next {}", puzzle.kind()),
    };
    way_on(&label, AnyLink::to_puzzle(puzzle.clone()))
}

fn harder(puzzle: Puzzle) -> Option<WayOn> {
    let label = if matches!(puzzle, Puzzle::Dungeon(_)) { "Harder: a vault" } else { "Harder" };
    Some(way_on(label, AnyLink::to_puzzle(puzzle.harder()?)))
}
