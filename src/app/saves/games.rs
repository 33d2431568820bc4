//! Saved games. Each has keys of its own, so no game or tab can harm another's.

use super::deleted::DeletedWork;
use super::game_record::{GameRecord, GameState};
use super::slot::{Slot, Unsaved};
use super::tries::{Tries, Try};
use super::value::{Unreadable, Value, merge_lists};
use super::{keys, room};
use crate::app::Store;
use crate::play::Foreknowledge;

/// One game's place in the store.
pub(crate) struct SavedGame {
    address: String,
    record: Slot<GameRecord>,
    tries: Slot<Tries>,
    /// Looking through every game is slow, so it is done only at the first save.
    has_trimmed: bool,
}

impl SavedGame {
    pub fn new(address: &str) -> Self {
        Self {
            address: address.to_owned(),
            record: Slot::new(keys::game(address)),
            tries: Slot::new(keys::tries(address)),
            has_trimmed: false,
        }
    }

    /// Loads the record if it has changed since this last looked, as when another tab has played
    /// on.
    pub fn load_if_changed(&mut self, store: &dyn Store) -> Option<Result<GameRecord, Unreadable>> {
        self.record.load_if_changed(store)
    }

    pub fn load_tries(&mut self, store: &dyn Store) -> Tries {
        self.tries.load(store).unwrap_or_default()
    }

    /// What the player has learnt in the other games of this puzzle: the plain one, and any races.
    pub fn knew_from_others(&self, store: &dyn Store) -> Foreknowledge {
        let knew = |other: &String| match GameVersion::load(store, other) {
            Some(version) if version.record.state == GameState::Won => Foreknowledge::Solved,
            Some(version) => version.knew_afterwards(),
            None => Tries::of(store, other).knew,
        };
        self.others(store).iter().map(knew).max().unwrap_or_default()
    }

    /// The other games of this puzzle that stand won.
    pub fn other_wins(&self, store: &dyn Store) -> Vec<Try> {
        let others = self.others(store);
        let versions = others.iter().filter_map(|other| GameVersion::load(store, other));
        let won = versions.filter(|version| version.record.state == GameState::Won);
        won.map(|it| Try { knew: it.tries.knew, tape: it.record.tape.written() }).collect()
    }

    fn others(&self, store: &dyn Store) -> Vec<String> {
        let keys = store.keys();
        let addresses = keys
            .iter()
            .filter_map(|key| key.strip_prefix(keys::GAME).or(key.strip_prefix(keys::TRIES)));
        let is_other = |other: &&str| {
            *other != self.address && keys::puzzle_of(other) == keys::puzzle_of(&self.address)
        };
        addresses.filter(is_other).map(str::to_owned).collect()
    }

    /// Moves an unusable record out of the way. Returns whether it could.
    pub fn set_aside(&self, store: &dyn Store) -> bool {
        self.record.set_aside(store)
    }

    pub fn save_tries(&mut self, store: &dyn Store, tries: Tries) -> Result<Tries, Unsaved> {
        self.tries.save(store, tries)
    }

    pub fn save(&mut self, store: &dyn Store, record: GameRecord) -> Result<(), Unsaved> {
        if !self.has_trimmed {
            self.has_trimmed = true;
            room::trim(store);
        }
        match self.record.save(store, record.clone()) {
            Err(Unsaved::Conflict) => {
                let tries = Tries::of(store, &self.address);
                add(store, &self.address, GameVersion { record, tries })
            }
            saved => saved.map(drop),
        }
    }

    /// Deletes a game's moves. What the player has learnt of the puzzle stays, so that a result can
    /// admit it.
    pub fn delete(store: &dyn Store, address: &str, title: String, deleted: &mut DeletedWork) {
        let Some(version) = GameVersion::load(store, address) else { return };
        deleted.take(store, title, &[keys::game(address), keys::tries(address)], import);
        let tries = Tries { knew: version.knew_afterwards(), earlier: Vec::new() };
        // There is room, as more than this has just been removed.
        _ = Slot::new(keys::tries(address)).save(store, tries);
    }
}

/// A game as one browser or tab has it.
struct GameVersion {
    record: GameRecord,
    tries: Tries,
}

impl GameVersion {
    fn load(store: &dyn Store, address: &str) -> Option<Self> {
        let record = GameRecord::load(store, &keys::game(address))?;
        Some(Self { record, tries: Tries::of(store, address) })
    }

    /// What the player knows of the puzzle once this try is left.
    fn knew_afterwards(&self) -> Foreknowledge {
        self.tries.knew.max(match self.record.state {
            GameState::New => Foreknowledge::Nothing,
            GameState::Playing | GameState::Lost => Foreknowledge::Tried,
            GameState::Won => Foreknowledge::Solved,
        })
    }

    /// Whether it has the moves of this record, in the try that is under way or in an earlier one.
    fn holds(&self, address: &str, record: &GameRecord) -> bool {
        let moves = record.tape.codes();
        let mut earlier = self.tries.earlier.iter().filter_map(|it| it.codes(address));
        self.record.continues(record) || earlier.any(|codes| codes.starts_with(&moves))
    }

    /// The later version goes on, and the other becomes an earlier try. A win does not hide a game
    /// that is still being played, though, as a won game has no way back to it.
    fn merge(self, other: Self, address: &str) -> Self {
        let (mut current, mut left) =
            if other.record.time > self.record.time { (other, self) } else { (self, other) };
        let is_left_playing =
            left.record.state == GameState::Playing && !current.holds(address, &left.record);
        if current.record.state == GameState::Won && is_left_playing {
            std::mem::swap(&mut current, &mut left);
            current.tries.knew = current.tries.knew.max(left.knew_afterwards());
        }
        current.tries.earlier = merge_lists(left.tries.earlier, &[], current.tries.earlier);
        if !current.holds(address, &left.record) {
            current.tries.add(Try { knew: left.tries.knew, tape: left.record.tape.written() });
        }
        current
    }
}

/// Merges a version of a game with whatever the store has of it.
fn add(store: &dyn Store, address: &str, version: GameVersion) -> Result<(), Unsaved> {
    let mut saved = SavedGame::new(address);
    let tries = saved.load_tries(store);
    let had_tries = tries != Tries::default();
    let merged = match saved.record.load(store) {
        Some(record) => GameVersion { record, tries }.merge(version, address),
        None => {
            let earlier = merge_lists(version.tries.earlier, &[], tries.earlier);
            GameVersion { tries: Tries { earlier, ..version.tries }, ..version }
        }
    };
    if had_tries || merged.tries != Tries::default() {
        saved.tries.save(store, merged.tries)?;
    }
    saved.record.save(store, merged.record)?;
    Ok(())
}

pub(super) fn import(ours: &dyn Store, theirs: &dyn Store, key: &str) -> Result<(), Unsaved> {
    let address = &key[keys::GAME.len()..];
    let Some(version) = GameVersion::load(theirs, address) else { return Ok(()) };
    add(ours, address, version)
}

/// The addresses of the games that can be continued, the latest first.
pub(crate) fn unfinished(store: &dyn Store) -> Vec<String> {
    let games = room::games(store).into_iter();
    games.filter(|game| game.can_go_on).map(|game| game.address).collect()
}

pub(crate) fn is_won(store: &dyn Store, address: &str) -> bool {
    state_of(store, address) == Some(GameState::Won)
}

/// Whether the game is saved, and is neither won nor lost.
pub(crate) fn is_under_way(store: &dyn Store, address: &str) -> bool {
    matches!(state_of(store, address), Some(GameState::New | GameState::Playing))
}

fn state_of(store: &dyn Store, address: &str) -> Option<GameState> {
    GameRecord::load(store, &keys::game(address)).map(|record| record.state)
}
