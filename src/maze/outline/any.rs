//! An outline of either kind.

use std::str::FromStr;
use std::sync::Arc;

use super::figures::Figure;
use super::mask::Mask;
use crate::choice::Choice;
use crate::maze::Size;
use crate::maze::shape::Grid;
use crate::{ErrorKind, Invalid};

/// The shape that a maze is cut to, for [`Stages::with_outline`](crate::maze::Stages::with_outline).
///
/// A built-in one is parsed from one of the [`names`](Self::names), as in `"heart".parse()`. It needs
/// at least 8 cells each way, and shows well from about 25. A circle cannot have an outline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline(Kind);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Kind {
    /// Fits a grid of any size.
    Figure(Figure),
    Mask(Mask),
}

impl Outline {
    /// The names of the built-in outlines.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Figure::ALL.iter().map(|figure| figure.name())
    }

    /// The size that the spec must have, for letters or a picture. A built-in outline has none.
    pub fn size(&self) -> Option<Size> {
        self.mask().map(|mask| mask.size)
    }

    pub(crate) fn figure(&self) -> Option<Figure> {
        if let Kind::Figure(figure) = self.0 { Some(figure) } else { None }
    }

    pub(crate) fn mask(&self) -> Option<&Mask> {
        if let Kind::Mask(mask) = &self.0 { Some(mask) } else { None }
    }

    pub(crate) fn check(&self, size: Size) -> Result<(), Invalid> {
        match &self.0 {
            Kind::Figure(_) => Figure::check(size),
            Kind::Mask(mask) if mask.size == size => Ok(()),
            Kind::Mask(mask) => Err(ErrorKind::Unsupported.because(format!(
                "This outline is for a {} maze of {}.",
                mask.size.shape(),
                mask.size
            ))),
        }
    }

    /// Its cells, to be painted on. The size must have been checked.
    #[cfg(feature = "web")]
    pub(crate) fn stencil(&self, size: Size) -> super::stencil::Stencil {
        match &self.0 {
            Kind::Figure(figure) => (*figure.mask(size)).clone(),
            Kind::Mask(mask) => mask.resized(size),
        }
    }

    /// The size must have been checked.
    pub(crate) fn cut(&self, size: Size) -> Arc<dyn Grid> {
        match &self.0 {
            Kind::Figure(figure) => figure.mask(size).grid(),
            Kind::Mask(mask) => mask.grid(),
        }
    }
}

impl From<Figure> for Outline {
    fn from(figure: Figure) -> Self {
        Self(Kind::Figure(figure))
    }
}

impl From<Mask> for Outline {
    fn from(mask: Mask) -> Self {
        Self(Kind::Mask(mask))
    }
}

impl FromStr for Outline {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Figure::from_name(text).map(Self::from)
    }
}
