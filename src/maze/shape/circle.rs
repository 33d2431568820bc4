//! Rings around a centre, which is cell 0 and counts as the first ring. Each ring is numbered
//! clockwise from the top. Cell `c` owns edge `2c` clockwise and `2c + 1` inwards.

use super::grid::{Around, CELL, Grid, band};
use crate::draw::{Bend, Point, point, sine_and_cosine};
use crate::graph::{Edge, Link};
use crate::maze::Cell;

pub(super) struct Circle {
    /// Each ring's first cell, and then the number of cells in all.
    firsts: Vec<Cell>,
}

impl Circle {
    pub fn new(rings: usize) -> Self {
        let mut firsts = vec![0, 1];
        let mut cells = 6;
        for ring in 1..rings {
            // A ring doubles once its cells would be 1.5 times as wide as deep, taking π as 22/7.
            if ring > 1 && 88 * ring >= 21 * cells {
                cells *= 2;
            }
            firsts.push(firsts[ring] + cells);
        }
        Self { firsts }
    }

    fn rings(&self) -> usize {
        self.firsts.len() - 1
    }

    fn cells_in(&self, ring: usize) -> usize {
        self.firsts[ring + 1] - self.firsts[ring]
    }

    /// A cell's ring, and its place round that ring.
    fn place(&self, cell: Cell) -> (usize, usize) {
        let ring = self.firsts.partition_point(|&first| first <= cell) - 1;
        (ring, cell - self.firsts[ring])
    }

    /// How many cells of the next ring lie against each of this one.
    fn fan(&self, ring: usize) -> usize {
        if ring + 1 < self.rings() { self.cells_in(ring + 1) / self.cells_in(ring) } else { 1 }
    }

    /// The point `radius` cells from the middle and `part / whole` of a turn from the top.
    fn polar(&self, radius: f64, part: usize, whole: usize) -> Point {
        let (sine, cosine) = sine_and_cosine(part, whole);
        let radius = radius * f64::from(CELL);
        self.centre(0) + Point::rounded(radius * sine, -radius * cosine)
    }
}

impl Grid for Circle {
    fn cell_count(&self) -> usize {
        self.firsts[self.rings()]
    }

    fn edge_count(&self) -> usize {
        2 * self.cell_count()
    }

    /// Outwards (one side or more), then clockwise, inwards and anticlockwise.
    fn across(&self, cell: Cell) -> Around<Option<Link>> {
        let (ring, index) = self.place(cell);
        let fan = self.fan(ring);
        let cells = self.cells_in(ring);
        let outer = (0..fan).map(|nth| self.firsts[ring + 1] + index * fan + nth);
        let mut sides: Around<_> = outer
            .map(|to| (to < self.cell_count()).then_some(Link { edge: 2 * to + 1, to }))
            .collect();
        if ring > 0 {
            let [ahead, behind] =
                [1, cells - 1].map(|turn| self.firsts[ring] + (index + turn) % cells);
            let inner = self.firsts[ring - 1] + index / self.fan(ring - 1);
            sides.extend(
                [(2 * cell, ahead), (2 * cell + 1, inner), (2 * behind, behind)]
                    .map(|(edge, to)| Some(Link { edge, to })),
            );
        }
        sides
    }

    fn ends(&self, edge: Edge) -> [Cell; 2] {
        let sides = self.across(edge / 2);
        [edge / 2, sides[sides.len() - 3 + edge % 2].map_or(0, |link| link.to)]
    }

    fn corners(&self, cell: Cell) -> Around<Point> {
        let (ring, index) = self.place(cell);
        let fan = self.fan(ring);
        let cells = self.cells_in(ring);
        let outer = |nth| self.polar(ring as f64 + 1.0, index * fan + nth, cells * fan);
        let inner = |part| self.polar(ring as f64, part, cells);
        if ring == 0 {
            return (0..fan).map(outer).collect();
        }
        (0..=fan).map(outer).chain([index + 1, index].map(inner)).collect()
    }

    fn centre(&self, cell: Cell) -> Point {
        match self.place(cell) {
            (0, _) => self.extent().scaled(0.5),
            (ring, index) => self.polar(ring as f64 + 0.5, 2 * index + 1, 2 * self.cells_in(ring)),
        }
    }

    fn uncut_cell_at(&self, spot: Point) -> Cell {
        let offset = spot - self.centre(0);
        let ring = band(offset.length() as i32, CELL, self.rings());
        let turn = f64::from(offset.x).atan2(f64::from(-offset.y)) / std::f64::consts::TAU + 1.0;
        self.firsts[ring] + (turn * self.cells_in(ring) as f64) as usize % self.cells_in(ring)
    }

    fn extent(&self) -> Point {
        let across = 2 * self.rings() as i32 * CELL;
        point(across, across)
    }

    /// Points equally far from the middle are joined by a true arc.
    fn bend(&self, from: Point, to: Point) -> Bend {
        let from = from - self.centre(0);
        let to = to - self.centre(0);
        let [radius, other] =
            [from, to].map(|offset| (offset.length() as i32 + CELL / 4) / (CELL / 2) * (CELL / 2));
        if radius == other {
            Bend::Arc { radius, clockwise: from.cross(to) > 0.0 }
        } else {
            Bend::Straight
        }
    }

    fn start_and_finish(&self, far: Cell) -> [Cell; 2] {
        [far, 0]
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    #[test]
    fn cells_stay_about_equally_wide_out_to_the_largest_circle() {
        let circle = Circle::new(300);
        for ring in 1..300 {
            let width = TAU * (ring as f64 + 0.5) / circle.cells_in(ring) as f64;
            assert!((0.74..1.6).contains(&width), "ring {ring}: {width}");
        }
    }
}
