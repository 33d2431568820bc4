//! Everything that is stored, as one file, and adding such a file to what is stored here.

mod file;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Device, Store, saves};
use crate::{ErrorKind, Invalid};
pub(crate) use file::{merged_with, write};

/// The largest file that is imported. It is several times what a browser will store.
const MOST_BYTES: u64 = 32 << 20;

pub(crate) const NO_WORKER: &str = "The part of Primrose that handles files could not be loaded. \
                                    Check the connection and try again.";

/// Keys and their values.
pub(crate) type StoredValues = Vec<(String, String)>;

/// What a file adds to a store.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Additions {
    changes: Vec<Change>,
    summary: String,
}

#[derive(Debug, Deserialize, Serialize)]
struct Change {
    key: String,
    /// The value that the file was merged with, which must still be there when the change is
    /// applied.
    before: Option<String>,
    after: String,
}

pub(crate) fn contents(store: &dyn Store) -> StoredValues {
    store.keys().into_iter().filter_map(|key| store.read(&key).map(|value| (key, value))).collect()
}

pub(crate) fn file_name(device: &Device) -> String {
    format!("primrose-saves-{}.json", device.clock.today())
}

pub(crate) fn check_length(bytes: u64) -> Result<(), Invalid> {
    if bytes > MOST_BYTES {
        return Err(ErrorKind::OutOfRange
            .because("This file is over 32 MB, so it is not a file of Primrose's saves."));
    }
    Ok(())
}

impl Additions {
    /// Writes all of the changes or none, and returns a summary of them.
    pub fn apply(self, store: &dyn Store) -> Result<String, Invalid> {
        if self.changes.iter().any(|change| store.read(&change.key) != change.before) {
            let why = "Another tab saved something while the file was being read. Import it again.";
            return Err(ErrorKind::Ambiguous.because(why));
        }
        for (done, Change { key, after, .. }) in self.changes.iter().enumerate() {
            if !store.write(key, after) {
                take_back(store, &self.changes[..done]);
                let why = "This browser's storage is blocked, or has no room for the file.";
                return Err(ErrorKind::Unsupported.because(why));
            }
        }
        let is_typed =
            |key: &str| key.starts_with(saves::OWN_GRAPH) || key.starts_with(saves::CLASS);
        if self.changes.iter().any(|change| is_typed(&change.key)) {
            store.ask_to_persist();
        }
        Ok(self.summary)
    }
}

/// Undoes changes that have been written. It goes in reverse, so that there is always room.
fn take_back(store: &dyn Store, changes: &[Change]) {
    for Change { key, before, .. } in changes.iter().rev() {
        match before {
            Some(value) => _ = store.write(key, value),
            None => store.remove(key),
        }
    }
}
