//! Best results and the daily streak, which outlast the games that set them.

use std::fmt;

use super::keys;
use super::named_lines::{LineValue, NamedLines};
use super::slot::Slot;
use super::value::Value;
use crate::app::Store;

pub(super) type BestScores = NamedLines<usize>;

impl LineValue for usize {
    fn merge(self, stored: Self) -> Self {
        self.min(stored)
    }
}

pub(crate) fn best(store: &dyn Store, address: &str) -> Option<usize> {
    BestScores::load(store, keys::BEST)?.get(address)
}

pub(crate) fn puzzles_with_a_best(store: &dyn Store) -> Vec<String> {
    BestScores::load(store, keys::BEST).unwrap_or_default().names()
}

pub(crate) fn record_best(store: &dyn Store, address: &str, score: usize) {
    BestScores::record(store, keys::BEST, address, &score);
}

/// The days won, in order.
#[derive(Default)]
pub(super) struct Days(Vec<usize>);

impl Days {
    fn run_ending_on(&self, last: usize) -> usize {
        let so_far = self.0.iter().rev().skip_while(|&&day| day > last);
        so_far.zip((0..=last).rev()).take_while(|&(&won, day)| won == day).count()
    }
}

impl Value for Days {
    fn parse(_: &str, body: &str) -> Option<Self> {
        body.split_terminator(' ').map(|day| day.parse().ok()).collect::<Option<_>>().map(Self)
    }

    fn merge(self, _: Option<Self>, mut stored: Self) -> Option<Self> {
        for day in self.0 {
            if let Err(place) = stored.0.binary_search(&day) {
                stored.0.insert(place, day);
            }
        }
        Some(stored)
    }
}

impl fmt::Display for Days {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(usize::to_string).collect::<Vec<_>>().join(" "))
    }
}

/// How many days in a row have been won. Days are counted on the calendar, never in hours, so
/// daylight saving cannot break a run.
pub(crate) fn streak(store: &dyn Store, today: usize) -> usize {
    let days = Days::load(store, keys::STREAK).unwrap_or_default();
    // Today's puzzles may be still to come, and it is tomorrow in another time zone.
    (today - 1..=today + 1).map(|last| days.run_ending_on(last)).max().unwrap_or(0)
}

pub(crate) fn best_streak(store: &dyn Store) -> usize {
    let Days(days) = Days::load(store, keys::STREAK).unwrap_or_default();
    days.chunk_by(|day, next| day + 1 == *next).map(<[usize]>::len).max().unwrap_or(0)
}

/// Records a win of today's puzzle. The days either side count too, as a game may run past midnight
/// or come from another time zone.
pub(crate) fn record_day(store: &dyn Store, won: usize, today: usize) {
    if won.abs_diff(today) <= 1 {
        _ = Slot::new(keys::STREAK).save(store, Days(vec![won]));
    }
}
