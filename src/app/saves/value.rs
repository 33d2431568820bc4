//! What all stored values share: a version in front, and a way to merge with another of their kind.

use std::fmt::Display;
use std::hash::Hasher;

use fnv::FnvHasher;

use crate::app::Store;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Unreadable {
    /// The value is garbled. It is set aside when its key is next written.
    Damaged,
    /// A newer Primrose wrote the value. It is never changed or dropped.
    Newer,
}

/// Something that is stored under a key. Its `Display` writes the body, which follows the version.
pub(crate) trait Value: Display + Sized {
    fn parse(key: &str, body: &str) -> Option<Self>;

    /// Combines this with a `stored` version that its writer has not seen, or gives `None` if one
    /// value cannot hold both.
    ///
    /// `base` is the version that this was edited from, so it tells what was removed on purpose.
    /// An import or a link has no base, and can only add.
    fn merge(self, base: Option<Self>, stored: Self) -> Option<Self>;

    fn read(key: &str, text: &str) -> Result<Self, Unreadable> {
        let (version, body) = text.split_once('|').ok_or(Unreadable::Damaged)?;
        match version.parse() {
            Ok(VERSION) => Self::parse(key, body).ok_or(Unreadable::Damaged),
            Ok(later) if later > VERSION => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }

    /// `None` if it is missing or unreadable.
    fn load(store: &dyn Store, key: &str) -> Option<Self> {
        Self::read(key, &store.read(key)?).ok()
    }

    fn written(&self) -> String {
        format!("{VERSION}|{self}")
    }
}

/// Makes in `stored` the additions and removals that turned `base` into `edited`.
pub(super) fn merge_lists<T: PartialEq>(edited: Vec<T>, base: &[T], mut stored: Vec<T>) -> Vec<T> {
    stored.retain(|item| edited.contains(item) || !base.contains(item));
    for item in edited {
        if !base.contains(&item) && !stored.contains(&item) {
            stored.push(item);
        }
    }
    stored
}

/// A short name for a long text. It is stored, so it must never change.
pub(crate) fn fingerprint(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("{:016x}", hasher.finish())
}
