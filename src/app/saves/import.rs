//! Adding another browser's saves to this one's. Neither loses anything.

use super::answers::Answers;
use super::classes::SavedClass;
use super::game_record::GameRecord;
use super::graphs::{self, OwnGraph};
use super::named_lines::NamedLines;
use super::records::{BestScores, Days};
use super::slot::{self, Import};
use super::stars::Award;
use super::tries::Tries;
use super::value::{Unreadable, Value};
use super::{games, keys};
use crate::app::Store;

/// How the values under some keys are checked and imported.
struct Importer {
    fault: fn(key: &str, text: &str) -> Option<Unreadable>,
    import: Import,
}

impl Importer {
    fn under(key: &str) -> Option<Self> {
        Some(match key {
            keys::ANSWERS => Self::of::<Answers>(),
            keys::BEST => Self::of::<BestScores>(),
            keys::STREAK => Self::of::<Days>(),
            keys::ADVENTURE_STARS | keys::DAILY_STARS => Self::of::<NamedLines<Award>>(),
            _ if key.starts_with(keys::CLASS) => Self::of::<SavedClass>(),
            _ if key.starts_with(keys::TRIES) => Self::of::<Tries>(),
            _ if key.starts_with(keys::GAME) => {
                Self { import: games::import, ..Self::of::<GameRecord>() }
            }
            _ if key.starts_with(keys::OWN_GRAPH) => {
                Self { import: graphs::import, ..Self::of::<OwnGraph>() }
            }
            _ => return None,
        })
    }

    fn of<V: Value>() -> Self {
        Self { fault: |key, text| V::read(key, text).err(), import: slot::import::<V> }
    }
}

pub(crate) fn is_damaged(key: &str, text: &str) -> bool {
    Importer::under(key).and_then(|kind| (kind.fault)(key, text)) == Some(Unreadable::Damaged)
}

/// The key for a value in a backup. A damaged value is set aside, so that it does not spoil the
/// file.
pub(crate) fn key_in_backup(key: String, text: &str) -> String {
    if is_damaged(&key, text) { keys::damaged(&key) } else { key }
}

/// Adds all of `theirs` to `ours`. Both stores must be in memory, where there is always room.
pub(crate) fn import(ours: &dyn Store, theirs: &dyn Store) {
    graphs::migrate_sole_graph(theirs);
    for key in theirs.keys() {
        let Some(text) = theirs.read(&key) else { continue };
        match Importer::under(&key).filter(|kind| (kind.fault)(&key, &text).is_none()) {
            // This fails only where a newer Primrose has written, and that value is left alone.
            Some(kind) => _ = (kind.import)(ours, theirs, &key),
            // A preference, or something that only a newer Primrose can read, is copied as it is.
            None if ours.read(&key).is_none() => _ = ours.write(&key, &text),
            None => {}
        }
    }
}
