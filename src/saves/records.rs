//! Best results and the daily streak, which outlast the games that set them.

use super::{Store, VERSION};

const BEST_KEY: &str = "best";
const STREAK_KEY: &str = "streak";
const MOST_BESTS: usize = 500;

/// A value without its version: empty if there is none, and `None` if it is not ours to change.
fn body(store: &dyn Store, key: &str) -> Option<String> {
    store
        .read(key)
        .map_or(Some(String::new()), |text| text.strip_prefix(VERSION).map(str::to_owned))
}

fn score_for(address: &str, line: &str) -> Option<usize> {
    line.strip_prefix(address)?.strip_prefix(' ')?.parse().ok()
}

pub(crate) fn best(store: &dyn Store, address: &str) -> Option<usize> {
    body(store, BEST_KEY)?.lines().find_map(|line| score_for(address, line))
}

pub(crate) fn record_best(store: &dyn Store, address: &str, score: usize) {
    let Some(body) = body(store, BEST_KEY) else { return };
    let score = best(store, address).map_or(score, |best| best.min(score));
    let mut text = format!("{VERSION}{address} {score}");
    for line in body.lines().filter(|line| score_for(address, line).is_none()).take(MOST_BESTS - 1)
    {
        text.extend(["\n", line]);
    }
    store.write(BEST_KEY, &text);
}

/// The last day won and the run that it ended, or `None` if that is not ours to change.
fn last_run(store: &dyn Store) -> Option<(usize, usize)> {
    let body = body(store, STREAK_KEY)?;
    let (day, run) = body.split_once('|').or(body.is_empty().then_some(("0", "0")))?;
    Some((day.parse().ok()?, run.parse().ok()?))
}

/// Days are counted on the calendar, never in hours, so daylight saving cannot break a run.
pub(crate) fn streak(store: &dyn Store, today: usize) -> usize {
    last_run(store).filter(|&(day, _)| day >= today - 1).map_or(0, |(_, run)| run)
}

/// Yesterday's puzzle counts too, as a game may run past midnight.
pub(crate) fn record_day(store: &dyn Store, won: usize, today: usize) {
    if let Some((last, run)) =
        last_run(store).filter(|&(last, _)| last < won && (today - 1..=today).contains(&won))
    {
        let run = if won == last + 1 { run.saturating_add(1) } else { 1 };
        store.write(STREAK_KEY, &format!("{VERSION}{won}|{run}"));
    }
}
