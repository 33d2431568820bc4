//! The file itself. Only the worker runs this.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::json;

use super::{Additions, Contents};
use crate::app::{Memory, saves};
use crate::english::{count, list};
use crate::graph::read::decode;
use crate::invalid::{ErrorKind, Invalid, quoted};

const VERSION: u32 = 1;
const RIVAL_GAMES: &str = "Where a puzzle was played in both places, the later game goes on. To get \
                           the other, undo back past its start.";

#[derive(Deserialize)]
struct Heading {
    primrose: u32,
}

#[derive(Deserialize)]
struct File {
    values: BTreeMap<String, String>,
}

pub(crate) fn write(contents: Contents) -> String {
    let safely = |(key, value): (String, String)| (saves::key_in_backup(key, &value), value);
    let values: BTreeMap<_, _> = contents.into_iter().map(safely).collect();
    format!("{:#}\n", json!({ "primrose": VERSION, "values": values }))
}

pub(crate) fn merged_with(stored: Contents, file: &[u8]) -> Result<Additions, Invalid> {
    let theirs = Memory(RefCell::new(read(file)?));
    let before = BTreeMap::from_iter(stored);
    let ours = Memory(RefCell::new(before.clone()));
    saves::merge(&ours, &theirs);

    let is_new = |(key, value): &(String, String)| before.get(key) != Some(value);
    let values: Contents = ours.0.into_inner().into_iter().filter(is_new).collect();
    Ok(Additions { summary: summary(&values, &before), values })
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
    let Heading { primrose: version } = serde_json::from_str(text).map_err(refuse)?;
    if version > VERSION {
        return Err(ErrorKind::Unsupported
            .because("This file comes from a newer Primrose. Update this one."));
    }
    let File { values } = serde_json::from_str(text).map_err(refuse)?;
    match values.iter().find(|(key, value)| saves::is_damaged(key, value)) {
        Some((key, _)) => {
            Err(ErrorKind::Malformed.because(format!("This file is damaged, at {}.", quoted(key))))
        }
        None => Ok(values),
    }
}

fn summary(values: &Contents, before: &BTreeMap<String, String>) -> String {
    let under = |prefix| values.iter().filter_map(move |(key, _)| key.strip_prefix(prefix));
    let games: BTreeSet<_> = under(saves::GAME).chain(under(saves::TRIES)).collect();
    let kinds = [
        (games.len(), "game"),
        (under(saves::OWN_GRAPH).count(), "graph"),
        (under(saves::CLASS).count(), "class"),
    ];
    let added =
        kinds.iter().filter(|(number, _)| *number > 0).map(|&(number, noun)| count(number, noun));
    let added = list(&added.collect::<Vec<_>>(), "and");
    let has_rival =
        under(saves::TRIES).any(|game| before.contains_key(&[saves::GAME, game].concat()));
    if values.is_empty() {
        "Everything in that file is here already.".to_owned()
    } else if added.is_empty() {
        "Imported its results and settings. Its games and graphs are here already.".to_owned()
    } else if has_rival {
        format!("Imported {added}. {RIVAL_GAMES}")
    } else {
        format!("Imported {added}.")
    }
}
