//! The text of one's own graph, and what the worker made of it.

use std::rc::Rc;

use crate::Invalid;
use crate::app::Store;
use crate::app::jobs::{Job, Outcome, WorkerFailed};
use crate::app::link::is_far_too_long;
use crate::app::saves::{LONGEST_KEPT, StoredGraph};
use crate::graph::Network;
use crate::graph::read::{DecimalMark, Form, NoEdge, Options, Reading};
use crate::lesson::Subject;

const SAMPLE: &str = "A B 4\nA C 2\nB C 5\nB D 10\nC E 3\nD E 4\nD F 11\nE F 6\n";
/// Longer text is read when the typing pauses.
const LONGEST_READ_AT_ONCE: usize = 2000;

pub(crate) enum GraphEdit {
    Type(String),
    Open(Result<Vec<u8>, Invalid>),
    Form(Form),
    NoEdge(NoEdge),
    DecimalMark(DecimalMark),
    /// The typing has paused, or the user asks again.
    Read,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Account {
    Reading,
    Read(Vec<String>),
    Refused(String),
    WorkerFailed,
}

pub(crate) struct GraphEditor {
    stored: StoredGraph,
    text: String,
    pub options: Options,
    pub account: Account,
    /// Until it is edited, the text only goes with the graph that the link brought.
    keeps_links_graph: bool,
    /// Edits to a long text since it was last sent to be read.
    pub unread_edits: usize,
    unsent: Vec<Job>,
    unanswered: usize,
    is_worker_ready: bool,
}

impl GraphEditor {
    /// A link's graph is shown as it was typed here, if it was. It replaces nothing until edited.
    pub(super) fn open(store: Rc<dyn Store>, subject: &Subject) -> Self {
        let stored = StoredGraph(store);
        let mut editor = Self {
            text: own_text(&stored),
            options: stored.options(),
            stored,
            account: Account::Reading,
            keeps_links_graph: false,
            unread_edits: 0,
            unsent: Vec::new(),
            unanswered: 0,
            is_worker_ready: false,
        };
        if let Subject::Own(graph) = subject {
            if editor.stored.was_last_read_as(graph) {
                editor.read();
            } else {
                editor.text = graph.to_edge_list();
                editor.options = Options::default();
                editor.account = Account::Read(Vec::new());
            }
            editor.keeps_links_graph = true;
        }
        editor
    }

    /// `None` if it is too long for a text box.
    pub fn shown_text(&self) -> Option<&str> {
        Some(self.text.as_str()).filter(|text| text.len() <= LONGEST_KEPT)
    }

    pub(super) fn edit(&mut self, edit: GraphEdit) {
        match edit {
            GraphEdit::Open(Ok(bytes)) => return self.send(Job::DecodeFile(bytes)),
            GraphEdit::Open(Err(refusal)) => return self.account = Account::Refused(refusal.0),
            GraphEdit::Read => return self.read(),
            GraphEdit::Type(text) => self.replace_text(text),
            GraphEdit::Form(form) => self.options.form = form,
            GraphEdit::NoEdge(no_edge) => self.options.no_edge = no_edge,
            GraphEdit::DecimalMark(mark) => self.options.decimal_mark = mark,
        }
        self.stored.keep_options(self.options);
        if self.text.len() <= LONGEST_READ_AT_ONCE {
            self.read();
        } else {
            self.unread_edits += 1;
            self.keeps_links_graph = false;
            self.account = Account::Reading;
        }
    }

    /// Takes the outcome of the oldest job. Returns the graph to study, if it brought one.
    pub(super) fn receive(&mut self, outcome: Result<Outcome, WorkerFailed>) -> Option<Network> {
        self.unanswered -= 1;
        self.is_worker_ready = outcome.is_ok();
        let (account, graph) = match outcome {
            Ok(Outcome::Decoded(Ok(text))) => {
                self.take_file(text);
                return None;
            }
            Ok(Outcome::Read(Ok(sent))) => {
                let Reading { graph, account } = sent.into_reading();
                (Account::Read(account), Some(graph))
            }
            Ok(Outcome::Decoded(Err(why)) | Outcome::Read(Err(why))) => {
                (Account::Refused(why), None)
            }
            Err(WorkerFailed) => (Account::WorkerFailed, None),
        };
        if !self.is_busy() {
            self.account = account;
        }
        let graph = graph.filter(|_| !self.keeps_links_graph)?;
        if !is_far_too_long(&graph) && self.text == own_text(&self.stored) {
            self.stored.keep_last_read(&graph);
        }
        Some(graph)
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

    fn take_file(&mut self, text: String) {
        self.replace_text(text);
        self.options = Options::default();
        self.stored.keep_options(self.options);
        self.read();
    }

    fn replace_text(&mut self, text: String) {
        self.stored.keep_text(&text);
        self.text = text;
    }

    fn read(&mut self) {
        self.unread_edits = 0;
        self.send(Job::ReadGraph { text: self.text.clone(), options: self.options.names() });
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

/// The user's text, as opposed to that of a link's graph.
fn own_text(stored: &StoredGraph) -> String {
    stored.text().unwrap_or_else(|| SAMPLE.to_owned())
}
