//! What a browser keeps, and in which formats. `docs/saves.md` defines them; they must stay readable.

mod games;
mod graph;
mod keys;
mod preferences;
mod records;
#[cfg(test)]
mod tests;

pub(crate) use games::{Found, SavedGame, unfinished};
pub(crate) use graph::{LONGEST_KEPT, StoredGraph};
pub(crate) use keys::site_prefix;
pub(crate) use preferences::Preference;
pub(crate) use records::{best, record_best, record_day, streak};
