//! The most stars that each level and each daily puzzle has earned.

use super::ledger::Ledger;
use super::value::Value;
use crate::app::Store;
use crate::play::Stars;

/// Three puzzles a day for over ten years.
const MOST_LINES: usize = 12_000;

/// The adventure and the daily each have one, so that years of days never push out a level.
pub(crate) struct StarBook {
    key: &'static str,
    ledger: Ledger,
}

impl StarBook {
    pub fn open(store: &dyn Store, key: &'static str) -> Self {
        Self { key, ledger: Ledger::load(store, key).unwrap_or_default() }
    }

    pub fn get(&self, address: &str) -> Option<Stars> {
        self.ledger.get(address)?.parse().ok()
    }

    pub fn record(mut self, store: &dyn Store, address: &str, stars: Stars) {
        if self.raise(address, stars) {
            self.ledger.keep(store, self.key);
        }
    }

    pub(super) fn merge(mut self, store: &dyn Store, other: &Self) {
        for (address, stars) in other.ledger.entries() {
            if let Ok(stars) = stars.parse() {
                self.raise(address, stars);
            }
        }
        self.ledger.keep(store, self.key);
    }

    fn raise(&mut self, address: &str, stars: Stars) -> bool {
        let is_more = self.get(address) < Some(stars);
        if is_more {
            self.ledger.set(address, &stars.count().to_string(), MOST_LINES);
        }
        is_more
    }
}
