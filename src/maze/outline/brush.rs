//! Painting a stencil by hand.

use super::stencil::Stencil;
use crate::draw::{Path, Point};
use crate::maze::Size;
use crate::maze::render::chain;
use crate::maze::shape::CELL;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Brush {
    pub erases: bool,
    /// In cells.
    pub width: usize,
}

impl Stencil {
    /// After the brush has passed over it in a straight line.
    pub fn painted(&self, from: Point, to: Point, brush: Brush) -> Self {
        let mut painted = self.clone();
        let grid = self.size.grid();
        let samples = (to - from).length() as i32 / (CELL / 4) + 1;
        let spots =
            (1..=samples).map(|sample| from.towards(to, f64::from(sample) / f64::from(samples)));
        let mut under: Vec<_> = spots
            .filter(|&spot| grid.bounds().holds(spot))
            .map(|spot| grid.uncut_cell_at(spot))
            .collect();
        under.dedup();
        let radius = (brush.width as f64 - 0.5) * f64::from(CELL) / 2.0;
        for middle in under {
            let rows = brush.width * self.size.width();
            for cell in middle.saturating_sub(rows)..self.cells.len().min(middle + rows) {
                if (grid.centre(cell) - grid.centre(middle)).length() <= radius {
                    painted.cells.set(cell, !brush.erases);
                }
            }
        }
        painted
    }

    /// Its cells, as a path to fill.
    pub fn area(&self) -> Path {
        let grid = self.size.grid();
        let sides = self.cells.ones().flat_map(|cell| grid.sides(cell));
        let outer = sides.filter(|(_, across)| !across.is_some_and(|link| self.cells[link.to]));
        chain::area(outer.map(|(side, _)| side).collect())
    }

    /// The lines between all the cells, painted or not.
    pub fn ruling(size: Size) -> Path {
        let grid = size.grid();
        let own_sides = |cell| {
            grid.sides(cell)
                .into_iter()
                .filter(move |(_, across)| across.is_none_or(|link| cell < link.to))
        };
        chain::walls((0..grid.cell_count()).flat_map(own_sides).map(|(side, _)| side).collect())
    }
}
