//! Making room in the store. Only finished games are dropped, as their results are kept apart.

use super::game_record::{GameRecord, GameState};
use super::keys;
use super::tries::Tries;
use super::value::Value;
use crate::app::Store;
use crate::play::Foreknowledge;

pub(super) const MOST_FINISHED_GAMES: usize = 100;
/// Browsers allow about five million characters for all the sites of an origin.
const MOST_FINISHED_CHARACTERS: usize = 1_000_000;

pub(super) struct ListedGame {
    pub address: String,
    /// A loss can be taken back and played on, and so can a restart.
    pub can_go_on: bool,
    time: u64,
    characters: usize,
}

impl ListedGame {
    fn read(store: &dyn Store, key: &str) -> Option<Self> {
        let address = key.strip_prefix(keys::GAME)?;
        let text = store.read(key)?;
        let GameRecord { time, state, .. } = GameRecord::read(key, &text).ok()?;
        let tries = Tries::of(store, address);
        let can_go_on = match state {
            GameState::Playing | GameState::Lost => true,
            GameState::New => !tries.earlier.is_empty() && tries.knew != Foreknowledge::Solved,
            GameState::Won => false,
        };
        let characters = key.len() + text.len() + tries.written().len();
        Some(Self { address: address.to_owned(), can_go_on, time, characters })
    }

    fn keys(&self) -> [String; 2] {
        [keys::game(&self.address), keys::tries(&self.address)]
    }
}

/// The games that can be read, the latest first.
pub(super) fn games(store: &dyn Store) -> Vec<ListedGame> {
    let keys = store.keys();
    let mut games: Vec<_> = keys.iter().filter_map(|key| ListedGame::read(store, key)).collect();
    games.sort_by_key(|game| game.time);
    games.reverse();
    games
}

fn finished_games(store: &dyn Store) -> Vec<ListedGame> {
    let mut games = games(store);
    games.retain(|game| !game.can_go_on);
    games
}

/// Writes a value, dropping the oldest finished games until it fits. If dropping them all would not
/// help, none is dropped. Returns whether the value was stored.
pub(super) fn write(store: &dyn Store, key: &str, text: &str) -> bool {
    if store.write(key, text) {
        return true;
    }
    let mut dropped = Vec::new();
    for game in finished_games(store).iter().rev() {
        for key in game.keys() {
            let value = store.read(&key);
            store.remove(&key);
            if let Some(value) = value {
                dropped.push((key, value));
            }
        }
        if store.write(key, text) {
            return true;
        }
    }
    for (key, value) in dropped {
        store.write(&key, &value);
    }
    false
}

/// Keeps finished games from filling the storage that other sites of this origin share.
pub(super) fn trim(store: &dyn Store) {
    let mut characters = 0;
    for (newer_games, game) in finished_games(store).iter().enumerate() {
        if newer_games >= MOST_FINISHED_GAMES || characters >= MOST_FINISHED_CHARACTERS {
            for key in game.keys() {
                store.remove(&key);
            }
        }
        characters += game.characters;
    }
}
