//! The learner's typed answer. Each graph has its own, which is stored as it is typed.

use std::rc::Rc;

use super::visit::fingerprint;
use crate::app::Store;
use crate::app::jobs::{Outcome, Verdict, WorkerFailed};
use crate::app::saves::{SavedAnswer, Unsaved};
use crate::lesson::{Marked, Subject};
use crate::{ErrorKind, Invalid};

pub(crate) struct Answer {
    store: Rc<dyn Store>,
    /// There is none for a graph that is too long for any link.
    saved: Option<SavedAnswer>,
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
        let saved = fingerprint(subject).map(|subject| SavedAnswer::open(&*store, subject));
        let text = saved.as_ref().map(SavedAnswer::text).unwrap_or_default();
        Self { store, saved, text, is_carried: false, marking: Marking::Unasked }
    }

    pub(super) fn type_text(&mut self, text: String) -> Result<(), Unsaved> {
        self.text = text;
        self.is_carried = false;
        self.marking = Marking::Unasked;
        if let Some(saved) = &mut self.saved {
            saved.save(&*self.store, &self.text)?;
            self.text = saved.text();
        }
        Ok(())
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
            self.is_carried = self.type_text(old.text.clone()).is_ok();
        }
        // Otherwise each key press would leave a copy of the answer behind.
        if old.is_carried {
            _ = old.type_text(String::new());
        }
    }
}
