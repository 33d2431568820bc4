//! What was typed in Learn as the answer for each graph.

use super::keys;
use super::named_lines::{LineValue, NamedLines};
use super::slot::{Slot, Unsaved};
use crate::app::Store;

pub(super) type Answers = NamedLines<String>;

/// This stands between two answers for one graph that were typed in different places.
const BETWEEN_ANSWERS: &str = " | ";

impl LineValue for String {
    fn merge(self, mut stored: Self) -> Self {
        if self.starts_with(&stored) {
            return self;
        }
        for answer in self.split(BETWEEN_ANSWERS) {
            if !stored.split(BETWEEN_ANSWERS).any(|known| known.starts_with(answer)) {
                stored.extend([BETWEEN_ANSWERS, answer]);
            }
        }
        stored
    }
}

/// The stored answer for one graph.
pub(crate) struct SavedAnswer {
    /// A fingerprint of the graph.
    subject: String,
    slot: Slot<Answers>,
    answers: Answers,
}

impl SavedAnswer {
    pub fn open(store: &dyn Store, subject: String) -> Self {
        let mut slot = Slot::new(keys::ANSWERS);
        let answers = slot.load(store).unwrap_or_default();
        Self { subject, slot, answers }
    }

    pub fn text(&self) -> String {
        self.answers.get(&self.subject).unwrap_or_default()
    }

    /// Saves the answer. Afterwards, [`Self::text`] includes whatever another tab has typed
    /// meanwhile.
    pub fn save(&mut self, store: &dyn Store, text: &str) -> Result<(), Unsaved> {
        self.answers.set(&self.subject, text);
        self.answers = self.slot.save(store, self.answers.clone())?;
        Ok(())
    }
}
