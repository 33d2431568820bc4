//! A puzzle's earlier tries, kept so that starting again can be taken back.

use std::fmt;

use super::keys;
use super::value::Value;
use crate::app::Store;
use crate::play::Foreknowledge;

const MOST_EARLIER: usize = 5;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tries {
    /// In the try that is under way.
    pub knew: Foreknowledge,
    /// The latest last.
    pub earlier: Vec<Try>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Try {
    pub knew: Foreknowledge,
    pub tape: String,
}

pub(super) fn key_for(address: &str) -> String {
    format!("{}{address}", keys::TRIES)
}

impl Tries {
    pub fn of(store: &dyn Store, address: &str) -> Self {
        Self::load(store, &key_for(address)).unwrap_or_default()
    }

    /// Says whether they were kept.
    pub fn save(&self, store: &dyn Store, address: &str) -> bool {
        self.keep(store, &key_for(address))
    }

    /// The shortest makes way, so that a run of slips cannot push out a long game.
    pub fn add(&mut self, latest: Try) {
        self.earlier.retain(|other| other.tape != latest.tape);
        let shortest = (0..self.earlier.len()).min_by_key(|&index| self.earlier[index].tape.len());
        if let Some(shortest) = shortest.filter(|_| self.earlier.len() >= MOST_EARLIER) {
            self.earlier.remove(shortest);
        }
        self.earlier.push(latest);
    }
}

impl Value for Tries {
    fn parse(body: &str) -> Option<Self> {
        let mut lines = body.lines();
        let knew = lines.next()?.parse().ok()?;
        let read_try = |line: &str| {
            let (knew, tape) = line.split_once(' ')?;
            Some(Try { knew: knew.parse().ok()?, tape: tape.to_owned() })
        };
        Some(Self { knew, earlier: lines.map(read_try).collect::<Option<_>>()? })
    }
}

impl fmt::Display for Tries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.knew)?;
        self.earlier.iter().try_for_each(|Try { knew, tape }| write!(f, "\n{knew} {tape}"))
    }
}
