//! The two border cells that are farthest apart, found exactly without measuring from every one.
//!
//! No route from a cell is longer than going by way of another. So each measurement puts a ceiling
//! on every cell's longest route, and a cell whose ceiling is below the best need not be tried.

use std::cmp::Reverse;

use crate::gradual::Pace;
use crate::maze::Cell;
use crate::maze::passages::Passages;

/// A route's length and its start. The longest route ranks highest, and among equals the one with
/// the lowest start.
type RouteRank = (usize, Reverse<Cell>);

/// Finds the ends of the longest route, or `None` if fewer than two border cells are carved.
pub(crate) async fn longest_route(passages: &Passages, pace: &Pace) -> Option<[Cell; 2]> {
    let is_carved = |&cell: &Cell| !passages.exits(cell).is_empty();
    let border: Vec<_> = passages.grid.border().filter(is_carved).collect();
    // The starts that might yet beat the best, each with its ceiling.
    let mut candidates: Vec<RouteRank> =
        border.iter().map(|&it| (usize::MAX, Reverse(it))).collect();
    let mut best = (0, Reverse(0));
    let mut ends = None;
    // After a new best route, measure from its middle, because that gives the lowest ceilings.
    let mut middle = None;

    while let Some(&(_, Reverse(likeliest))) = candidates.iter().max() {
        pace.pause("Finding the longest route", border.len() - candidates.len(), border.len())
            .await;
        let origin = middle.take().unwrap_or(likeliest);
        let distances = passages.distances_from(origin);
        let steps_to = |cell| distances.to(cell).expect("carved cells are joined");
        let finish = border.iter().copied().min_by_key(|&cell| Reverse(steps_to(cell)))?;
        let length = steps_to(finish);

        if border.binary_search(&origin).is_ok() && (length, Reverse(origin)) > best {
            best = (length, Reverse(origin));
            ends = Some([origin, finish]);
            middle = passages.route_to_origin(&distances, finish).nth(length / 2);
        }
        for (ceiling, Reverse(cell)) in &mut candidates {
            *ceiling = (steps_to(*cell) + length).min(*ceiling);
        }
        candidates.retain(|&candidate| candidate > best);
    }
    ends
}
