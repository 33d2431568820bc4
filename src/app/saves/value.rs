//! What all stored values share: a version in front, and what happens when one cannot be read.

use std::fmt::Display;
use std::hash::Hasher;

use fnv::FnvHasher;

use super::keys;
use crate::app::Store;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unreadable {
    /// It is set aside when its key is next written.
    Damaged,
    /// It is never changed or dropped.
    Newer,
}

/// Its `Display` is what follows the version.
pub(super) trait Value: Display + Sized {
    fn parse(body: &str) -> Option<Self>;

    fn read(text: &str) -> Result<Self, Unreadable> {
        Self::parse(body_of(text)?).ok_or(Unreadable::Damaged)
    }

    /// `None` if it is missing or unreadable.
    fn load(store: &dyn Store, key: &str) -> Option<Self> {
        Self::read(&store.read(key)?).ok()
    }

    /// Says whether it was kept.
    fn keep(&self, store: &dyn Store, key: &str) -> bool {
        let is_clear = match store.read(key).and_then(|old| Self::read(&old).err()) {
            None => true,
            Some(Unreadable::Damaged) => set_aside(store, key),
            Some(Unreadable::Newer) => false,
        };
        is_clear && store.write(key, &versioned(self))
    }
}

pub(super) fn versioned(body: &dyn Display) -> String {
    format!("{VERSION}|{body}")
}

pub(super) fn body_of(text: &str) -> Result<&str, Unreadable> {
    let (version, body) = text.split_once('|').ok_or(Unreadable::Damaged)?;
    match version.parse() {
        Ok(VERSION) => Ok(body),
        Ok(later) if later > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

/// Frees a key of a value that cannot be used, without losing the value. Says whether it could.
pub(super) fn set_aside(store: &dyn Store, key: &str) -> bool {
    let is_safe = store.read(key).is_none_or(|text| store.write(&damaged_key(key), &text));
    if is_safe {
        store.remove(key);
    }
    is_safe
}

pub(super) fn damaged_key(key: &str) -> String {
    format!("{}{key}", keys::DAMAGED)
}

/// A short name for a long text. It is stored, so it must never change.
pub(crate) fn fingerprint(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}
