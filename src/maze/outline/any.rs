//! An outline of either kind: a built-in figure, or a mask of the user's own.

use std::str::FromStr;
use std::sync::Arc;

use super::figures::BuiltInOutline;
use super::mask::Mask;
use super::stencil::Stencil;
use crate::choice::Choice;
use crate::maze::Size;
use crate::maze::shape::Grid;
use crate::{ErrorKind, Invalid};

/// The shape that a maze is cut to, for [`Stages::with_outline`](crate::maze::Stages::with_outline).
///
/// A built-in one is parsed from one of the [`names`](Self::names), as in `"heart".parse()`. It needs
/// at least 8 cells each way, and shows well from about 25. A circle cannot have an outline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline(OutlineKind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum OutlineKind {
    /// A figure fits a grid of any size.
    Figure(BuiltInOutline),
    /// A mask fits only the size that it was made for.
    Mask(Mask),
}

impl Outline {
    /// The names of the built-in outlines.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BuiltInOutline::ALL.iter().map(|figure| figure.name())
    }

    /// The size that the spec must have, for letters or a picture. A built-in outline has none.
    pub fn size(&self) -> Option<Size> {
        self.mask().map(|mask| mask.size)
    }

    pub(crate) fn figure(&self) -> Option<BuiltInOutline> {
        if let OutlineKind::Figure(figure) = self.0 { Some(figure) } else { None }
    }

    pub(crate) fn mask(&self) -> Option<&Mask> {
        if let OutlineKind::Mask(mask) = &self.0 { Some(mask) } else { None }
    }

    /// Refuses a size that this outline cannot be used at.
    pub(crate) fn check(&self, size: Size) -> Result<(), Invalid> {
        match &self.0 {
            OutlineKind::Figure(_) => BuiltInOutline::check(size),
            OutlineKind::Mask(mask) if mask.size == size => Ok(()),
            OutlineKind::Mask(mask) => Err(ErrorKind::Unsupported.because(format!(
                "This outline is for a {} maze of {}.",
                mask.size.shape(),
                mask.size
            ))),
        }
    }

    /// A copy of the outline's cells, to be painted on. The size must have passed [`Self::check`].
    pub(crate) fn stencil(&self, size: Size) -> Stencil {
        match &self.0 {
            OutlineKind::Figure(figure) => (*figure.mask(size)).clone(),
            OutlineKind::Mask(mask) => mask.resized(size),
        }
    }

    /// A grid of only the cells within the outline. The size must have passed [`Self::check`].
    pub(crate) fn cut(&self, size: Size) -> Arc<dyn Grid> {
        match &self.0 {
            OutlineKind::Figure(figure) => figure.mask(size).grid(),
            OutlineKind::Mask(mask) => mask.grid(),
        }
    }
}

impl From<BuiltInOutline> for Outline {
    fn from(figure: BuiltInOutline) -> Self {
        Self(OutlineKind::Figure(figure))
    }
}

impl From<Mask> for Outline {
    fn from(mask: Mask) -> Self {
        Self(OutlineKind::Mask(mask))
    }
}

impl FromStr for Outline {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        BuiltInOutline::from_name(text).map(Self::from)
    }
}
