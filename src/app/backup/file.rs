//! Writing and reading a backup file. Only the worker runs this.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::json;

use super::{Additions, Change, StoredValues, contents};
use crate::app::{MemoryStore, saves};
use crate::english::{count, list};
use crate::graph::read::decode;
use crate::invalid::{ErrorKind, Invalid, quoted};

const VERSION: u32 = 1;
const BOTH_GAMES_KEPT: &str = "A puzzle that was played in both places keeps both games. To get \
                               the other one, open it and choose “Switch to another try”.";

#[derive(Deserialize)]
struct FileHeader {
    primrose: u32,
}

#[derive(Deserialize)]
struct BackupFile {
    values: BTreeMap<String, String>,
}

pub(crate) fn write(contents: StoredValues) -> String {
    let safely = |(key, value): (String, String)| (saves::key_in_backup(key, &value), value);
    let values: BTreeMap<_, _> = contents.into_iter().map(safely).collect();
    format!("{:#}\n", json!({ "primrose": VERSION, "values": values }))
}

/// Works out what a file adds to the `stored` values, and writes nothing.
pub(crate) fn merged_with(stored: StoredValues, file: &[u8]) -> Result<Additions, Invalid> {
    let theirs = MemoryStore(RefCell::new(read(file)?));
    let before = BTreeMap::from_iter(stored);
    let ours = MemoryStore(RefCell::new(before.clone()));
    saves::import(&ours, &theirs);

    let mut changes = Vec::new();
    for (key, after) in contents(&ours) {
        let before = before.get(&key).cloned();
        if before.as_ref() != Some(&after) {
            changes.push(Change { key, before, after });
        }
    }
    let was_played_in_both = |address: &str| {
        before.contains_key(&[saves::GAME, address].concat()) && saves::is_under_way(&ours, address)
    };
    let keeps_both_games = changed_under(&changes, saves::TRIES).any(was_played_in_both);
    Ok(Additions { summary: summary(&changes, keeps_both_games), changes })
}

fn read(file: &[u8]) -> Result<BTreeMap<String, String>, Invalid> {
    let foreign = || ErrorKind::Malformed.because("This is not a file that Primrose exported.");
    let refuse = |fault: serde_json::Error| {
        if fault.is_eof() {
            ErrorKind::Malformed.because("This file is empty or cut short.")
        } else {
            foreign()
        }
    };
    let text = decode(file).map_err(|_| foreign())?;
    let text = text.trim_start_matches('\u{feff}');
    let FileHeader { primrose: version } = serde_json::from_str(text).map_err(refuse)?;
    if version > VERSION {
        return Err(ErrorKind::Unsupported
            .because("This file comes from a newer Primrose. Update this one."));
    }
    let BackupFile { values } = serde_json::from_str(text).map_err(refuse)?;
    match values.iter().find(|(key, value)| saves::is_damaged(key, value)) {
        Some((key, _)) => {
            Err(ErrorKind::Malformed.because(format!("This file is damaged, at {}.", quoted(key))))
        }
        None => Ok(values),
    }
}

/// What follows the prefix in each changed key that has it.
fn changed_under<'a>(changes: &'a [Change], prefix: &'a str) -> impl Iterator<Item = &'a str> {
    changes.iter().filter_map(move |change| change.key.strip_prefix(prefix))
}

fn summary(changes: &[Change], keeps_both_games: bool) -> String {
    let under = |prefix| changed_under(changes, prefix);
    let games: BTreeSet<_> = under(saves::GAME).chain(under(saves::TRIES)).collect();
    let kinds = [
        (games.len(), "game"),
        (under(saves::OWN_GRAPH).count(), "graph"),
        (under(saves::CLASS).count(), "class"),
    ];
    let added =
        kinds.iter().filter(|(number, _)| *number > 0).map(|&(number, noun)| count(number, noun));
    let added = list(&added.collect::<Vec<_>>(), "and");
    if changes.is_empty() {
        "Everything in that file is here already.".to_owned()
    } else if added.is_empty() {
        "Imported its results and settings. Its games and graphs are here already.".to_owned()
    } else if keeps_both_games {
        format!("Imported {added}. {BOTH_GAMES_KEPT}")
    } else {
        format!("Imported {added}.")
    }
}
