//! Saved games. Each has a key of its own, so no game or tab can harm another's.

use strum::{Display, EnumString};

use super::keys;
use super::tries::{self, Tries};
use super::value::{Unreadable, body_of, set_aside, versioned};
use crate::app::Store;
use crate::play::{Foreknowledge, Standing, Tape};

pub(super) const MOST_GAMES: usize = 100;
/// Browsers allow about five million for all the sites of an origin.
const MOST_CHARACTERS: usize = 1_000_000;
/// Looking through every game is slow, so it is done only when one appears or grows this much.
const GROWTH_BETWEEN_TRIMS: usize = 10_000;

pub(super) fn key_for(address: &str) -> String {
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

impl SavedGame {
    pub fn new(address: String) -> Self {
        Self { address, seen: None, trimmed_at: None }
    }

    /// What is there, if that has changed since this last looked: another tab may have played on.
    /// A save that has only been dropped is no news, as the game can be saved again.
    pub fn news(&mut self, store: &dyn Store) -> Option<Result<Entry, Unreadable>> {
        let text = store.read(&key_for(&self.address))?;
        if self.seen.as_ref() == Some(&text) {
            return None;
        }
        let found = Entry::read(&self.address, &text);
        self.seen = Some(text);
        Some(found)
    }

    /// Moves what is there out of the way. Says whether it could.
    pub fn set_aside(&self, store: &dyn Store) -> bool {
        set_aside(store, &key_for(&self.address))
    }

    /// Says whether it was kept. `time` is in milliseconds since 1970.
    pub fn save(&mut self, store: &dyn Store, time: u64, standing: Standing, tape: &Tape) -> bool {
        let state = State::of(standing, tape);
        let text = versioned(&format_args!("{time}|{state}|{}", tape.written()));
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
            other.drop_from(store);
            games -= 1;
            total -= other.characters;
        }
    }

    /// When the store is full, finished games make way; unfinished ones never do.
    fn squeeze_in(&self, store: &dyn Store, text: &str) -> bool {
        for finished in self.others(store).iter().filter(|other| !other.can_go_on) {
            finished.drop_from(store);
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

#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq)]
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

/// A sound save.
#[derive(Debug, PartialEq)]
pub(crate) struct Entry {
    pub(super) time: u64,
    state: State,
    pub tape: Tape,
    pub codes: Vec<u32>,
}

impl Entry {
    pub(super) fn read(address: &str, text: &str) -> Result<Self, Unreadable> {
        let mut fields = body_of(text)?.splitn(3, '|');
        let mut read = || {
            let time = fields.next()?.parse().ok()?;
            let state = fields.next()?.parse().ok()?;
            let (tape, codes) = Tape::read(address, fields.next()?)?;
            Some(Self { time, state, tape, codes })
        };
        read().ok_or(Unreadable::Damaged)
    }
}

struct Listed {
    address: String,
    /// A loss can be taken back and played on, and so can a restart.
    can_go_on: bool,
    time: u64,
    characters: usize,
}

impl Listed {
    fn drop_from(&self, store: &dyn Store) {
        store.remove(&key_for(&self.address));
        store.remove(&tries::key_for(&self.address));
    }
}

/// The sound saves in the order in which they may be dropped: finished first, then oldest first.
fn listed(store: &dyn Store) -> Vec<Listed> {
    let list = |key: String| {
        let address = key.strip_prefix(keys::GAME)?;
        let text = store.read(&key)?;
        let Entry { time, state, .. } = Entry::read(address, &text).ok()?;
        let tries = Tries::of(store, address);
        let is_restarted = !tries.earlier.is_empty() && tries.knew != Foreknowledge::Solved;
        Some(Listed {
            address: address.to_owned(),
            can_go_on: match state {
                State::Playing | State::Lost => true,
                State::New => is_restarted,
                State::Won => false,
            },
            time,
            characters: key.len() + text.len() + tries.to_string().len(),
        })
    };
    let mut games: Vec<_> = store.keys().into_iter().filter_map(list).collect();
    games.sort_by_key(|game| (game.can_go_on, game.time));
    games
}

/// The addresses of the games that can be continued, the latest first.
pub(crate) fn unfinished(store: &dyn Store) -> Vec<String> {
    let games = listed(store).into_iter().rev();
    games.filter(|game| game.can_go_on).map(|game| game.address).collect()
}

pub(crate) fn is_won(store: &dyn Store, address: &str) -> bool {
    let entry = store.read(&key_for(address)).and_then(|text| Entry::read(address, &text).ok());
    entry.is_some_and(|entry| entry.state == State::Won)
}
