//! What a browser keeps, and in which formats. `docs/reference/saves.md` defines them, and they
//! must stay readable.
//!
//! Every value is written through a [`Slot`], which merges it with whatever is stored. So no stale
//! tab, old link or import can take anything away.

mod answers;
mod classes;
mod deleted;
mod game_record;
mod games;
mod graphs;
mod import;
mod keys;
mod named_lines;
mod preferences;
mod records;
mod room;
mod slot;
mod stars;
#[cfg(test)]
mod tests;
mod tries;
mod value;

pub(crate) use answers::SavedAnswer;
pub(crate) use classes::SavedClass;
pub(crate) use deleted::DeletedWork;
pub(crate) use game_record::GameRecord;
pub(crate) use games::{SavedGame, is_under_way, is_won, unfinished};
pub(crate) use graphs::OwnGraph;
pub(crate) use import::{import, is_damaged, key_in_backup};
pub(crate) use keys::{
    ADVENTURE_STARS, CLASS, DAILY_STARS, EDITED_ADDRESS, GAME, HOME_FORM, OWN_GRAPH, PLAYER_NAME,
    TRIES, puzzle_of, site_prefix,
};
pub(crate) use preferences::Preference;
pub(crate) use records::{best, best_streak, puzzles_with_a_best, record_best, record_day, streak};
pub(crate) use slot::{Slot, Unsaved};
pub(crate) use stars::{Award, StarBook};
pub(crate) use tries::{Tries, Try};
pub(crate) use value::{Unreadable, fingerprint};
