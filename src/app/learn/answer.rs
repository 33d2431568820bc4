//! The learner's typed answer. Each graph has its own, which is stored as it is typed.

use std::rc::Rc;

use super::visit::fingerprint;
use crate::Invalid;
use crate::app::{Store, saves};
use crate::lesson::{Check, Subject};

pub(crate) struct Answer {
    store: Rc<dyn Store>,
    subject: Option<String>,
    pub text: String,
    /// It was typed for an earlier version of the graph, which still has it.
    is_carried: bool,
    pub verdict: Option<Result<Check, Invalid>>,
}

impl Answer {
    pub(super) fn open(store: Rc<dyn Store>, subject: &Subject) -> Self {
        let subject = fingerprint(subject);
        let text = subject.as_ref().map(|it| saves::answer(&*store, it)).unwrap_or_default();
        Self { store, subject, text, is_carried: false, verdict: None }
    }

    /// Says whether it was kept.
    pub(super) fn type_text(&mut self, text: String) -> bool {
        self.text = text;
        self.is_carried = false;
        self.verdict = None;
        self.subject.as_ref().is_none_or(|it| saves::keep_answer(&*self.store, it, &self.text))
    }

    pub(super) fn turn_to(&mut self, subject: &Subject) {
        *self = Self::open(self.store.clone(), subject);
    }

    /// An answer follows its graph through an edit, unless the edited graph has one already.
    pub(super) fn carry_to(&mut self, subject: &Subject) {
        let mut old = std::mem::replace(self, Self::open(self.store.clone(), subject));
        if self.text.is_empty() && !old.text.is_empty() {
            self.is_carried = self.type_text(old.text.clone());
        }
        // Otherwise each key press would take one of the stored answers' places.
        if old.is_carried {
            old.type_text(String::new());
        }
    }
}
