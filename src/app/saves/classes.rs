//! A teacher's classes. Each has a key of its own, which ends in its seed.

use std::fmt;

use super::keys;
use super::value::Value;
use crate::Seed;
use crate::app::Store;

pub(super) const MOST_CLASSES: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedClass {
    /// When it last changed, in milliseconds since 1970.
    pub time: u64,
    /// Its link, with the names.
    pub address: String,
    /// What was pasted as the students' results.
    pub returns: String,
}

fn key_for(seed: &Seed) -> String {
    format!("{}{seed}", keys::CLASS)
}

impl SavedClass {
    pub fn with_seed(store: &dyn Store, seed: &Seed) -> Option<Self> {
        Self::load(store, &key_for(seed))
    }

    /// With their keys, the latest first.
    pub fn all(store: &dyn Store) -> Vec<(String, Self)> {
        let keys = store.keys().into_iter().filter(|key| key.starts_with(keys::CLASS));
        let mut all: Vec<_> =
            keys.filter_map(|key| Self::load(store, &key).map(|it| (key, it))).collect();
        all.sort_by_key(|(_, class)| std::cmp::Reverse(class.time));
        all
    }

    /// Says whether it was kept. In a full list, the oldest class makes way.
    pub fn save(&self, store: &dyn Store, seed: &Seed) -> bool {
        let is_new = store.read(&key_for(seed)).is_none();
        let is_kept = self.keep(store, &key_for(seed));
        if is_new && let Some((oldest, _)) = Self::all(store).iter().skip(MOST_CLASSES).next_back()
        {
            store.remove(oldest);
        }
        is_kept
    }

    pub fn remove(store: &dyn Store, seed: &Seed) {
        store.remove(&key_for(seed));
    }
}

impl Value for SavedClass {
    fn parse(body: &str) -> Option<Self> {
        let mut fields = body.splitn(3, '|');
        Some(Self {
            time: fields.next()?.parse().ok()?,
            address: fields.next()?.to_owned(),
            returns: fields.next()?.to_owned(),
        })
    }
}

impl fmt::Display for SavedClass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}|{}|{}", self.time, self.address, self.returns)
    }
}
