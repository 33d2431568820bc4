//! Saved games. Each has a key of its own, so no game or tab can harm another's.

use super::{Store, VERSION};
use crate::history::{Standing, Tape};

const KEY_PREFIX: &str = "game:";
pub(super) const MOST_GAMES: usize = 100;
/// Browsers allow about five million for all the sites of an origin.
const MOST_CHARACTERS: usize = 1_000_000;

fn key_for(address: &str) -> String {
    [KEY_PREFIX, address].concat()
}

/// One puzzle's place in the store.
pub(crate) struct Slot {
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

impl Slot {
    pub fn new(address: String) -> Self {
        Self { address, seen: None, trimmed_at: None }
    }

    pub fn address(&self) -> &str {
        &self.address
    }

    /// What is there, if that has changed since this last looked: another tab may have played on.
    /// A save that has only been dropped is no news, as the game can be saved again.
    pub fn news(&mut self, store: &dyn Store) -> Option<Found> {
        let text =
            store.read(&key_for(&self.address)).filter(|text| Some(text) != self.seen.as_ref())?;
        let version = text.split_once('|').and_then(|(version, _)| version.parse::<u32>().ok());
        let found =
            match Saved::read(&text).and_then(|saved| Tape::read(&self.address, saved.moves)) {
                Some((tape, codes)) => Found::Moves(tape, codes),
                None if version > Some(1) => Found::Newer,
                None => Found::Damaged,
            };
        self.seen = Some(text);
        Some(found)
    }

    /// Says whether it was kept. `time` is in milliseconds since 1970.
    pub fn save(&mut self, store: &dyn Store, time: u64, standing: Standing, tape: &Tape) -> bool {
        let state = match standing {
            _ if tape.is_empty() => "new",
            Standing::Playing => "playing",
            Standing::Won(_) => "won",
            Standing::Lost => "lost",
        };
        let (key, text) =
            (key_for(&self.address), format!("{VERSION}{time}|{state}|{}", tape.written()));
        // Looking through every game is slow, so it is done only as this one appears or grows.
        if self.trimmed_at.is_none_or(|length| text.len() > length + 10_000) {
            self.trimmed_at = Some(text.len());
            trim(store, &self.address, text.len());
        }
        // When the store is full, finished games may make way; unfinished ones never do.
        let mut finished = std::iter::once(())
            .flat_map(|()| listed(store))
            .filter(|other| !other.is_playing && other.address != self.address);
        while !store.write(&key, &text) {
            let Some(other) = finished.next() else { return false };
            other.remove(store);
        }
        self.seen = Some(text);
        true
    }
}

struct Saved<'a> {
    time: u64,
    is_playing: bool,
    moves: &'a str,
}

impl<'a> Saved<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let (time, rest) = text.strip_prefix(VERSION)?.split_once('|')?;
        let (state, moves) = rest.split_once('|')?;
        ["new", "playing", "won", "lost"].contains(&state).then_some(Self {
            time: time.parse().ok()?,
            is_playing: state == "playing",
            moves,
        })
    }
}

struct Listed {
    is_playing: bool,
    time: u64,
    address: String,
    characters: usize,
}

impl Listed {
    fn remove(&self, store: &dyn Store) {
        store.remove(&key_for(&self.address));
    }
}

/// The sound saves in the order in which they may be dropped: finished first, then oldest first.
fn listed(store: &dyn Store) -> Vec<Listed> {
    let mut games: Vec<Listed> = Vec::new();
    for key in store.keys() {
        let Some((address, text)) =
            key.strip_prefix(KEY_PREFIX).and_then(|address| Some((address, store.read(&key)?)))
        else {
            continue;
        };
        if let Some(Saved { time, is_playing, .. }) =
            Saved::read(&text).filter(|saved| Tape::read(address, saved.moves).is_some())
        {
            let place =
                games.partition_point(|other| (other.is_playing, other.time) < (is_playing, time));
            games.insert(
                place,
                Listed {
                    is_playing,
                    time,
                    address: address.to_owned(),
                    characters: key.len() + text.len(),
                },
            );
        }
    }
    games
}

/// Drops games until one more, of this many characters, is within the bounds.
fn trim(store: &dyn Store, address: &str, characters: usize) {
    let mut others = listed(store);
    others.retain(|other| other.address != address);
    let mut total = characters + others.iter().map(|other| other.characters).sum::<usize>();
    for (index, other) in others.iter().enumerate() {
        if others.len() - index < MOST_GAMES && total <= MOST_CHARACTERS {
            break;
        }
        other.remove(store);
        total -= other.characters;
    }
}

/// The addresses of the games in progress, the latest first.
pub(crate) fn unfinished(store: &dyn Store) -> Vec<String> {
    listed(store)
        .into_iter()
        .rev()
        .filter(|game| game.is_playing)
        .map(|game| game.address)
        .collect()
}
