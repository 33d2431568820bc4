//! Saved games. Each has a key of its own, so no game or tab can harm another's.

use strum::{Display, EnumString};

use super::keys::{self, VERSION};
use crate::app::Store;
use crate::play::{Standing, Tape};

pub(super) const MOST_GAMES: usize = 100;
/// Browsers allow about five million for all the sites of an origin.
const MOST_CHARACTERS: usize = 1_000_000;
/// Looking through every game is slow, so it is done only when one appears or grows this much.
const GROWTH_BETWEEN_TRIMS: usize = 10_000;

fn key_for(address: &str) -> String {
    format!("{}{address}", keys::GAME)
}

/// One puzzle's place in the store.
pub(crate) struct SavedGame {
    address: String,
    /// What the store held when this last looked or wrote.
    seen: Option<String>,
    /// Its length when room was last made.
    trimmed_at: Option<usize>,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Found {
    Moves(Tape, Vec<u32>),
    Damaged,
    Newer,
}

impl SavedGame {
    pub fn new(address: String) -> Self {
        Self { address, seen: None, trimmed_at: None }
    }

    /// What is there, if that has changed since this last looked: another tab may have played on.
    /// A save that has only been dropped is no news, as the game can be saved again.
    pub fn news(&mut self, store: &dyn Store) -> Option<Found> {
        let text = store.read(&key_for(&self.address))?;
        if self.seen.as_ref() == Some(&text) {
            return None;
        }
        let found = match Entry::read(&self.address, &text) {
            Some(entry) => Found::Moves(entry.tape, entry.codes),
            None if version_of(&text) > Some(1) => Found::Newer,
            None => Found::Damaged,
        };
        self.seen = Some(text);
        Some(found)
    }

    /// Says whether it was kept. `time` is in milliseconds since 1970.
    pub fn save(&mut self, store: &dyn Store, time: u64, standing: Standing, tape: &Tape) -> bool {
        let text = format!("{VERSION}{time}|{}|{}", State::of(standing, tape), tape.written());
        if self.trimmed_at.is_none_or(|length| text.len() > length + GROWTH_BETWEEN_TRIMS) {
            self.trimmed_at = Some(text.len());
            self.trim_others(store, text.len());
        }
        let is_kept = store.write(&key_for(&self.address), &text) || self.squeeze_in(store, &text);
        if is_kept {
            self.seen = Some(text);
        }
        is_kept
    }

    /// Drops games until this one, of so many characters, is within the bounds.
    fn trim_others(&self, store: &dyn Store, characters: usize) {
        let others = self.others(store);
        let mut games = 1 + others.len();
        let mut total = characters + others.iter().map(|other| other.characters).sum::<usize>();
        for other in others {
            if games <= MOST_GAMES && total <= MOST_CHARACTERS {
                break;
            }
            store.remove(&key_for(&other.address));
            games -= 1;
            total -= other.characters;
        }
    }

    /// When the store is full, finished games make way; unfinished ones never do.
    fn squeeze_in(&self, store: &dyn Store, text: &str) -> bool {
        for finished in self.others(store).iter().filter(|other| !other.is_playing) {
            store.remove(&key_for(&finished.address));
            if store.write(&key_for(&self.address), text) {
                return true;
            }
        }
        false
    }

    fn others(&self, store: &dyn Store) -> Vec<Listed> {
        let mut games = listed(store);
        games.retain(|game| game.address != self.address);
        games
    }
}

#[derive(Clone, Copy, Display, EnumString, PartialEq)]
#[strum(serialize_all = "lowercase")]
enum State {
    New,
    Playing,
    Won,
    Lost,
}

impl State {
    fn of(standing: Standing, tape: &Tape) -> Self {
        match standing {
            _ if tape.is_empty() => Self::New,
            Standing::Playing => Self::Playing,
            Standing::Won(_) => Self::Won,
            Standing::Lost => Self::Lost,
        }
    }
}

fn version_of(text: &str) -> Option<u32> {
    text.split_once('|')?.0.parse().ok()
}

/// A sound save.
struct Entry {
    time: u64,
    state: State,
    tape: Tape,
    codes: Vec<u32>,
}

impl Entry {
    fn read(address: &str, text: &str) -> Option<Self> {
        let mut fields = text.strip_prefix(VERSION)?.splitn(3, '|');
        let time = fields.next()?.parse().ok()?;
        let state = fields.next()?.parse().ok()?;
        let (tape, codes) = Tape::read(address, fields.next()?)?;
        Some(Self { time, state, tape, codes })
    }
}

struct Listed {
    address: String,
    is_playing: bool,
    time: u64,
    characters: usize,
}

/// The sound saves in the order in which they may be dropped: finished first, then oldest first.
fn listed(store: &dyn Store) -> Vec<Listed> {
    let list = |key: String| {
        let address = key.strip_prefix(keys::GAME)?;
        let text = store.read(&key)?;
        let Entry { time, state, .. } = Entry::read(address, &text)?;
        Some(Listed {
            address: address.to_owned(),
            is_playing: state == State::Playing,
            time,
            characters: key.len() + text.len(),
        })
    };
    let mut games: Vec<_> = store.keys().into_iter().filter_map(list).collect();
    games.sort_by_key(|game| (game.is_playing, game.time));
    games
}

/// The addresses of the games in progress, the latest first.
pub(crate) fn unfinished(store: &dyn Store) -> Vec<String> {
    let games = listed(store).into_iter().rev();
    games.filter(|game| game.is_playing).map(|game| game.address).collect()
}
