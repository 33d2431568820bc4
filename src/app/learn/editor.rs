//! Editing one's own graph, and what the worker made of it.

use std::rc::Rc;

use super::drafts::{Arrival, Drafts, Origin};
use crate::Invalid;
use crate::app::Device;
use crate::app::jobs::{DecodeFile, JobError, JobResult, Offer, ReadGraph, UnreadText};
use crate::app::packed_graph::UnpackedGraph;
use crate::graph::read::{Lines, Options};
use crate::lesson::{LessonSpec, Sketch, Subject};

/// Longer text is read when the typing pauses.
const LONGEST_READ_AT_ONCE: usize = 2000;

pub(crate) enum GraphEdit {
    Type(String),
    Open(Result<Vec<u8>, Invalid>),
    /// Shows another of the listed graphs, by its id.
    Show(String),
    Delete,
    /// Brings back a graph, by its place among the deleted ones.
    UndoDeletion(usize),
    ReadWith(Options),
    /// The typing has paused, or the user asks again.
    Read,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ReadingStatus {
    Reading,
    Read(Vec<String>),
    Refused(String, Vec<Offer>),
    InDoubt(String, Vec<Offer>),
    WorkerFailed,
}

pub(crate) type ReadResult = Result<UnpackedGraph, JobError<UnreadText>>;

/// What to mark in the text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Highlights {
    /// The lines that were read or, after a refusal, that are offered.
    pub read: Vec<Lines>,
    pub doubted: Option<usize>,
}

/// What the editor shows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct EditorView {
    /// The text, unless it is too long to show.
    pub text: Option<String>,
    pub options: Options,
    pub status: ReadingStatus,
    pub highlights: Highlights,
    /// Edits to a long text since it was last sent to be read.
    pub unread_edits: usize,
    pub graphs: GraphChoices,
}

/// The graph in the editor, and the user's others.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GraphChoices {
    /// The id and the title of each.
    pub all: Vec<(String, String)>,
    pub chosen: String,
    pub is_chosen_stored: bool,
    pub deleted_titles: Vec<String>,
}

pub(crate) struct GraphEditor {
    pub drafts: Drafts,
    pub status: ReadingStatus,
    pub highlights: Highlights,
    /// Whether the lesson stays on the graph that the link brought. It does until the text is
    /// edited.
    keeps_links_graph: bool,
    /// Whether the text has been edited since it was put in the editor.
    pub(super) was_edited: bool,
    /// Whether the last text that could be read was a matrix.
    pub(super) is_matrix: bool,
    /// Edits to a long text since it was last sent to be read.
    unread_edits: usize,
    pub(super) unsent_file: Option<DecodeFile>,
    pub(super) unsent_text: Option<ReadGraph>,
    /// One text is read at a time, and only the newest waits its turn. A reading is never given up,
    /// because its graph stays on show if the next text is refused.
    next_text: Option<ReadGraph>,
    awaits_file: bool,
    awaits_graph: bool,
    is_worker_ready: bool,
}

impl GraphEditor {
    pub(super) fn open(device: Device, spec: &LessonSpec, arrival: Arrival) -> Self {
        let mut editor = Self {
            drafts: Drafts::open(device),
            status: ReadingStatus::Read(Vec::new()),
            highlights: Highlights::default(),
            keeps_links_graph: false,
            was_edited: false,
            is_matrix: false,
            unread_edits: 0,
            unsent_file: None,
            unsent_text: None,
            next_text: None,
            awaits_file: false,
            awaits_graph: false,
            is_worker_ready: false,
        };
        if let Subject::Own(graph) = &spec.subject {
            editor.drafts.follow_link(graph, spec, arrival);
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
        !matches!(self.status, ReadingStatus::Reading | ReadingStatus::Read(_))
    }

    pub(super) fn edit(&mut self, edit: GraphEdit) {
        match edit {
            GraphEdit::Type(text) => {
                self.drafts.type_text(text);
                self.read_edit();
            }
            GraphEdit::Open(Ok(bytes)) => self.decode(bytes),
            GraphEdit::Open(Err(refusal)) => {
                self.status = ReadingStatus::Refused(refusal.message, Vec::new());
            }
            GraphEdit::Show(id) => {
                self.drafts.show(&id);
                self.read_another();
            }
            GraphEdit::Delete => {
                self.drafts.delete();
                self.read_another();
            }
            GraphEdit::UndoDeletion(index) => {
                self.drafts.undo_deletion(index);
                self.read_another();
            }
            GraphEdit::ReadWith(options) => {
                self.drafts.set_options(options);
                self.read_edit();
            }
            GraphEdit::Read => self.read(),
        }
    }

    /// The text follows the drawing, and is then read as if it had been typed.
    pub(super) fn follow_sketch(&mut self, old: &Sketch, new: &Sketch, start: &str) {
        if new.graph != old.graph || self.is_refused() {
            self.drafts.redraw(old, new);
            self.read_edit();
        }
        self.drafts.arrange(&new.spec(start));
    }

    fn read_edit(&mut self) {
        self.was_edited = true;
        if self.drafts.text().len() <= LONGEST_READ_AT_ONCE {
            self.read();
        } else {
            self.unread_edits += 1;
            self.keeps_links_graph = false;
            self.status = ReadingStatus::Reading;
        }
    }

    pub(super) fn receive_file(&mut self, result: JobResult<DecodeFile>) {
        if self.unsent_file.is_some() {
            return;
        }
        self.awaits_file = false;
        self.is_worker_ready = !matches!(result, Err(JobError::WorkerFailed));
        match result {
            Ok(text) => {
                self.drafts.take_file(text);
                self.read_another();
            }
            Err(JobError::Refused(why)) => {
                self.report(ReadingStatus::Refused(why.message, Vec::new()), Highlights::default());
            }
            Err(JobError::WorkerFailed) => {
                self.report(ReadingStatus::WorkerFailed, Highlights::default())
            }
        }
    }

    /// Takes in the worker's reading. Returns the lesson to study, if the text held a graph.
    pub(super) fn receive_graph(&mut self, result: ReadResult) -> Option<LessonSpec> {
        self.unsent_text = self.next_text.take();
        self.awaits_graph = self.unsent_text.is_some();
        self.is_worker_ready = !matches!(result, Err(JobError::WorkerFailed));
        match result {
            Ok(graph) => return self.accept(graph),
            Err(JobError::Refused(UnreadText { why, line, is_a_question, offers })) => {
                let read = offers.iter().filter_map(|(_, options)| options.lines).collect();
                let status = if is_a_question {
                    ReadingStatus::InDoubt(why, offers)
                } else {
                    ReadingStatus::Refused(why, offers)
                };
                self.report(status, Highlights { read, doubted: line });
            }
            Err(JobError::WorkerFailed) => {
                self.report(ReadingStatus::WorkerFailed, Highlights::default())
            }
        }
        None
    }

    fn accept(&mut self, graph: UnpackedGraph) -> Option<LessonSpec> {
        let UnpackedGraph { reading, places, is_matrix, used_lines } = graph;
        self.is_matrix = is_matrix;
        self.report(
            ReadingStatus::Read(reading.account),
            Highlights { read: used_lines, doubted: None },
        );
        if self.keeps_links_graph {
            return None;
        }
        let mut spec = self.drafts.arrangement().carried_to(Rc::new(reading.graph));
        if !places.is_empty() {
            spec.places = places;
        }
        self.drafts.note_reading(&spec.subject, !self.is_busy());
        Some(spec)
    }

    /// Shows how a reading went, unless its text is about to be replaced.
    fn report(&mut self, status: ReadingStatus, highlights: Highlights) {
        if !self.is_busy() {
            self.status = status;
            self.highlights = highlights;
        }
    }

    pub(super) fn view(&self, status: ReadingStatus) -> EditorView {
        let drafts = &self.drafts;
        EditorView {
            text: if drafts.is_too_long_to_show() { None } else { Some(drafts.text().to_owned()) },
            options: drafts.options(),
            status,
            highlights: self.highlights.clone(),
            unread_edits: self.unread_edits,
            graphs: GraphChoices {
                all: drafts.choices(),
                chosen: drafts.origin().id().to_owned(),
                is_chosen_stored: drafts.is_stored(),
                deleted_titles: drafts.deleted.titles(),
            },
        }
    }

    pub(super) fn has_graph_on_the_way(&self) -> bool {
        self.is_busy() && !self.keeps_links_graph
    }

    fn is_busy(&self) -> bool {
        self.awaits_file || self.awaits_graph || self.unread_edits > 0
    }

    fn read_another(&mut self) {
        self.was_edited = false;
        self.read();
    }

    fn read(&mut self) {
        let text = self.drafts.text().to_owned();
        // A short text is read in a moment, so its last status stays rather than flicker.
        if text.len() > LONGEST_READ_AT_ONCE || !self.is_worker_ready {
            self.status = ReadingStatus::Reading;
        }
        self.unread_edits = 0;
        self.keeps_links_graph = false;
        let job = ReadGraph { options: self.drafts.options(), text };
        if self.awaits_graph {
            self.next_text = Some(job);
        } else {
            self.unsent_text = Some(job);
            self.awaits_graph = true;
        }
    }

    fn decode(&mut self, bytes: Vec<u8>) {
        self.status = ReadingStatus::Reading;
        self.keeps_links_graph = false;
        self.awaits_file = true;
        self.unsent_file = Some(DecodeFile(bytes));
    }
}
