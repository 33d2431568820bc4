//! The graph in the editor, among the user's others. Nothing that happens to one harms another.

use super::fingerprint::fingerprint;
use crate::app::link::{self, PageLink, fits_in_a_link};
use crate::app::saves::{DeletedWork, OwnGraph, Slot, Unsaved};
use crate::app::{Device, Notice, SaveAlarm};
use crate::graph::Network;
use crate::graph::read::Options;
use crate::lesson::{LessonSpec, Sketch, Subject};

const SAMPLE: &str = "A B 4\nA C 2\nB C 5\nB D 10\nC E 3\nD E 4\nD F 11\nE F 6\n";
/// The most bytes that are put in the text box, which chokes on more.
const LONGEST_SHOWN: usize = 200_000;
/// No browser stores more bytes than this, and trying to would hold the page up.
const LONGEST_STORABLE: usize = 5_300_000;
/// Less text than this is not worth a place in the list when it is typed over.
const SHORTEST_KEPT: usize = 5;
const LETTERS_AT_EACH_END: usize = 17;

/// How the user came to the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrival {
    Link,
    Reload,
}

/// Where a text in the list comes from. Only a stored one is the user's own.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Stored(Slot<OwnGraph>),
    Link,
    Sample,
    /// An opened file. It is stored once it has been read, unless it is long: the user still has
    /// the file.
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

impl Draft {
    fn sample() -> Self {
        let graph = OwnGraph { text: SAMPLE.to_owned(), ..OwnGraph::default() };
        Self { origin: Origin::Sample, graph }
    }

    fn title(&self) -> String {
        let excerpt = excerpt(&self.graph.text);
        if excerpt.is_empty() {
            "An empty graph".to_owned()
        } else if matches!(self.origin, Origin::Link) {
            format!("From the link: {excerpt}")
        } else {
            excerpt
        }
    }
}

pub(crate) struct Drafts {
    device: Device,
    current: Draft,
    /// The current graph as it was last arranged. Each edit is compared with this, not with the
    /// edit before, so that a name which is changed a letter at a time keeps its place.
    arrangement: LessonSpec,
    /// The link's graph first, and then the stored ones as they were when last looked at.
    listed: Vec<Draft>,
    /// The text as it was before the latest run of deletions, unless it has since been kept as a
    /// graph of its own.
    before_deleting: Option<String>,
    /// Whether typing has made the text match a listed graph, which further typing must not change.
    is_borrowed: bool,
    pub deleted: DeletedWork,
    alarm: SaveAlarm,
    notice: Option<Notice>,
}

impl Drafts {
    /// Opens on the latest graph, or on the sample if there is none.
    pub(super) fn open(device: Device) -> Self {
        let mut drafts = Self {
            device,
            current: Draft::sample(),
            arrangement: LessonSpec::default(),
            listed: Vec::new(),
            before_deleting: None,
            is_borrowed: false,
            deleted: DeletedWork::default(),
            alarm: SaveAlarm::default(),
            notice: None,
        };
        drafts.show_latest();
        drafts
    }

    /// Shows a link's graph in the text that it was typed as here, if it was. If that text has
    /// since been changed and not read, only a reload returns to it.
    pub(super) fn follow_link(&mut self, graph: &Network, spec: &LessonSpec, arrival: Arrival) {
        let last_read = fingerprint(&spec.subject).unwrap_or_default();
        let is_source = |Draft { graph, .. }: &&Draft| {
            graph.last_read == last_read && (graph.is_read || arrival == Arrival::Reload)
        };
        let draft = match self.listed.iter().find(is_source) {
            Some(draft) => draft.clone(),
            None => {
                let text = graph.to_edge_list();
                let arrangement = spec.arrangement().address();
                let graph =
                    OwnGraph { text, arrangement, last_read, is_read: true, ..Default::default() };
                let draft = Draft { origin: Origin::Link, graph };
                self.listed.insert(0, draft.clone());
                draft
            }
        };
        self.make_current(draft);
        if spec.is_arranged() {
            self.arrangement = spec.arrangement();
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

    pub(super) fn arrangement(&self) -> &LessonSpec {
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
        self.refresh_list();
        if let Some(draft) = self.listed.iter().find(|draft| draft.origin.id() == id).cloned() {
            self.make_current(draft);
        }
    }

    /// Deletes the graph on show. If another tab has changed it, that version is shown instead.
    pub(super) fn delete(&mut self) {
        let Origin::Stored(slot) = self.current.origin.clone() else { return };
        let store = &*self.device.store;
        if slot.is_stale(store) {
            self.show(slot.key());
        } else {
            OwnGraph::delete(store, &slot, self.current.title(), &mut self.deleted);
            self.show_latest();
        }
    }

    pub(super) fn undo_deletion(&mut self, index: usize) {
        match self.deleted.undo(&*self.device.store, index) {
            Ok(id) => self.show(&id),
            Err(_) => self.notice = Some(Notice::CannotKeepWork),
        }
    }

    /// Takes in typing, which either changes the graph on show or starts another. A text that is
    /// mostly typed over or deleted stays in the list as it was.
    pub(super) fn type_text(&mut self, text: String) {
        let is_replacing = is_typed_over(self.text(), &text);
        let is_deleting = text.len() < self.text().len() && !is_replacing;
        let was_borrowed = std::mem::take(&mut self.is_borrowed);
        // The box is empty when a text is too long for it, so whatever is typed there is new.
        if was_borrowed || is_replacing || self.is_too_long_to_show() {
            self.start_another();
        } else if let Some(whole) =
            self.before_deleting.take_if(|it| is_mostly_gone(it, text.len()))
        {
            self.current.graph.text = whole;
            self.current.graph.is_read = false;
            self.autosave();
            self.start_another();
        }
        // How one text was to be read says nothing of the next.
        if is_replacing || text.trim().is_empty() {
            self.current.graph.options = Options::default();
        }
        // A choice of lines is dropped, or an edge that is typed below them would be left out
        // unseen.
        if text.lines().count() != self.text().lines().count() {
            self.current.graph.options.lines = None;
        }
        self.current.graph.text = text;
        self.current.graph.is_read = false;

        let twin = self.twin();
        if twin.is_some() || self.text().trim().is_empty() {
            self.forget();
        }
        if let Some(twin) = twin {
            self.make_current(twin);
            self.is_borrowed = true;
        } else {
            self.autosave();
            if !is_deleting {
                self.before_deleting = Some(self.text().to_owned());
            }
        }
    }

    /// Rewrites the text from the drawing. However much of it changes, that is an edit of the graph
    /// on show.
    ///
    /// A drawing writes a plain list of edges, so a text that says more than that, such as a matrix
    /// or a comment, also stays in the list as it was. So does a drawing that is cleared.
    pub(super) fn redraw(&mut self, old: &Sketch, new: &Sketch) {
        if !old.says_all_of(self.text()) || new.places.is_empty() {
            self.start_another();
        }
        let graph = &mut self.current.graph;
        graph.text = new.text();
        graph.options = Options::default();
        graph.is_read = false;
        // Undo after Clear returns to the graph that stayed in the list.
        if !self.is_stored()
            && let Some(twin) = self.twin()
        {
            self.make_current(twin);
            return;
        }
        self.is_borrowed = false;
        self.before_deleting = Some(self.text().to_owned());
        self.autosave();
    }

    pub(super) fn set_options(&mut self, options: Options) {
        self.current.graph.options = options;
        self.current.graph.is_read = false;
        self.autosave();
    }

    /// Shows the text of a file, which joins the list once it has been read or edited.
    pub(super) fn take_file(&mut self, text: String) {
        self.refresh_list();
        let twin = self.listed.iter().find(|draft| draft.graph.text == text).cloned();
        let graph = OwnGraph { text, ..OwnGraph::default() };
        self.make_current(twin.unwrap_or(Draft { origin: Origin::File, graph }));
    }

    /// Records the graph that was read. `is_current` is whether it came from the text as it now
    /// stands.
    pub(super) fn note_reading(&mut self, subject: &Subject, is_current: bool) {
        let Draft { origin, graph } = &mut self.current;
        let last_read = fingerprint(subject).unwrap_or_default();
        let has_changed = graph.last_read != last_read || graph.is_read != is_current;
        graph.last_read = last_read;
        graph.is_read = is_current;
        match origin {
            Origin::Stored(_) if has_changed => self.autosave(),
            Origin::File if is_current => self.autosave(),
            _ => {}
        }
    }

    /// Records where the vertices are placed, and which is the start.
    pub(super) fn arrange(&mut self, spec: &LessonSpec) {
        self.arrangement = spec.arrangement();
        if fits_in_a_link(&self.arrangement) {
            self.current.graph.arrangement = self.arrangement.address();
        }
        match self.current.origin {
            Origin::Link => self.listed[0] = self.current.clone(),
            _ => self.autosave(),
        }
    }

    pub(super) fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    fn show_latest(&mut self) {
        self.refresh_list();
        let latest = self.listed.first().cloned();
        self.make_current(latest.unwrap_or_else(Draft::sample));
    }

    fn make_current(&mut self, draft: Draft) {
        let arrangement = link::read(&draft.graph.arrangement, 0.into());
        self.arrangement = arrangement.map(|parsed| parsed.link).unwrap_or_default();
        self.before_deleting =
            matches!(draft.origin, Origin::Stored(_)).then(|| draft.graph.text.clone());
        self.is_borrowed = false;
        self.current = draft;
    }

    /// Saves the text, unless it is blank or too long to keep.
    fn autosave(&mut self) {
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
        // The text stays unstored if there is no room to add it.
        *origin = Origin::Unstored;
        *origin = Origin::Stored(graph.clone().add(store)?);
        self.refresh_list();
        Ok(())
    }

    fn refresh_list(&mut self) {
        self.listed.retain(|draft| draft.origin == Origin::Link);
        let stored = OwnGraph::all(&*self.device.store).into_iter();
        self.listed
            .extend(stored.map(|(slot, graph)| Draft { origin: Origin::Stored(slot), graph }));
    }

    /// Another graph in the list with the same text.
    fn twin(&mut self) -> Option<Draft> {
        self.listed_twin()?;
        // Another tab may have changed or deleted it since the list was made.
        self.refresh_list();
        self.listed_twin().cloned()
    }

    fn listed_twin(&self) -> Option<&Draft> {
        let mut others = self.listed.iter().filter(|draft| draft.origin != self.current.origin);
        others.find(|draft| draft.graph.text == self.text())
    }

    /// Makes the text a new graph, and leaves the stored one as it is.
    fn start_another(&mut self) {
        self.current.origin = Origin::Unstored;
        self.before_deleting = None;
        self.refresh_list();
    }

    /// Removes the graph on show from the store.
    fn forget(&mut self) {
        if let Origin::Stored(slot) = &self.current.origin {
            slot.remove(&*self.device.store);
        }
        self.start_another();
    }
}

/// Whether one edit took away more than half of a text.
fn is_typed_over(old: &str, new: &str) -> bool {
    let is_same = |(a, b): &(u8, u8)| a == b;
    let before = old.bytes().zip(new.bytes()).take_while(is_same).count();
    let after = old.bytes().rev().zip(new.bytes().rev()).take_while(is_same).count();
    is_mostly_gone(old, (before + after).min(new.len()))
}

fn is_mostly_gone(text: &str, bytes_left: usize) -> bool {
    text.len() >= SHORTEST_KEPT && 2 * bytes_left < text.len()
}

/// A few letters by which to know a text in the list. They come from both of its ends, as versions
/// of one graph mostly differ at the last.
fn excerpt(text: &str) -> String {
    let text = text.trim_start_matches(Network::LIST_HEADING).trim();
    let head_end = text.char_indices().nth(LETTERS_AT_EACH_END).map(|(index, _)| index);
    let tail_start = text.char_indices().nth_back(LETTERS_AT_EACH_END - 1).map(|(index, _)| index);
    let short = match head_end.zip(tail_start) {
        Some((head, tail)) if head < tail => {
            // Half a word says nothing.
            let head = text[..head].rsplit_once([' ', '\n']).map_or(&text[..head], |it| it.0);
            let tail = text[tail..].split_once([' ', '\n']).map_or(&text[tail..], |it| it.1);
            format!("{head} … {tail}")
        }
        _ => text.to_owned(),
    };
    short.replace('\n', " · ").replace('"', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_known_by_both_of_its_ends() {
        assert_eq!(excerpt("A B 1\nB C 2\n"), "A B 1 · B C 2");
        let long = "Köln Bonn 1\nBonn Trier 2\nTrier Ulm 3\nUlm Wörgl 4";
        assert_eq!(excerpt(long), "Köln Bonn 1 · Bonn … 3 · Ulm Wörgl 4");
    }
}
