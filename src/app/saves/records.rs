//! Best results and the daily streak, which outlast the games that set them.

use std::fmt;

use super::keys;
use super::ledger::Ledger;
use super::value::Value;
use crate::app::Store;

const MOST_BESTS: usize = 500;
/// Over ten years.
const MOST_DAYS: usize = 4000;

pub(crate) fn best(store: &dyn Store, address: &str) -> Option<usize> {
    Ledger::load(store, keys::BEST)?.get(address)?.parse().ok()
}

pub(crate) fn record_best(store: &dyn Store, address: &str, score: usize) {
    let score = best(store, address).map_or(score, |best| best.min(score));
    let mut bests = Ledger::load(store, keys::BEST).unwrap_or_default();
    bests.set(address, &score.to_string(), MOST_BESTS);
    bests.keep(store, keys::BEST);
}

/// The days won, in order.
#[derive(Default)]
pub(super) struct Days(pub Vec<usize>);

impl Days {
    pub fn add(&mut self, day: usize) {
        if let Err(place) = self.0.binary_search(&day) {
            self.0.insert(place, day);
        }
        self.0.drain(..self.0.len().saturating_sub(MOST_DAYS));
    }
}

impl Value for Days {
    fn parse(body: &str) -> Option<Self> {
        body.split_terminator(' ').map(|day| day.parse().ok()).collect::<Option<_>>().map(Self)
    }
}

impl fmt::Display for Days {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(usize::to_string).collect::<Vec<_>>().join(" "))
    }
}

/// Days are counted on the calendar, never in hours, so daylight saving cannot break a run.
pub(crate) fn streak(store: &dyn Store, today: usize) -> usize {
    let Days(days) = Days::load(store, keys::STREAK).unwrap_or_default();
    // Today's puzzles may be still to come.
    let last = if days.contains(&today) { today } else { today - 1 };
    let so_far = days.iter().rev().skip_while(|&&day| day > last);
    so_far.zip((0..=last).rev()).take_while(|&(&won, day)| won == day).count()
}

/// The days either side count too: a game may run past midnight, or come from another time zone.
pub(crate) fn record_day(store: &dyn Store, won: usize, today: usize) {
    if won.abs_diff(today) <= 1 {
        let mut days = Days::load(store, keys::STREAK).unwrap_or_default();
        days.add(won);
        days.keep(store, keys::STREAK);
    }
}
