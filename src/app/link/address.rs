//! Writing an address.

use std::fmt::Display;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::mask;
use super::values::{escape_item, write_edge};
use crate::choice::Choice;
use crate::graph::Network;
use crate::maze::{Ends, Loops, MazePlan, MazeSpec, Stages, Style};

pub(super) const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');

pub(super) fn escape(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

/// An address that is being written. Defaults are left out, so that the usual link is short.
pub(super) struct Address {
    text: String,
    /// The character that goes before the next key.
    separator: char,
}

impl Address {
    pub fn new(path: impl Into<String>) -> Self {
        Self { text: path.into(), separator: '?' }
    }

    fn of_maze(page: &str, MazeSpec { seed, size, algorithm }: &MazeSpec) -> Self {
        Self::new(format!("/{page}/{}/{}/{}", escape(seed.as_str()), size.width(), size.height()))
            .with_choice("algorithm", *algorithm)
            .with_choice("shape", size.shape())
    }

    pub fn of_plan(page: &str, plan: &MazePlan) -> Self {
        Self::of_maze(page, plan.spec()).with_stages(plan.stages())
    }

    pub fn with(self, key: &str, value: impl Display) -> Self {
        let Self { text, separator } = self;
        Self {
            text: format!("{text}{separator}{key}={}", escape(&value.to_string())),
            separator: '&',
        }
    }

    /// The keys that follow go after `#`, and so are never sent to a server.
    pub fn then_fragment(self) -> Self {
        Self { separator: '#', ..self }
    }

    pub fn with_unless_default<T: Display + PartialEq>(
        self,
        key: &str,
        value: T,
        default: T,
    ) -> Self {
        if value == default { self } else { self.with(key, value) }
    }

    pub fn with_text(self, key: &str, text: &str) -> Self {
        self.with_unless_default(key, text, "")
    }

    pub fn with_switch(self, key: &str, is_on: bool, default: bool) -> Self {
        self.with_unless_default(key, u8::from(is_on), u8::from(default))
    }

    pub fn with_choice<C: Choice + Default>(self, key: &str, choice: C) -> Self {
        self.with_unless_default(key, choice.name(), C::default().name())
    }

    pub fn with_list(self, key: &str, items: impl Iterator<Item = String>) -> Self {
        self.with_text(key, &items.collect::<Vec<_>>().join("~"))
    }

    pub fn with_stages(self, Stages { outline, loops, ends, is_hidden }: &Stages) -> Self {
        let figure = outline.as_ref().and_then(|outline| outline.figure());
        let mask = outline.as_ref().and_then(|outline| outline.mask());
        self.with_text("outline", figure.map_or("", Choice::name))
            .with_text("mask", &mask.map(|cells| mask::written(cells)).unwrap_or_default())
            .with_unless_default("loops", *loops, Loops::NONE)
            .with_unless_default("ends", *ends, Ends::default())
            .with_switch("reveal", *is_hidden, false)
    }

    pub fn with_look(self, style: Style) -> Self {
        let usual_wall = Style::default().wall;
        self.with_choice("marks", style.marks).with_unless_default("wall", style.wall, usual_wall)
    }

    /// Adds a whole graph. The names come last, so that a link that is cut short refers to a vertex
    /// that it lacks, and is refused.
    pub fn with_graph(self, graph: &Network) -> Self {
        self.with_list("edges", graph.edges().iter().map(write_edge))
            .with_list("vertices", graph.names().iter().map(|name| escape_item(name)))
    }

    pub fn finish(self) -> String {
        self.text
    }
}
