//! The two border cells that are farthest apart, found exactly without measuring from every one.
//!
//! No route between two cells is longer than going by way of a third. So each measurement puts a
//! ceiling on the route of every pair, and a pair whose ceiling is below the best need not be tried.
//! The middle of a long route gives the lowest ceilings, as many other long routes pass near it.

use std::cmp::Reverse;

use crate::gradual::Pace;
use crate::maze::Cell;
use crate::maze::passages::{Distances, Passages};

const DOING: &str = "Finding the longest route";

/// A route's length, and its start's place in the border. The longest route ranks highest, and
/// among equals the one with the lowest start.
type RouteRank = (u32, Reverse<u16>);

/// Two places in the border, the lower first, and the most steps that can lie between them. The
/// numbers are narrow, as there can be a million pairs.
#[derive(Clone, Copy)]
struct Pair {
    ends: [u16; 2],
    ceiling: u32,
}

impl Pair {
    fn rank(self) -> RouteRank {
        (self.ceiling, Reverse(self.ends[0]))
    }

    /// The pair, once the steps from one more cell to each place in the border are known.
    fn lowered(self, steps: &[u32]) -> Self {
        let by_way_of_it = self.ends.map(|end| steps[usize::from(end)]);
        Self { ceiling: self.ceiling.min(by_way_of_it[0] + by_way_of_it[1]), ..self }
    }
}

struct RouteSearch<'a> {
    passages: &'a Passages,
    border: Vec<Cell>,
    best: Pair,
}

/// Finds the ends of the longest route, or `None` if fewer than two border cells are carved.
pub(crate) async fn longest_route(passages: &Passages, pace: &Pace) -> Option<[Cell; 2]> {
    let is_carved = |&cell: &Cell| !passages.exits(cell).is_empty();
    let border: Vec<_> = passages.grid.border().filter(is_carved).collect();
    if border.len() < 2 {
        return None;
    }
    let mut search = RouteSearch { passages, border, best: Pair { ends: [0, 0], ceiling: 0 } };

    // Going from end to end a few times finds a long route, which rules most pairs out at once.
    let mut measurements = Vec::new();
    for _ in 0..2 {
        let from = search.best.ends[1];
        measurements.extend(search.measure_route(from, None, pace).await);
    }
    let mut pairs = search.pairs_left_by(&measurements, pace).await;

    while let Some(&Pair { ends: [from, to], .. }) = pairs.iter().max_by_key(|pair| pair.rank()) {
        let [from_start, from_middle] = search.measure_route(from, Some(to), pace).await;
        pairs.retain_mut(|pair| {
            *pair = pair.lowered(&from_start).lowered(&from_middle);
            pair.rank() > search.best.rank()
        });
    }
    Some(search.best.ends.map(|end| search.border[usize::from(end)]))
}

impl RouteSearch<'_> {
    /// Measures from one end of a route, and from its middle. The route leads to `to`, or else to
    /// the farthest place in the border.
    async fn measure_route(&mut self, from: u16, to: Option<u16>, pace: &Pace) -> [Vec<u32>; 2] {
        pace.pause(DOING, 0, 2).await;
        let distances = self.passages.distances_from(self.border[usize::from(from)]);
        let steps = self.steps_to_border(&distances);
        let farthest = (0..steps.len()).min_by_key(|&place| Reverse(steps[place])).unwrap_or(0);
        let longest = Pair { ends: [from, farthest as u16], ceiling: steps[farthest] };
        if longest.rank() > self.best.rank() {
            self.best = longest;
        }

        pace.pause(DOING, 1, 2).await;
        let to = to.map_or(farthest, usize::from);
        let mut route = self.passages.route_to_origin(&distances, self.border[to]);
        let middle = route.nth(steps[to] as usize / 2).expect("the route is that long");
        [steps, self.steps_to_border(&self.passages.distances_from(middle))]
    }

    fn steps_to_border(&self, distances: &Distances) -> Vec<u32> {
        let steps_to = |&cell: &Cell| distances.to(cell).expect("carved cells are joined") as u32;
        self.border.iter().map(steps_to).collect()
    }

    async fn pairs_left_by(&self, measurements: &[Vec<u32>], pace: &Pace) -> Vec<Pair> {
        let count = self.border.len() as u16;
        let mut pairs = Vec::new();
        for from in 0..count {
            pace.pause(DOING, from.into(), count.into()).await;
            for to in from + 1..count {
                let unknown = Pair { ends: [from, to], ceiling: u32::MAX };
                let pair = measurements.iter().rev().try_fold(unknown, |pair, steps| {
                    Some(pair.lowered(steps)).filter(|pair| pair.rank() > self.best.rank())
                });
                pairs.extend(pair);
            }
        }
        pairs
    }
}
