//! The graph in the editor, among the user's others. Nothing that happens to one harms another.

mod excerpt;
mod typing;

use super::visit::{Arrival, fingerprint};
use crate::app::link::{self, PageLink, fits_in_a_link};
use crate::app::saves::{Bin, OwnGraph, Slot, Unsaved};
use crate::app::{Device, Notice, SaveAlarm};
use crate::graph::Network;
use crate::graph::read::Options;
use crate::lesson::{Exercise, Subject};
use excerpt::excerpt;

const SAMPLE: &str = "A B 4\nA C 2\nB C 5\nB D 10\nC E 3\nD E 4\nD F 11\nE F 6\n";
/// A text box chokes on more.
const LONGEST_SHOWN: usize = 200_000;
/// No browser stores more, and trying to would hold the page up.
const LONGEST_STORABLE: usize = 5_300_000;

/// Where a text in the list comes from. Only a stored one is the user's own.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Stored(Slot<OwnGraph>),
    Link,
    Sample,
    /// It is stored once it has been read, unless it is long: the user still has the file.
    File,
    /// A text that is still empty, or for which there was no room.
    Unstored,
}

impl Origin {
    pub fn id(&self) -> &str {
        match self {
            Self::Stored(slot) => slot.key(),
            Self::Link => "link",
            Self::Sample | Self::File | Self::Unstored => "unstored",
        }
    }
}

impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

#[derive(Clone)]
struct Draft {
    origin: Origin,
    graph: OwnGraph,
}

pub(crate) struct Drafts {
    device: Device,
    current: Draft,
    /// The current graph as it was last arranged. Each edit is compared with this, not with the
    /// edit before, so that a name which is changed a letter at a time keeps its place.
    arrangement: Exercise,
    /// The link's graph first, and then the stored ones as they were when last looked at.
    listed: Vec<Draft>,
    /// The text as it was before the latest run of deletions, unless that has been spared.
    before_deleting: Option<String>,
    /// The text has come to be that of a listed graph, which typing on must not change.
    is_borrowed: bool,
    pub bin: Bin,
    alarm: SaveAlarm,
    notice: Option<Notice>,
}

impl Drafts {
    /// On the latest graph, or else the sample.
    pub(super) fn open(device: Device) -> Self {
        let mut drafts = Self {
            device,
            current: Draft::sample(),
            arrangement: Exercise::default(),
            listed: Vec::new(),
            before_deleting: None,
            is_borrowed: false,
            bin: Bin::default(),
            alarm: SaveAlarm::default(),
            notice: None,
        };
        drafts.show_latest();
        drafts
    }

    /// Shows a link's graph as it was typed here, if it was. Only a reload returns to a text that
    /// has been changed since, and not read.
    pub(super) fn follow_link(&mut self, graph: &Network, exercise: &Exercise, arrival: Arrival) {
        let last_read = fingerprint(&exercise.subject).unwrap_or_default();
        let is_source = |Draft { graph, .. }: &&Draft| {
            graph.last_read == last_read && (graph.is_read || arrival == Arrival::Reload)
        };
        let draft = self.listed.iter().find(is_source).cloned().unwrap_or_else(|| {
            let text = graph.to_edge_list();
            let arrangement = exercise.arrangement().address();
            let graph =
                OwnGraph { text, arrangement, last_read, is_read: true, ..Default::default() };
            self.listed.insert(0, Draft { origin: Origin::Link, graph });
            self.listed[0].clone()
        });
        self.take_up(draft);
        if exercise.is_arranged() {
            self.arrangement = exercise.arrangement();
        }
    }

    pub fn origin(&self) -> &Origin {
        &self.current.origin
    }

    pub fn text(&self) -> &str {
        &self.current.graph.text
    }

    pub fn options(&self) -> Options {
        self.current.graph.options
    }

    pub fn is_too_long_to_show(&self) -> bool {
        self.text().len() > LONGEST_SHOWN
    }

    pub fn is_stored(&self) -> bool {
        matches!(self.current.origin, Origin::Stored(_))
    }

    pub(super) fn is_read(&self) -> bool {
        self.current.graph.is_read
    }

    pub(super) fn arrangement(&self) -> &Exercise {
        &self.arrangement
    }

    /// The id and the title of each graph that can be shown.
    pub fn choices(&self) -> Vec<(String, String)> {
        let is_listed = self.listed.iter().any(|draft| draft.origin == self.current.origin);
        let unlisted = (!is_listed).then_some(&self.current);
        let choice = |draft: &Draft| {
            let draft = if draft.origin == self.current.origin { &self.current } else { draft };
            (draft.origin.id().to_owned(), draft.title())
        };
        unlisted.into_iter().chain(&self.listed).map(choice).collect()
    }

    pub(super) fn show(&mut self, id: &str) {
        self.list_again();
        if let Some(draft) = self.listed.iter().find(|draft| draft.origin.id() == id).cloned() {
            self.take_up(draft);
        }
    }

    /// Deletes the graph on show. If another tab has changed it, that version is shown instead.
    pub(super) fn delete(&mut self) {
        let Origin::Stored(slot) = self.current.origin.clone() else { return };
        let store = &*self.device.store;
        if slot.is_stale(store) {
            self.show(slot.key());
        } else {
            OwnGraph::delete(store, &slot, self.current.title(), &mut self.bin);
            self.show_latest();
        }
    }

    pub(super) fn undo_deletion(&mut self, index: usize) {
        match self.bin.undo(&*self.device.store, index) {
            Ok(id) => self.show(&id),
            Err(_) => self.notice = Some(Notice::CannotKeepWork),
        }
    }

    pub(super) fn set_options(&mut self, options: Options) {
        self.current.graph.options = options;
        self.current.graph.is_read = false;
        self.keep();
    }

    /// It joins the list once it has been read, or edited.
    pub(super) fn take_file(&mut self, text: String) {
        self.list_again();
        let twin = self.listed.iter().find(|draft| draft.graph.text == text).cloned();
        let graph = OwnGraph { text, ..OwnGraph::default() };
        self.take_up(twin.unwrap_or(Draft { origin: Origin::File, graph }));
    }

    /// `is_current` is whether the graph came from the text as it now stands.
    pub(super) fn note_reading(&mut self, subject: &Subject, is_current: bool) {
        let Draft { origin, graph } = &mut self.current;
        let last_read = fingerprint(subject).unwrap_or_default();
        let is_news = (&graph.last_read, graph.is_read) != (&last_read, is_current);
        (graph.last_read, graph.is_read) = (last_read, is_current);
        match origin {
            Origin::Stored(_) if is_news => self.keep(),
            Origin::File if is_current => self.keep(),
            _ => {}
        }
    }

    pub(super) fn arrange(&mut self, exercise: &Exercise) {
        self.arrangement = exercise.arrangement();
        if fits_in_a_link(&self.arrangement) {
            self.current.graph.arrangement = self.arrangement.address();
        }
        match self.current.origin {
            Origin::Link => self.listed[0] = self.current.clone(),
            _ => self.keep(),
        }
    }

    pub(super) fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    fn show_latest(&mut self) {
        self.list_again();
        let latest = self.listed.first().cloned();
        self.take_up(latest.unwrap_or_else(Draft::sample));
    }

    fn take_up(&mut self, draft: Draft) {
        let arrangement = link::read(&draft.graph.arrangement, 0.into());
        self.arrangement = arrangement.map(|reading| reading.link).unwrap_or_default();
        self.before_deleting =
            matches!(draft.origin, Origin::Stored(_)).then(|| draft.graph.text.clone());
        self.is_borrowed = false;
        self.current = draft;
    }

    fn keep(&mut self) {
        let is_long_file =
            matches!(self.current.origin, Origin::File) && self.is_too_long_to_show();
        if is_long_file || self.text().len() > LONGEST_STORABLE || self.text().trim().is_empty() {
            return;
        }
        let outcome = self.save();
        self.notice = self.alarm.notice_after(outcome, Notice::CannotKeepWork).or(self.notice);
    }

    fn save(&mut self) -> Result<(), Unsaved> {
        let store = &*self.device.store;
        let Draft { origin, graph } = &mut self.current;
        graph.time = self.device.clock.now();
        if let Origin::Stored(slot) = origin {
            let saved = slot.save(store, graph.clone());
            // If another tab has changed it, each keeps its own.
            if saved != Err(Unsaved::Conflict) {
                return saved.map(drop);
            }
        }
        *origin = Origin::Unstored;
        *origin = Origin::Stored(graph.clone().add(store)?);
        self.list_again();
        Ok(())
    }

    fn list_again(&mut self) {
        self.listed.retain(|draft| draft.origin == Origin::Link);
        let stored = OwnGraph::all(&*self.device.store).into_iter();
        self.listed
            .extend(stored.map(|(slot, graph)| Draft { origin: Origin::Stored(slot), graph }));
    }
}

impl Draft {
    fn sample() -> Self {
        let graph = OwnGraph { text: SAMPLE.to_owned(), ..OwnGraph::default() };
        Self { origin: Origin::Sample, graph }
    }

    fn title(&self) -> String {
        match (excerpt(&self.graph.text), &self.origin) {
            (excerpt, _) if excerpt.is_empty() => "An empty graph".to_owned(),
            (excerpt, Origin::Link) => format!("From the link: {excerpt}"),
            (excerpt, _) => excerpt,
        }
    }
}
