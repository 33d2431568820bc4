//! Many small things under one key: a line for each, with its name first, and the latest on top.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use super::slot::Slot;
use super::value::Value;
use crate::app::Store;

/// What a line holds after its name.
pub(super) trait LineValue: Display + FromStr {
    /// Combines this with a stored item of the same name that its writer has not seen.
    fn merge(self, stored: Self) -> Self;
}

pub(super) struct NamedLines<T> {
    lines: Vec<String>,
    kind: PhantomData<T>,
}

impl<T: LineValue> NamedLines<T> {
    /// Merges one item into the stored lines. A failure is ignored, as the game's own save reports
    /// it.
    pub fn record(store: &dyn Store, key: &str, name: &str, item: &T) {
        let mut lines = Self::default();
        lines.set(name, &item.to_string());
        _ = Slot::new(key).save(store, lines);
    }

    pub fn get(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    /// Puts a name's line on top. An empty text only removes the line.
    pub fn set(&mut self, name: &str, text: &str) {
        self.lines.retain(|line| line.split(' ').next() != Some(name));
        if !text.is_empty() {
            self.lines.insert(0, format!("{name} {text}"));
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.entries().map(|(name, _)| name.to_owned()).collect()
    }

    fn entries(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.lines.iter().filter_map(|line| line.split_once(' '))
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.entries().find(|&(other, _)| other == name).map(|(_, text)| text)
    }
}

impl<T: LineValue> Value for NamedLines<T> {
    fn parse(_: &str, body: &str) -> Option<Self> {
        Some(Self { lines: body.lines().map(str::to_owned).collect(), kind: PhantomData })
    }

    fn merge(self, base: Option<Self>, mut stored: Self) -> Option<Self> {
        let base = base.unwrap_or_default();
        // A line that was edited or removed here, and not elsewhere, has nothing to merge with.
        for (name, old) in base.entries() {
            if self.text(name) != Some(old) && stored.text(name) == Some(old) {
                stored.set(name, "");
            }
        }
        for (name, text) in self.entries().rev() {
            if base.text(name) == Some(text) {
                continue;
            }
            let merged = match (text.parse::<T>(), stored.get(name)) {
                (Ok(item), Some(other)) => item.merge(other).to_string(),
                (Err(_), Some(_)) => continue,
                (_, None) => text.to_owned(),
            };
            if stored.text(name) != Some(&merged) {
                stored.set(name, &merged);
            }
        }
        Some(stored)
    }
}

impl<T> Default for NamedLines<T> {
    fn default() -> Self {
        Self { lines: Vec::new(), kind: PhantomData }
    }
}

impl<T> Clone for NamedLines<T> {
    fn clone(&self) -> Self {
        Self { lines: self.lines.clone(), kind: PhantomData }
    }
}

impl<T> Display for NamedLines<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}
