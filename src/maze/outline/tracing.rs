//! From the user's own picture to cells.

use super::mask::{LONGEST_MASK_SIDE, Mask};
use super::mending::Mending;
use super::silhouette::Silhouette;
use super::stencil::Stencil;
use crate::draw::{Direction, Frame, Point, point};
use crate::maze::shape::CELL;
use crate::maze::{Shape, Size};
use crate::whole_number::whole_number;
use crate::{ErrorKind, Invalid};

/// Which parts of a picture become the maze. By default, its darker half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tracing {
    pub(crate) threshold: usize,
    pub(crate) is_inverted: bool,
    pub(crate) is_filled: bool,
}

impl Default for Tracing {
    fn default() -> Self {
        Self { threshold: 50, is_inverted: false, is_filled: false }
    }
}

impl Tracing {
    /// Reads how dark a place must be: 1 to 99 per cent of the way from lightest to darkest.
    pub fn with_threshold(self, text: &str) -> Result<Self, Invalid> {
        Ok(Self { threshold: whole_number("threshold", text, 1..=99)?, ..self })
    }

    /// Takes the light parts instead of the dark.
    pub fn inverted(self, is_inverted: bool) -> Self {
        Self { is_inverted, ..self }
    }

    /// Takes what the lines enclose too, as in a colouring book.
    pub fn filled(self, is_filled: bool) -> Self {
        Self { is_filled, ..self }
    }

    fn level(self) -> u8 {
        (self.threshold * 255 / 100) as u8
    }
}

impl Size {
    /// A grid of these proportions, whose longer side is as long as `squares` square cells.
    pub(crate) fn in_proportion(extent: Point, shape: Shape, squares: usize) -> Self {
        Self::covering(extent.fitted_to(point(CELL, CELL).scaled(squares as f64)), shape)
    }

    /// The same area, in cells of another shape.
    #[cfg(feature = "web")]
    pub(crate) fn in_shape(self, shape: Shape) -> Self {
        let pitch = self.shape().pitch();
        let extent = point(self.width() as i32 * pitch.x, self.height() as i32 * pitch.y);
        if shape == self.shape() { self } else { Self::covering(extent, shape) }
    }

    fn covering(extent: Point, shape: Shape) -> Self {
        let cells =
            |length: i32, pitch: i32| ((length / pitch) as usize).clamp(2, LONGEST_MASK_SIDE);
        Self::preset(shape, cells(extent.x, shape.pitch().x), cells(extent.y, shape.pitch().y))
    }
}

impl Silhouette {
    /// The extent of the dark part.
    pub fn subject(&self) -> Point {
        self.bounds(Tracing::default().level()).map_or(self.extent, |subject| subject.extent)
    }

    /// A drawing that is mostly empty within its lines is meant to be filled in.
    #[cfg(feature = "web")]
    pub fn likely_tracing(&self) -> Tracing {
        let mut filled = self.clone();
        let level = Tracing::default().level();
        filled.fill(level);
        let area = |picture: &Self| picture.ink.iter().filter(|&&ink| ink >= level).count();
        Tracing::default().filled(area(&filled) > 3 * area(self))
    }

    /// The subject is made as large as fits, unless the picture has a pixel for each cell.
    pub fn traced(&self, tracing: Tracing, size: Size) -> Result<(Mask, Mending), Invalid> {
        Mask::check(size)?;
        let mut picture = self.clone();
        let level = tracing.level();
        if tracing.is_inverted {
            picture.ink.iter_mut().for_each(|ink| *ink = !*ink);
        }
        if tracing.is_filled {
            picture.fill(level);
        }
        let mut stencil = Stencil::blank(size);
        if self.extent == point(size.width() as i32, size.height() as i32) {
            stencil.cells.extend((0..picture.ink.len()).filter(|&cell| picture.ink[cell] >= level));
        } else if let Some(subject) = picture.bounds(level) {
            let room = size.grid().extent();
            let place = Frame::centred(room.scaled(0.5), subject.extent.fitted_to(room));
            picture.stamp(subject, place, level, &mut stencil);
        }
        Mask::mended(stencil).map_err(|_| {
            let advice = "Lower the threshold, fill it in or make the maze larger.";
            ErrorKind::Empty
                .because(format!("Nothing in this picture is as wide as a cell. {advice}"))
        })
    }

    /// Inks all that cannot be reached from the edges without crossing ink.
    fn fill(&mut self, level: u8) {
        let mut filled = vec![u8::MAX; self.ink.len()];
        let inner = Frame { corner: point(0, 0), extent: self.extent }.grown(-1);
        let mut waiting: Vec<_> = self.pixels().filter(|&pixel| !inner.holds(pixel)).collect();
        while let Some(pixel) = waiting.pop() {
            let is_paper = pixel.is_within(self.extent) && self.at(pixel) < level;
            if is_paper && filled[self.index(pixel)] == u8::MAX {
                filled[self.index(pixel)] = self.at(pixel);
                waiting.extend(Direction::ALL.map(|way| pixel + way.offset()));
            }
        }
        self.ink = filled;
    }
}
