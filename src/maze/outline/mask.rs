//! Cells that can be made into one maze.

use std::ops::Deref;
use std::sync::Arc;

use super::mending::{Mending, Pieces};
use super::stencil::Stencil;
use crate::maze::shape::{Cut, Grid};
use crate::maze::size::LONGEST_MASK_SIDE;
use crate::maze::{Cell, Size};
use crate::{ErrorKind, Invalid};

/// A stencil of two cells or more, all in one piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mask(Stencil);

impl Mask {
    /// Drops the specks, and joins the rest.
    pub fn mended(stencil: Stencil) -> Result<(Self, Mending), Invalid> {
        let mut pieces = Pieces::of(stencil);
        let specks = pieces.drop_specks();
        let (mask, bridges) = Self::joined(pieces, |_| 0)?;
        Ok((mask, Mending { bridges, specks }))
    }

    /// Joins the pieces, and counts the bridges. The pieces of each letter are joined to each
    /// other, and then only to the next letter.
    pub(super) fn joined(
        pieces: Pieces,
        letter_of: impl Fn(Cell) -> usize,
    ) -> Result<(Self, usize), Invalid> {
        let (stencil, bridges) = pieces.join(letter_of);
        if stencil.cells.count_ones(..) < 2 {
            let why = "The outline is blank, so there is nothing to make a maze of.";
            return Err(ErrorKind::Empty.because(why));
        }
        Ok((Self(stencil), bridges))
    }

    /// Refuses a size that an outline of the user's own cannot have.
    pub fn check(size: Size) -> Result<(), Invalid> {
        Stencil::check_shape(size.shape())?;
        if size.width().max(size.height()) > LONGEST_MASK_SIDE {
            let most = LONGEST_MASK_SIDE;
            let why = format!("Your own outline can be up to {most} by {most} cells, not {size}.");
            return Err(ErrorKind::OutOfRange.because(why));
        }
        Ok(())
    }

    pub(super) fn grid(&self) -> Arc<dyn Grid> {
        Arc::new(Cut::new(self.size.grid(), self.size.width(), &self.cells))
    }
}

impl Deref for Mask {
    type Target = Stencil;

    fn deref(&self) -> &Stencil {
        &self.0
    }
}
