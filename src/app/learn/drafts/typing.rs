//! Whether typing changes the graph in the editor, or starts another and spares that one.

use super::{Draft, Drafts, Origin};
use crate::app::saves::OwnGraph;
use crate::graph::read::Options;
use crate::lesson::Sketch;

/// Less text than this is not worth a place in the list when it is typed over.
const SHORTEST_SPARED: usize = 5;

impl Drafts {
    /// A text that is mostly typed over or deleted stays in the list as it was.
    pub fn type_text(&mut self, text: String) {
        let is_replacing = is_typed_over(self.text(), &text);
        let is_deleting = text.len() < self.text().len() && !is_replacing;
        if std::mem::take(&mut self.is_borrowed) || is_replacing {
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
        self.current.graph.text = text;
        self.current.graph.is_read = false;

        let is_twin =
            |it: &&Draft| it.origin != self.current.origin && it.graph.text == self.text();
        let twin = self.listed.iter().find(is_twin).cloned();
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

    /// A drawing writes a plain list of edges, so a text in any other form stays as it was.
    pub fn redraw(&mut self, old: &Sketch, new: &Sketch) {
        if !old.is_written_as(self.text()) {
            self.start_another();
            self.current.graph = OwnGraph::default();
        }
        self.type_text(new.text());
    }

    fn start_another(&mut self) {
        self.current.origin = Origin::Unstored;
        self.before_deleting = None;
        self.list_again();
    }

    fn forget(&mut self) {
        if let Origin::Stored(id) = &self.current.origin {
            OwnGraph::remove(&*self.device.store, id);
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
