//! The file itself. Only the worker runs this.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;

use super::{Additions, Contents};
use crate::app::{Memory, saves};
use crate::english::count;
use crate::graph::read::decode;
use crate::invalid::{Invalid, quoted};

const VERSION: u32 = 1;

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
    Ok(Additions { summary: summary(&values), values })
}

fn read(file: &[u8]) -> Result<BTreeMap<String, String>, Invalid> {
    let foreign = || Invalid("This is not a file that Primrose exported.".to_owned());
    let refuse = |fault: serde_json::Error| {
        if fault.is_eof() {
            Invalid("This file is empty or cut short.".to_owned())
        } else {
            foreign()
        }
    };
    let text = decode(file).map_err(|_| foreign())?;
    let text = text.trim_start_matches('\u{feff}');
    let Heading { primrose: version } = serde_json::from_str(text).map_err(refuse)?;
    if version > VERSION {
        return Err(Invalid("This file comes from a newer Primrose. Update this one.".to_owned()));
    }
    let File { values } = serde_json::from_str(text).map_err(refuse)?;
    match values.iter().find(|(key, value)| saves::is_damaged(key, value)) {
        Some((key, _)) => Err(Invalid(format!("This file is damaged, at {}.", quoted(key)))),
        None => Ok(values),
    }
}

fn summary(values: &Contents) -> String {
    let under = |prefix| values.iter().filter(|(key, _)| key.starts_with(prefix)).count();
    match (under(saves::GAME), under(saves::OWN_GRAPH)) {
        _ if values.is_empty() => "Everything in that file is here already.".to_owned(),
        (0, 0) => "Imported its results and settings. Its games and graphs are here.".to_owned(),
        (games, graphs) => {
            format!("Imported {} and {}.", count(games, "game"), count(graphs, "graph"))
        }
    }
}
