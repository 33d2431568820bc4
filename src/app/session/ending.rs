//! What is offered when a game is over.

use super::Session;
use super::occasion::Occasion;
use super::race::RaceResult;
use crate::Seed;
use crate::app::PlayerName;
use crate::app::adventure_progress::{AdventureProgress, Milestone};
use crate::app::daily::{self, DailyResults};
use crate::app::link::{AdventureLink, AnyLink, Challenge, DailyLink, PageLink, Recording};
use crate::play::{Game, Puzzle, Stars};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Ending {
    /// `None` unless the game was won.
    pub stars: Option<Stars>,
    /// The streak that the win has added to.
    pub news: Option<String>,
    pub milestone: Option<Milestone>,
    pub next: NextLink,
    /// Other puzzles that might be played next.
    pub others: Vec<NextLink>,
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
    pub puzzle_address: String,
    unsigned: Challenge,
}

impl SharedRace {
    pub fn replay_address(&self) -> String {
        Recording::Replay(self.unsigned.tape.clone()).address_on(&self.puzzle_address)
    }

    pub fn address(&self, name: PlayerName) -> String {
        Recording::Race(Challenge { name, ..self.unsigned.clone() })
            .address_on(&self.puzzle_address)
    }
}

impl<G: Game> Session<G> {
    /// What to offer now that the game is over, or `None` in a replay. In free play, the next
    /// puzzle is `like` with `next_seed` as its seed, and `link_of` gives a puzzle its look.
    pub fn ending(
        &self,
        like: Puzzle,
        next_seed: Seed,
        link_of: &dyn Fn(Puzzle) -> AnyLink,
    ) -> Option<Ending> {
        let device = self.autosave()?.device();
        let stars = self.stars();
        let like = like.with_seed(next_seed.clone());
        let mut share = self.as_race()?;
        let is_won = stars.is_some();
        let mut news = None;
        let mut milestone = None;
        let mut others = Vec::new();
        let next = match self.occasion {
            Occasion::FreePlay => {
                if is_won {
                    others.extend(link_to_harder(like.clone(), link_of));
                    others.extend(link_to_a_look(&like, next_seed));
                }
                link_to_another(&like, link_of)
            }
            Occasion::Daily(date) => {
                if is_won {
                    let day = DailyResults::open(&*device.store).result_lines(date);
                    share.words = format!("{day}\n{}", share.words);
                    news = Some(daily::streak_sentence(device));
                }
                link_to("Back to the daily", DailyLink(Some(date)))
            }
            Occasion::Level(level) => {
                if is_won {
                    milestone = AdventureProgress::open(&*device.store).milestone(level);
                }
                match level.next() {
                    Some(next) => link_to("Next level", next),
                    None => {
                        others.push(link_to_another(&like, link_of));
                        link_to("The map", AdventureLink)
                    }
                }
            }
        };
        Some(Ending { stars, news, milestone, next, others, share, race: self.race_result() })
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

fn link_to_another(puzzle: &Puzzle, link_of: &dyn Fn(Puzzle) -> AnyLink) -> NextLink {
    let label = match puzzle {
        Puzzle::Labyrinth(..) => "New maze".to_owned(),
        _ => format!("Next {}", puzzle.kind()),
    };
    link_to(&label, link_of(puzzle.clone()))
}

fn link_to_harder(puzzle: Puzzle, link_of: &dyn Fn(Puzzle) -> AnyLink) -> Option<NextLink> {
    let label = if matches!(puzzle, Puzzle::Dungeon(_)) { "Harder: a vault" } else { "Harder" };
    Some(link_to(label, link_of(puzzle.harder()?)))
}

/// One who has explored a labyrinth is invited to remember one.
fn link_to_a_look(played: &Puzzle, seed: Seed) -> Option<NextLink> {
    let was_explored = matches!(played, Puzzle::Labyrinth(_, extras) if !extras.has_look);
    was_explored.then(|| link_to("From memory", AnyLink::to_puzzle(Puzzle::from_memory(seed))))
}
