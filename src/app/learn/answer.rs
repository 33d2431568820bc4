//! The learner's typed answer. Each graph has its own, which is stored as it is typed.

use std::rc::Rc;

use super::fingerprint::fingerprint;
use crate::Invalid;
use crate::app::Store;
use crate::app::jobs::{CheckAnswer, CheckedAnswer, JobError, JobResult};
use crate::app::saves::{SavedAnswer, Unsaved};
use crate::graph::Vertex;
use crate::lesson::{Marked, Subject};

pub(crate) struct TypedAnswer {
    store: Rc<dyn Store>,
    /// The answer's place in the store. A graph that is too long for any link has none.
    saved: Option<SavedAnswer>,
    pub text: String,
    /// Whether the text was copied from an earlier version of the graph, which still has it.
    is_carried: bool,
    pub marking: Marking,
    pub(super) unsent_check: Option<CheckAnswer>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) enum Marking {
    #[default]
    Unasked,
    Awaited,
    Given(CheckedAnswer),
    Unreadable(Invalid),
    WorkerFailed,
}

impl TypedAnswer {
    pub(super) fn open(store: Rc<dyn Store>, subject: &Subject) -> Self {
        let saved = fingerprint(subject).map(|subject| SavedAnswer::open(&*store, subject));
        let text = saved.as_ref().map(SavedAnswer::text).unwrap_or_default();
        Self {
            store,
            saved,
            text,
            is_carried: false,
            marking: Marking::Unasked,
            unsent_check: None,
        }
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

    pub(super) fn ask_for_marking(&mut self, link: String, start: Vertex) {
        self.unsent_check = Some(CheckAnswer { link, start, answer: self.text.clone() });
        self.marking = Marking::Awaited;
    }

    /// Takes in the worker's marking. It is ignored if the answer, the graph or the start has
    /// changed since it was asked for.
    pub(super) fn receive(&mut self, result: JobResult<CheckAnswer>) -> Option<Marked> {
        if self.marking != Marking::Awaited || self.unsent_check.is_some() {
            return None;
        }
        let marked = result.as_ref().ok().map(|checked| checked.marked.clone());
        self.marking = match result {
            Ok(checked) => Marking::Given(checked),
            Err(JobError::Refused(why)) => Marking::Unreadable(why),
            Err(JobError::WorkerFailed) => Marking::WorkerFailed,
        };
        marked
    }

    /// Switches to the answer that is stored for another graph.
    pub(super) fn turn_to(&mut self, subject: &Subject) {
        *self = Self::open(self.store.clone(), subject);
    }

    /// An answer follows its graph through an edit, unless the edited graph has one already.
    pub(super) fn carry_to(&mut self, subject: &Subject) {
        let mut old = std::mem::replace(self, Self::open(self.store.clone(), subject));
        if self.text.is_empty() && !old.text.is_empty() {
            self.is_carried = self.type_text(old.text.clone()).is_ok();
        }
        // A copy moves on with the graph, or each key press would leave one behind.
        if old.is_carried {
            _ = old.type_text(String::new());
        }
    }
}
