//! What is offered when a game is over.

use super::Session;
use super::occasion::Occasion;
use super::race::RaceResult;
use crate::Seed;
use crate::app::PlayerName;
use crate::app::adventure_progress::AdventureProgress;
use crate::app::daily::{self, DailyResults};
use crate::app::link::{AdventureLink, AnyLink, Challenge, DailyLink, PageLink, Recording};
use crate::play::{Game, Puzzle, Stars};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ending {
    /// `None` unless the game was won.
    pub stars: Option<Stars>,
    /// What the win has added to: the streak, or the adventure's stars.
    pub news: Option<String>,
    pub next: NextLink,
    pub harder: Option<NextLink>,
    pub share: SharedRace,
    /// How the race came out, if this was one.
    pub race: Option<RaceResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NextLink {
    pub label: String,
    pub address: String,
}

/// The game as a race for someone else.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedRace {
    pub label: &'static str,
    /// These go before the link, and give nothing away.
    pub words: String,
    puzzle_address: String,
    unsigned: Challenge,
}

impl SharedRace {
    pub fn address(&self, name: PlayerName) -> String {
        Recording::Race(Challenge { name, ..self.unsigned.clone() })
            .address_on(&self.puzzle_address)
    }
}

impl<G: Game> Session<G> {
    /// What to offer now that the game is over, or `None` in a replay. In free play, the next
    /// puzzle is `like` with `next_seed` as its seed.
    pub fn ending(&self, like: Puzzle, next_seed: Seed) -> Option<Ending> {
        let device = self.autosave()?.device();
        let stars = self.stars();
        let like = like.with_seed(next_seed);
        let mut share = self.as_race()?;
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
                if is_won {
                    share.words = DailyResults::open(&*device.store).result_lines(date);
                    news = Some(daily::streak_sentence(device));
                }
                link_to("Back to the daily", DailyLink(Some(date)))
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
        Some(Ending { stars, news, next, harder, share, race: self.race_result() })
    }

    fn as_race(&self) -> Option<SharedRace> {
        let feat = self.feat();
        Some(SharedRace {
            label: if self.race.is_some() { "Send it back" } else { "Share" },
            words: format!("A Primrose {}: {}", feat.puzzle, feat.dare("I")),
            puzzle_address: self.address.clone(),
            unsigned: Challenge {
                tape: self.tape_to_share()?,
                knew: self.knew()?,
                name: PlayerName::default(),
            },
        })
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
