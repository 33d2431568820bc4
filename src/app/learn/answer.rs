//! The learner's typed answer. Each graph has its own, which is stored as it is typed.

use std::rc::Rc;

use super::visit::fingerprint;
use crate::app::jobs::{Outcome, Verdict, WorkerFailed};
use crate::app::{Store, saves};
use crate::lesson::{Marked, Subject};
use crate::{ErrorKind, Invalid};

pub(crate) struct Answer {
    store: Rc<dyn Store>,
    subject: Option<String>,
    pub text: String,
    /// It was typed for an earlier version of the graph, which still has it.
    is_carried: bool,
    pub marking: Marking,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Marking {
    #[default]
    Unasked,
    Awaited,
    Given(Verdict),
    Unreadable(Invalid),
    WorkerFailed,
}

impl Answer {
    pub(super) fn open(store: Rc<dyn Store>, subject: &Subject) -> Self {
        let subject = fingerprint(subject);
        let text = subject.as_ref().map(|it| saves::answer(&*store, it)).unwrap_or_default();
        Self { store, subject, text, is_carried: false, marking: Marking::Unasked }
    }

    /// Says whether it was kept.
    pub(super) fn type_text(&mut self, text: String) -> bool {
        self.text = text;
        self.is_carried = false;
        self.marking = Marking::Unasked;
        self.subject.as_ref().is_none_or(|it| saves::keep_answer(&*self.store, it, &self.text))
    }

    /// An outcome is stale if the answer, the graph or the start has changed since it was asked for.
    pub(super) fn receive(&mut self, outcome: Result<Outcome, WorkerFailed>) -> Option<Marked> {
        if self.marking != Marking::Awaited {
            return None;
        }
        self.marking = match outcome {
            Ok(Outcome::Checked(Ok(verdict))) => Marking::Given(verdict),
            Ok(Outcome::Checked(Err(why))) => {
                Marking::Unreadable(ErrorKind::Malformed.because(why))
            }
            _ => Marking::WorkerFailed,
        };
        match &self.marking {
            Marking::Given(verdict) => Some(verdict.marked.clone()),
            _ => None,
        }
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
