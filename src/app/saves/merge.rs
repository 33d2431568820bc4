//! Adding another browser's saves to this one's. Neither loses anything.

use super::classes::SavedClass;
use super::games::{self, Entry};
use super::graphs::OwnGraph;
use super::keys;
use super::ledger::Ledger;
use super::records::{Days, best, record_best};
use super::stars::StarBook;
use super::tries::{Tries, Try};
use super::value::{Unreadable, Value, body_of, damaged_key, set_aside};
use crate::app::Store;

pub(crate) fn is_damaged(key: &str, text: &str) -> bool {
    let fault = if let Some(address) = key.strip_prefix(keys::GAME) {
        Entry::read(address, text).err()
    } else if key.starts_with(keys::TRIES) {
        Tries::read(text).err()
    } else if key.starts_with(keys::OWN_GRAPH) {
        OwnGraph::read(text).err()
    } else if key.starts_with(keys::CLASS) {
        SavedClass::read(text).err()
    } else if key == keys::STREAK {
        Days::read(text).err()
    } else if [keys::BEST, keys::ANSWERS, keys::ADVENTURE_STARS, keys::DAILY_STARS].contains(&key) {
        Ledger::read(text).err()
    } else {
        None
    };
    fault == Some(Unreadable::Damaged)
}

/// The key under which a value is safe to hand on.
pub(crate) fn key_in_backup(key: String, text: &str) -> String {
    if is_damaged(&key, text) { damaged_key(&key) } else { key }
}

/// `theirs` must hold nothing damaged.
pub(crate) fn merge(ours: &dyn Store, theirs: &dyn Store) {
    merge_graphs(ours, theirs);
    for key in theirs.keys() {
        let Some(text) = theirs.read(&key) else { continue };
        if ours.read(&key).is_some_and(|own| is_damaged(&key, &own)) {
            set_aside(ours, &key);
        }
        let is_merged = key.starts_with(keys::OWN_GRAPH) && body_of(&text).is_ok();
        match (ours.read(&key), key.as_str()) {
            _ if is_merged => {}
            (None, _) => _ = ours.write(&key, &text),
            (Some(_), keys::BEST) => merge_bests(ours, theirs),
            (Some(_), keys::STREAK) => merge_days(ours, theirs),
            (Some(_), keys::ANSWERS) => merge_answers(ours, theirs),
            (Some(_), keys::ADVENTURE_STARS) => merge_stars(ours, theirs, keys::ADVENTURE_STARS),
            (Some(_), keys::DAILY_STARS) => merge_stars(ours, theirs, keys::DAILY_STARS),
            (Some(_), _) if key.starts_with(keys::CLASS) => merge_class(ours, theirs, &key),
            (Some(own), _) => {
                if let Some(address) = key.strip_prefix(keys::GAME) {
                    merge_game(address, [(ours, own), (theirs, text)]);
                }
            }
        }
    }
}

/// The later names and settings stand, with the results that were pasted into either.
fn merge_class(ours: &dyn Store, theirs: &dyn Store, key: &str) {
    let [Some(own), Some(other)] = [ours, theirs].map(|it| SavedClass::load(it, key)) else {
        return;
    };
    let (mut later, older) = if other.time > own.time { (other, own) } else { (own, other) };
    if !later.returns.contains(&older.returns) {
        later.returns += &format!("\n{}", older.returns);
    }
    later.keep(ours, key);
}

/// The later game goes on. The other becomes an earlier try, unless the later one continues it.
fn merge_game(address: &str, sides: [(&dyn Store, String); 2]) {
    let ours = sides[0].0;
    let read = |(store, text): (&dyn Store, String)| {
        Some((Entry::read(address, &text).ok()?, Tries::of(store, address), text))
    };
    let [Some(own), Some(other)] = sides.map(read) else { return };
    let ((later, mut tries, text), (older, older_tries, _)) =
        if other.0.time > own.0.time { (other, own) } else { (own, other) };

    let is_continued = later.codes.starts_with(&older.codes);
    let left = (!is_continued).then(|| Try { knew: older_tries.knew, tape: older.tape.written() });
    for earlier in older_tries.earlier.into_iter().chain(left) {
        if !tries.earlier.contains(&earlier) {
            tries.add(earlier);
        }
    }
    if tries != Tries::default() {
        tries.save(ours, address);
    }
    ours.write(&games::key_for(address), &text);
}

/// A graph is the same one only if its text is.
fn merge_graphs(ours: &dyn Store, theirs: &dyn Store) {
    let own = OwnGraph::all(ours);
    for (_, graph) in OwnGraph::all(theirs) {
        match own.iter().find(|(_, other)| other.text == graph.text) {
            Some((_, other)) if other.time >= graph.time => {}
            Some((id, _)) => _ = graph.save(ours, id),
            None => _ = graph.save(ours, &graph.new_id()),
        }
    }
}

fn merge_bests(ours: &dyn Store, theirs: &dyn Store) {
    for (address, score) in Ledger::load(theirs, keys::BEST).unwrap_or_default().entries() {
        if let Ok(score) = score.parse()
            && best(ours, address).is_none_or(|own| score < own)
        {
            record_best(ours, address, score);
        }
    }
}

fn merge_days(ours: &dyn Store, theirs: &dyn Store) {
    let [mut days, more] =
        [ours, theirs].map(|it| Days::load(it, keys::STREAK).unwrap_or_default());
    more.0.into_iter().for_each(|day| days.add(day));
    days.keep(ours, keys::STREAK);
}

fn merge_stars(ours: &dyn Store, theirs: &dyn Store, key: &'static str) {
    StarBook::open(ours, key).merge(ours, &StarBook::open(theirs, key));
}

fn merge_answers(ours: &dyn Store, theirs: &dyn Store) {
    let [mut answers, more] =
        [ours, theirs].map(|it| Ledger::load(it, keys::ANSWERS).unwrap_or_default());
    for (subject, answer) in more.entries() {
        if answers.get(subject).is_none() {
            answers.append(subject, answer);
        }
    }
    answers.keep(ours, keys::ANSWERS);
}
