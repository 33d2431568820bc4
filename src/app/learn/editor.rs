//! Editing one's own graph, and what the worker made of it.

use std::rc::Rc;

use super::drafts::{Drafts, Origin};
use super::visit::Arrival;
use crate::Invalid;
use crate::app::Device;
use crate::app::jobs::{Job, Outcome, SentRefusal, WorkerFailed};
use crate::app::packed_graph::UnpackedGraph;
use crate::graph::read::{Lines, Options};
use crate::lesson::{Exercise, Sketch, Subject};

/// Longer text is read when the typing pauses.
const LONGEST_READ_AT_ONCE: usize = 2000;

pub(crate) enum GraphEdit {
    Type(String),
    Open(Result<Vec<u8>, Invalid>),
    /// Another of the listed graphs, by its id.
    Show(String),
    Delete,
    /// By its place among the deleted graphs.
    UndoDeletion(usize),
    ReadWith(Options),
    /// The typing has paused, or the user asks again.
    Read,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Account {
    Reading,
    Read(Vec<String>),
    Refused(String, Vec<Offer>),
    InDoubt(String, Vec<Offer>),
    WorkerFailed,
}

/// A label for a plausible reading, and the options that choose it.
pub(crate) type Offer = (String, Options);

/// What to mark in the text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Marks {
    /// The lines that were read or, after a refusal, that are offered.
    pub read: Vec<Lines>,
    pub doubted: Option<usize>,
}

fn account_of(SentRefusal { why, line, is_a_question, offers }: SentRefusal) -> (Account, Marks) {
    let offer = |(label, names): (String, String)| Some((label, Options::from_names(&names)?));
    let offers: Vec<_> = offers.into_iter().filter_map(offer).collect();
    let read = offers.iter().filter_map(|(_, options)| options.lines).collect();
    let account = if is_a_question { Account::InDoubt } else { Account::Refused };
    (account(why, offers), Marks { read, doubted: line })
}

pub(crate) struct GraphEditor {
    pub drafts: Drafts,
    pub account: Account,
    pub marks: Marks,
    /// Until it is edited, the text only goes with the graph that the link brought.
    keeps_links_graph: bool,
    /// Whether the text has been edited since it was put in the editor.
    pub(super) was_edited: bool,
    /// Whether the last text that could be read was a matrix.
    pub(super) is_matrix: bool,
    /// Edits to a long text since it was last sent to be read.
    pub unread_edits: usize,
    unsent: Vec<Job>,
    unanswered: usize,
    is_worker_ready: bool,
}

impl GraphEditor {
    pub(super) fn open(device: Device, exercise: &Exercise, arrival: Arrival) -> Self {
        let mut editor = Self {
            drafts: Drafts::open(device),
            account: Account::Read(Vec::new()),
            marks: Marks::default(),
            keeps_links_graph: false,
            was_edited: false,
            is_matrix: false,
            unread_edits: 0,
            unsent: Vec::new(),
            unanswered: 0,
            is_worker_ready: false,
        };
        if let Subject::Own(graph) = &exercise.subject {
            editor.drafts.follow_link(graph, exercise, arrival);
            if *editor.drafts.origin() != Origin::Link {
                editor.read();
            }
            editor.keeps_links_graph = editor.drafts.is_read();
            editor.was_edited = !editor.drafts.is_read();
        }
        editor
    }

    /// Whether the graph on show is an older one than the text's.
    pub fn is_refused(&self) -> bool {
        !matches!(self.account, Account::Reading | Account::Read(_))
    }

    pub(super) fn edit(&mut self, edit: GraphEdit) {
        match edit {
            GraphEdit::Open(Ok(bytes)) => return self.send(Job::DecodeFile(bytes)),
            GraphEdit::Open(Err(refusal)) => {
                self.account = Account::Refused(refusal.message, Vec::new());
                return;
            }
            GraphEdit::Read => return self.read(),
            GraphEdit::Show(id) => {
                self.drafts.show(&id);
                return self.read_another();
            }
            GraphEdit::Delete => {
                self.drafts.delete();
                return self.read_another();
            }
            GraphEdit::UndoDeletion(index) => {
                self.drafts.undo_deletion(index);
                return self.read_another();
            }
            GraphEdit::Type(text) => self.drafts.type_text(text),
            GraphEdit::ReadWith(options) => self.drafts.set_options(options),
        }
        self.read_edit();
    }

    /// The text follows the drawing, and is then read as if it had been typed.
    pub(super) fn follow_sketch(&mut self, old: &Sketch, new: &Sketch, start: &str) {
        if new.graph != old.graph || self.is_refused() {
            self.drafts.redraw(old, new);
            self.read_edit();
        }
        self.drafts.arrange(&new.exercise(start));
    }

    fn read_edit(&mut self) {
        self.was_edited = true;
        if self.drafts.text().len() <= LONGEST_READ_AT_ONCE {
            self.read();
        } else {
            self.unread_edits += 1;
            self.keeps_links_graph = false;
            self.account = Account::Reading;
        }
    }

    /// Takes the outcome of the oldest job. Returns the exercise to study, if it brought a graph.
    pub(super) fn receive(&mut self, outcome: Result<Outcome, WorkerFailed>) -> Option<Exercise> {
        self.unanswered -= 1;
        self.is_worker_ready = outcome.is_ok();
        let ((account, marks), graph) = match outcome {
            Ok(Outcome::Decoded(Ok(text))) => {
                self.drafts.take_file(text);
                self.read_another();
                return None;
            }
            Ok(Outcome::Read(Ok(UnpackedGraph { reading, places, is_matrix, used_lines }))) => {
                self.is_matrix = is_matrix;
                let marks = Marks { read: used_lines, doubted: None };
                ((Account::Read(reading.account), marks), Some((reading.graph, places)))
            }
            Ok(Outcome::Decoded(Err(why))) => {
                ((Account::Refused(why, Vec::new()), Marks::default()), None)
            }
            Ok(Outcome::Read(Err(refusal))) => (account_of(refusal), None),
            _ => ((Account::WorkerFailed, Marks::default()), None),
        };
        if !self.is_busy() {
            self.account = account;
            self.marks = marks;
        }
        let (graph, places) = graph.filter(|_| !self.keeps_links_graph)?;
        let mut exercise = self.drafts.arrangement().carried_to(Rc::new(graph));
        if !places.is_empty() {
            exercise.places = places;
        }
        self.drafts.note_reading(&exercise.subject, !self.is_busy());
        Some(exercise)
    }

    pub(super) fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.unsent)
    }

    pub(super) fn has_graph_on_the_way(&self) -> bool {
        self.is_busy() && !self.keeps_links_graph
    }

    fn is_busy(&self) -> bool {
        self.unanswered > 0 || self.unread_edits > 0
    }

    fn read_another(&mut self) {
        self.was_edited = false;
        self.read();
    }

    fn read(&mut self) {
        self.unread_edits = 0;
        let text = self.drafts.text().to_owned();
        let options = self.drafts.options().names();
        self.send(Job::ReadGraph { text, options });
    }

    fn send(&mut self, job: Job) {
        // A short text is read in a moment, so its last account stays rather than flicker.
        let is_quick =
            matches!(&job, Job::ReadGraph { text, .. } if text.len() <= LONGEST_READ_AT_ONCE);
        if !(is_quick && self.is_worker_ready) {
            self.account = Account::Reading;
        }
        self.keeps_links_graph = false;
        self.unsent.push(job);
        self.unanswered += 1;
    }
}
