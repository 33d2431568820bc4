//! What was typed as the answer to each of the latest exercises.

use super::keys;
use super::ledger::Ledger;
use super::value::Value;
use crate::app::Store;

const MOST_ANSWERS: usize = 50;

/// `subject` is a fingerprint of the graph.
pub(crate) fn answer(store: &dyn Store, subject: &str) -> String {
    let answers = Ledger::load(store, keys::ANSWERS).unwrap_or_default();
    answers.get(subject).unwrap_or_default().to_owned()
}

/// Says whether it was kept.
pub(crate) fn keep_answer(store: &dyn Store, subject: &str, answer: &str) -> bool {
    let mut answers = Ledger::load(store, keys::ANSWERS).unwrap_or_default();
    answers.set(subject, answer, MOST_ANSWERS);
    answers.keep(store, keys::ANSWERS)
}
