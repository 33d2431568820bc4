//! The most stars that each level and each daily puzzle has earned.

use std::fmt;
use std::str::FromStr;

use super::named_lines::{LineValue, NamedLines};
use super::value::Value;
use crate::app::Store;
use crate::play::{Foreknowledge, Stars};

/// Stars, and what the player knew of the puzzle before earning them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Award {
    pub stars: Stars,
    pub knew: Foreknowledge,
}

impl LineValue for Award {
    /// Keeps the most stars. A better win does not hide that the player had seen the answer.
    fn merge(self, stored: Self) -> Self {
        if self.stars > stored.stars {
            Self { knew: self.knew.max(stored.knew), ..self }
        } else {
            stored
        }
    }
}

impl FromStr for Award {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (stars, knew) = text.split_once(' ').unwrap_or((text, "nothing"));
        Ok(Self { stars: stars.parse()?, knew: knew.parse().map_err(drop)? })
    }
}

impl fmt::Display for Award {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.knew {
            Foreknowledge::Nothing => write!(f, "{}", self.stars.count()),
            knew => write!(f, "{} {knew}", self.stars.count()),
        }
    }
}

/// The award for each puzzle, by its address. The adventure and the daily each have a book.
pub(crate) struct StarBook(NamedLines<Award>);

impl StarBook {
    pub fn open(store: &dyn Store, key: &str) -> Self {
        Self(NamedLines::load(store, key).unwrap_or_default())
    }

    pub fn get(&self, address: &str) -> Option<Award> {
        self.0.get(address)
    }

    pub fn addresses(&self) -> Vec<String> {
        self.0.names()
    }

    pub fn record(store: &dyn Store, key: &str, address: &str, award: Award) {
        NamedLines::record(store, key, address, &award);
    }
}
