//! The two border cells that are farthest apart, found exactly without measuring from every one.
//!
//! No route from a cell is longer than going by way of another. So each measurement puts a ceiling
//! on every cell's longest route, and a cell whose ceiling is below the best need not be tried.

use std::cmp::Reverse;

use crate::maze::Cell;
use crate::maze::passages::Passages;

/// Ordered so that the longest is greatest, and of equals that with the lowest start.
type Promise = (usize, Reverse<Cell>);

pub(crate) struct LongestRoute {
    border: Vec<Cell>,
    /// The starts that might yet beat the best, each with its ceiling.
    hopefuls: Vec<Promise>,
    best: Promise,
    finish: Cell,
    /// Half-way along a new best route, from where the ceilings come out lowest.
    middle: Option<Cell>,
}

impl LongestRoute {
    pub fn new(passages: &Passages) -> Self {
        let is_carved = |&cell: &Cell| !passages.exits(cell).is_empty();
        let border: Vec<_> = passages.grid.border().filter(is_carved).collect();
        let hopefuls = border.iter().map(|&cell| (usize::MAX, Reverse(cell))).collect();
        Self { border, hopefuls, best: (0, Reverse(0)), finish: 0, middle: None }
    }

    /// Measures from one more cell, and says whether there was one worth it.
    pub fn advance(&mut self, passages: &Passages) -> bool {
        let Some(&(_, Reverse(likeliest))) = self.hopefuls.iter().max() else { return false };
        let origin = self.middle.take().unwrap_or(likeliest);
        let distances = passages.distances_from(origin);
        let steps_to = |cell| distances.to(cell).expect("carved cells are joined");
        let finish = self.border.iter().copied().min_by_key(|&cell| Reverse(steps_to(cell)));
        let finish = finish.expect("a hopeful is on the border");
        let length = steps_to(finish);

        if self.border.binary_search(&origin).is_ok() && (length, Reverse(origin)) > self.best {
            (self.best, self.finish) = ((length, Reverse(origin)), finish);
            self.middle = passages.downhill(&distances, finish).nth(length / 2);
        }
        for (ceiling, Reverse(cell)) in &mut self.hopefuls {
            *ceiling = (steps_to(*cell) + length).min(*ceiling);
        }
        self.hopefuls.retain(|&hopeful| hopeful > self.best);
        true
    }

    /// `None` if fewer than two border cells are carved.
    pub fn ends(&self) -> Option<[Cell; 2]> {
        let (length, Reverse(start)) = self.best;
        (length > 0).then_some([start, self.finish])
    }
}
