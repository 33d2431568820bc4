//! Everything that is stored, as one file, and adding such a file to what is stored here.

mod file;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Device, Store};
use crate::{ErrorKind, Invalid};
pub(crate) use file::{merged_with, write};

/// Several times what a browser will store.
const MOST_BYTES: u64 = 32 << 20;

/// Keys and their values.
pub(crate) type Contents = Vec<(String, String)>;

/// What a file adds to a store.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct Additions {
    values: Contents,
    summary: String,
}

pub(crate) fn contents(store: &dyn Store) -> Contents {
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
    /// Writes all of them or none, and says what they were.
    pub fn apply(self, store: &dyn Store) -> Result<String, Invalid> {
        let mut replaced = Vec::new();
        for (key, value) in &self.values {
            let old = store.read(key);
            if !store.write(key, value) {
                restore(store, replaced);
                let why = "This browser's storage is blocked, or has no room for the file.";
                return Err(ErrorKind::Unsupported.because(why));
            }
            replaced.push((key, old));
        }
        Ok(self.summary)
    }
}

/// In reverse, so that there is always room.
fn restore(store: &dyn Store, replaced: Vec<(&String, Option<String>)>) {
    for (key, old) in replaced.into_iter().rev() {
        match old {
            Some(value) => _ = store.write(key, &value),
            None => store.remove(key),
        }
    }
}
