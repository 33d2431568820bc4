//! A puzzle's earlier tries, kept so that starting again can be taken back.

use std::fmt;

use super::keys;
use super::value::{Value, merge_lists};
use crate::app::Store;
use crate::play::{Foreknowledge, Tape};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tries {
    /// What the player knew of the puzzle in the try that is under way.
    pub knew: Foreknowledge,
    /// The tries that were left, the latest last.
    pub earlier: Vec<Try>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Try {
    pub knew: Foreknowledge,
    pub tape: String,
}

impl Try {
    /// The moves of this try, or `None` if its tape is damaged.
    pub fn codes(&self, address: &str) -> Option<Vec<u32>> {
        Tape::read(keys::puzzle_of(address), &self.tape).map(|(_, codes)| codes)
    }
}

impl Tries {
    pub fn of(store: &dyn Store, address: &str) -> Self {
        Self::load(store, &keys::tries(address)).unwrap_or_default()
    }

    pub fn add(&mut self, latest: Try) {
        self.earlier.retain(|other| other.tape != latest.tape);
        self.earlier.push(latest);
    }
}

impl Value for Tries {
    fn parse(_: &str, body: &str) -> Option<Self> {
        let mut lines = body.lines();
        let knew = lines.next()?.parse().ok()?;
        let read_try = |line: &str| {
            let (knew, tape) = line.split_once(' ')?;
            Some(Try { knew: knew.parse().ok()?, tape: tape.to_owned() })
        };
        Some(Self { knew, earlier: lines.map(read_try).collect::<Option<_>>()? })
    }

    /// The stored `knew` describes the stored try, so it is replaced only if this writer has
    /// changed its own.
    fn merge(self, base: Option<Self>, stored: Self) -> Option<Self> {
        let is_edited = base.as_ref().is_some_and(|base| base.knew != self.knew);
        Some(Self {
            knew: if is_edited { self.knew } else { stored.knew },
            earlier: merge_lists(self.earlier, &base.unwrap_or_default().earlier, stored.earlier),
        })
    }
}

impl fmt::Display for Tries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.knew)?;
        for Try { knew, tape } in &self.earlier {
            write!(f, "\n{knew} {tape}")?;
        }
        Ok(())
    }
}
