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
    /// What to offer now that the game is over, or `None` in a replay. In free play, the next
    /// puzzle is `like` with `next_seed` as its seed.
    pub fn ending(&self, result_line: String, like: Puzzle, next_seed: Seed) -> Option<Ending> {
        let device = self.autosave()?.device();
        let stars = self.stars();
        let like = like.with_seed(next_seed);
        let replay = SharedResult { words: result_line, address: self.replay_address()? };
        let mut result = SharedResult { address: self.address.clone(), ..replay.clone() };
        let is_won = stars.is_some();
        let mut news = None;
        let mut harder = None;
        let next = match self.occasion {
            Occasion::FreePlay => {
                if is_won {
                    harder = link_to_harder(like.clone());
                }
                link_to_another(&like)
            }
            Occasion::Daily(date) => {
                let day = DailyLink(Some(date));
                if is_won {
                    let words = DailyResults::open(&*device.store).result_lines(date);
                    result = SharedResult { words, address: day.address() };
                    news = Some(daily::streak_sentence(device));
                }
                link_to("Back to the daily", day)
            }
            Occasion::Level(level) => match level.next() {
                Some(next) => link_to("Next level", next),
                None => {
                    if is_won {
                        let tally = AdventureProgress::open(&*device.store).tally();
                        news = Some(format!("That was the last level! You have {tally}."));
                    }
                    harder = Some(link_to_another(&like));
                    link_to("The map", AdventureLink)
                }
            },
        };
        Some(Ending { stars, news, next, harder, result, replay })
    }
}

fn link_to(label: &str, link: impl PageLink) -> NextLink {
    NextLink { label: label.to_owned(), address: link.address() }
}

fn link_to_another(puzzle: &Puzzle) -> NextLink {
    let label = match puzzle {
        Puzzle::Labyrinth(..) => "New maze".to_owned(),
        _ => format!("Next {}", puzzle.kind()),
    };
    link_to(&label, AnyLink::to_puzzle(puzzle.clone()))
}

fn link_to_harder(puzzle: Puzzle) -> Option<NextLink> {
    let label = if matches!(puzzle, Puzzle::Dungeon(_)) { "Harder: a vault" } else { "Harder" };
    Some(link_to(label, AnyLink::to_puzzle(puzzle.harder()?)))
}
