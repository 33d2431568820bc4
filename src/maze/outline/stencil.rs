//! Any cells of a grid of rows, joined or not.

use fixedbitset::FixedBitSet;

use crate::draw::Direction;
use crate::maze::{Shape, Size};
use crate::{ErrorKind, Invalid};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stencil {
    pub size: Size,
    pub cells: FixedBitSet,
    /// The way in which it is read, if it is of letters.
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
}

#[cfg(feature = "web")]
impl Stencil {
    /// The same drawing, stretched over another grid.
    pub fn resized(&self, size: Size) -> Self {
        let old = self.size.grid();
        let new = size.grid();
        let mut resized = Self { reading: self.reading, ..Self::blank(size) };
        for cell in 0..new.cell_count() {
            let spot = new.bounds().carry(new.centre(cell), old.bounds());
            resized.cells.set(cell, self.cells[old.uncut_cell_at(spot)]);
        }
        resized
    }
}
