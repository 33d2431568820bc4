//! Best results and the daily streak, which outlast the games that set them.

use super::keys::{self, VERSION};
use crate::app::Store;

const MOST_BESTS: usize = 500;
/// Over ten years.
const MOST_DAYS: usize = 4000;

/// A value without its version: empty if there is none, and `None` if it is not ours to change.
fn body(store: &dyn Store, key: &str) -> Option<String> {
    match store.read(key) {
        Some(text) => text.strip_prefix(VERSION).map(str::to_owned),
        None => Some(String::new()),
    }
}

fn score_for(address: &str, line: &str) -> Option<usize> {
    line.strip_prefix(address)?.strip_prefix(' ')?.parse().ok()
}

pub(crate) fn best(store: &dyn Store, address: &str) -> Option<usize> {
    body(store, keys::BEST)?.lines().find_map(|line| score_for(address, line))
}

pub(crate) fn record_best(store: &dyn Store, address: &str, score: usize) {
    let Some(body) = body(store, keys::BEST) else { return };
    let score = best(store, address).map_or(score, |best| best.min(score));
    let mut text = format!("{VERSION}{address} {score}");
    for line in body.lines().filter(|line| score_for(address, line).is_none()).take(MOST_BESTS - 1)
    {
        text.extend(["\n", line]);
    }
    store.write(keys::BEST, &text);
}

/// The days won, in order, or `None` if they are not ours to change.
fn days_won(store: &dyn Store) -> Option<Vec<usize>> {
    body(store, keys::STREAK)?.split_terminator(' ').map(|day| day.parse().ok()).collect()
}

/// Days are counted on the calendar, never in hours, so daylight saving cannot break a run.
pub(crate) fn streak(store: &dyn Store, today: usize) -> usize {
    let days = days_won(store).unwrap_or_default();
    // Today's puzzles may be still to come.
    let last = if days.contains(&today) { today } else { today - 1 };
    let so_far = days.iter().rev().skip_while(|&&day| day > last);
    so_far.zip((0..=last).rev()).take_while(|&(&won, day)| won == day).count()
}

/// The days either side count too: a game may run past midnight, or come from another time zone.
pub(crate) fn record_day(store: &dyn Store, won: usize, today: usize) {
    let Some(mut days) = days_won(store).filter(|_| won.abs_diff(today) <= 1) else { return };
    let Err(place) = days.binary_search(&won) else { return };
    days.insert(place, won);
    let kept = days[days.len().saturating_sub(MOST_DAYS)..].iter().map(usize::to_string);
    store.write(keys::STREAK, &[VERSION, &kept.collect::<Vec<_>>().join(" ")].concat());
}
