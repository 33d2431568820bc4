//! What a browser keeps, and in which formats. `docs/saves.md` defines them; they must stay readable.

mod answers;
mod classes;
mod games;
mod graphs;
mod keys;
mod ledger;
mod merge;
mod preferences;
mod records;
mod stars;
#[cfg(test)]
mod tests;
mod tries;
mod value;

pub(crate) use answers::{answer, keep_answer};
pub(crate) use classes::SavedClass;
pub(crate) use games::{SavedGame, is_won, unfinished};
pub(crate) use graphs::{LONGEST_KEPT, OwnGraph};
pub(crate) use keys::{
    ADVENTURE_STARS, CLASS, DAILY_STARS, EDITED_ADDRESS, GAME, OWN_GRAPH, TRIES, site_prefix,
};
pub(crate) use merge::{is_damaged, key_in_backup, merge};
pub(crate) use preferences::Preference;
pub(crate) use records::{best, record_best, record_day, streak};
pub(crate) use stars::StarBook;
pub(crate) use tries::{Tries, Try};
pub(crate) use value::{Unreadable, fingerprint};
