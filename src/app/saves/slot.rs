//! The one way to write a value, which never replaces what the writer has not seen.

use std::marker::PhantomData;

use super::value::{Unreadable, Value};
use super::{keys, room};
use crate::app::Store;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unsaved {
    /// The store is full or blocked, or a newer Primrose has written under this key.
    NoRoom,
    /// The stored version cannot be merged with this one, so each needs a place of its own.
    Conflict,
}

/// A key of the store, and what was under it when this last read or wrote there.
#[derive(Clone, Debug)]
pub(crate) struct Slot<V> {
    key: String,
    seen: Option<String>,
    kind: PhantomData<V>,
}

impl<V: Value> Slot<V> {
    /// A new slot has seen nothing, so whatever it saves is added to what is stored.
    pub(super) fn new(key: impl Into<String>) -> Self {
        Self { key: key.into(), seen: None, kind: PhantomData }
    }

    pub fn key(&self) -> &str {
        &self.key
    }

    /// `None` if the value is missing or unreadable.
    pub fn load(&mut self, store: &dyn Store) -> Option<V> {
        let text = store.read(&self.key)?;
        let value = V::read(&self.key, &text).ok()?;
        self.seen = Some(text);
        Some(value)
    }

    /// Whether something else has written here since this last looked.
    pub fn is_stale(&self, store: &dyn Store) -> bool {
        self.unseen(store).is_some()
    }

    /// Loads the value if something else has written here since this last looked.
    pub(super) fn load_if_changed(&mut self, store: &dyn Store) -> Option<Result<V, Unreadable>> {
        let text = self.unseen(store)?;
        let value = V::read(&self.key, &text);
        self.seen = Some(text);
        Some(value)
    }

    /// Merges any change that was made elsewhere into a value that is being edited, and writes
    /// nothing.
    pub fn catch_up(&mut self, store: &dyn Store, edited: V) -> Option<V> {
        let text = self.unseen(store)?;
        let stored = V::read(&self.key, &text).ok()?;
        let merged = edited.merge(self.base(), stored)?;
        self.seen = Some(text);
        Some(merged)
    }

    /// Saves a value, and returns what is now stored, which includes any changes that were made
    /// elsewhere.
    pub fn save(&mut self, store: &dyn Store, edited: V) -> Result<V, Unsaved> {
        let unseen = self.unseen(store).map(|text| V::read(&self.key, &text));
        let value = match unseen {
            None => edited,
            Some(Ok(stored)) => edited.merge(self.base(), stored).ok_or(Unsaved::Conflict)?,
            Some(Err(Unreadable::Damaged)) if self.set_aside(store) => edited,
            Some(Err(_)) => return Err(Unsaved::NoRoom),
        };
        let text = value.written();
        if !room::write(store, &self.key, &text) {
            return Err(Unsaved::NoRoom);
        }
        self.seen = Some(text);
        Ok(value)
    }

    /// Removes the value, unless it has been changed elsewhere.
    pub fn remove(&self, store: &dyn Store) {
        if !self.is_stale(store) {
            store.remove(&self.key);
        }
    }

    /// Frees the key of a value that cannot be used, without losing the value. Returns whether it
    /// could.
    pub(super) fn set_aside(&self, store: &dyn Store) -> bool {
        let Some(text) = store.read(&self.key) else { return true };
        let mut place = keys::damaged(&self.key);
        while store.read(&place).is_some_and(|earlier| earlier != text) {
            place = keys::damaged(&place);
        }
        let is_safe = store.write(&place, &text);
        if is_safe {
            store.remove(&self.key);
        }
        is_safe
    }

    /// The stored text, if this has not seen it. A removal does not count, as the value can be
    /// saved again.
    fn unseen(&self, store: &dyn Store) -> Option<String> {
        store.read(&self.key).filter(|text| self.seen.as_ref() != Some(text))
    }

    /// The value as this last saw it.
    fn base(&self) -> Option<V> {
        V::read(&self.key, self.seen.as_ref()?).ok()
    }
}

/// Adds what another store has under a key to this store.
pub(super) type Import = fn(ours: &dyn Store, theirs: &dyn Store, key: &str) -> Result<(), Unsaved>;

/// The `Import` for a kind of value that never conflicts.
pub(super) fn import<V: Value>(
    ours: &dyn Store,
    theirs: &dyn Store,
    key: &str,
) -> Result<(), Unsaved> {
    if let Some(value) = V::load(theirs, key) {
        Slot::new(key).save(ours, value)?;
    }
    Ok(())
}
