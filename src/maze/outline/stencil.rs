//! A set of cells in a grid of rows, which need not be joined and can be painted by hand.

use fixedbitset::FixedBitSet;

use crate::draw::{Direction, Path, Point};
use crate::maze::render::chain;
use crate::maze::shape::CELL;
use crate::maze::{Shape, Size};
use crate::{ErrorKind, Invalid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stencil {
    pub size: Size,
    pub cells: FixedBitSet,
    /// If the cells are of letters, the direction in which they are read.
    pub reading: Option<Direction>,
}

impl Stencil {
    pub fn blank(size: Size) -> Self {
        let cells = FixedBitSet::with_capacity(size.width() * size.height());
        Self { size, cells, reading: None }
    }

    pub fn check_shape(shape: Shape) -> Result<(), Invalid> {
        if shape == Shape::Circle {
            let why = "A circle cannot have an outline. Use square, hexagon or triangle cells.";
            return Err(ErrorKind::Unsupported.because(why));
        }
        Ok(())
    }

    /// The stencil after a brush has passed over it in a straight line.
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
    pub fn grid_lines(size: Size) -> Path {
        let grid = size.grid();
        let own_sides = |cell| {
            grid.sides(cell)
                .into_iter()
                .filter(move |(_, across)| across.is_none_or(|link| cell < link.to))
        };
        chain::walls((0..grid.cell_count()).flat_map(own_sides).map(|(side, _)| side).collect())
    }

    /// The same drawing, stretched over another grid.
    pub fn resized(&self, size: Size) -> Self {
        let old = self.size.grid();
        let new = size.grid();
        let mut resized = Self { reading: self.reading, ..Self::blank(size) };
        for cell in 0..new.cell_count() {
            let spot = new.bounds().map_point(new.centre(cell), old.bounds());
            resized.cells.set(cell, self.cells[old.uncut_cell_at(spot)]);
        }
        resized
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Brush {
    pub erases: bool,
    /// The brush's width, in cells.
    pub width: usize,
}
