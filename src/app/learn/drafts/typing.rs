//! Whether typing changes the graph in the editor, or starts another and spares that one.

use super::{Draft, Drafts, Origin};
use crate::graph::read::Options;
use crate::lesson::Sketch;

/// Less text than this is not worth a place in the list when it is typed over.
const SHORTEST_SPARED: usize = 5;

impl Drafts {
    /// A text that is mostly typed over or deleted stays in the list as it was.
    pub fn type_text(&mut self, text: String) {
        let is_replacing = is_typed_over(self.text(), &text);
        let is_deleting = text.len() < self.text().len() && !is_replacing;
        // The box is empty when a text is too long for it, so this one is new.
        if std::mem::take(&mut self.is_borrowed) || is_replacing || self.is_too_long_to_show() {
            self.start_another();
        } else if let Some(whole) =
            self.before_deleting.take_if(|it| is_mostly_gone(it, text.len()))
        {
            self.current.graph.text = whole;
            self.current.graph.is_read = false;
            self.keep();
            self.start_another();
        }
        // How one text was to be read says nothing of the next.
        if is_replacing || text.trim().is_empty() {
            self.current.graph.options = Options::default();
        }
        // Otherwise an edge that is typed below the chosen lines would be left out unseen.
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
            self.take_up(twin);
            self.is_borrowed = true;
        } else {
            self.keep();
            if !is_deleting {
                self.before_deleting = Some(self.text().to_owned());
            }
        }
    }

    /// However much of the text a stroke rewrites, it is an edit of the graph on show.
    ///
    /// A drawing writes a plain list of edges, so a text that says more than that, such as a matrix
    /// or a comment, also stays in the list as it was. So does a drawing that is cleared.
    pub fn redraw(&mut self, old: &Sketch, new: &Sketch) {
        if !old.says_all_of(self.text()) || new.places.is_empty() {
            self.start_another();
        }
        let graph = &mut self.current.graph;
        graph.text = new.text();
        graph.options = Options::default();
        graph.is_read = false;
        // Undo after Clear returns to the graph that was spared.
        if !self.is_stored()
            && let Some(twin) = self.twin()
        {
            return self.take_up(twin);
        }
        self.is_borrowed = false;
        self.before_deleting = Some(self.text().to_owned());
        self.keep();
    }

    /// Another graph in the list with the same text.
    fn twin(&mut self) -> Option<Draft> {
        self.listed_twin()?;
        // Another tab may have changed or deleted it since the list was made.
        self.list_again();
        self.listed_twin().cloned()
    }

    fn listed_twin(&self) -> Option<&Draft> {
        let mut others = self.listed.iter().filter(|draft| draft.origin != self.current.origin);
        others.find(|draft| draft.graph.text == self.text())
    }

    fn start_another(&mut self) {
        self.current.origin = Origin::Unstored;
        self.before_deleting = None;
        self.list_again();
    }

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
    text.len() >= SHORTEST_SPARED && 2 * bytes_left < text.len()
}
