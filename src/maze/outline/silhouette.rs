//! A picture as ink on paper, and stamping it on cells.

use super::stencil::Stencil;
use crate::draw::{Frame, Point, point};
use crate::{ErrorKind, Invalid};

/// With less between its lightest and its darkest, a picture is blank.
const LEAST_CONTRAST: u8 = 24;
/// A cell takes the mean of the ink this far each way from its centre.
const REACH: Point = point(35, 35);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Silhouette {
    pub extent: Point,
    /// Row by row, from 0 for paper to 255.
    pub(super) ink: Vec<u8>,
}

impl Silhouette {
    /// Ink wherever something was drawn on a clear ground, in any colour.
    pub fn of_drawing(extent: Point, rgba: &[u8]) -> Self {
        Self { extent, ink: rgba.chunks(4).map(|pixel| pixel[3]).collect() }
    }

    /// Ink where a picture is dark, from its own lightest to its own darkest.
    pub fn of_picture(extent: Point, rgba: &[u8]) -> Result<Self, Invalid> {
        // All of a cut-out is its subject, even where that is white.
        let is_cut_out =
            rgba.chunks(4).filter(|pixel| pixel[3] < 128).count() > rgba.len() / 4 / 20;
        let palest = if is_cut_out { 160 } else { 0 };
        let ink = |pixel: &[u8]| {
            let [red, green, blue, alpha] = [0, 1, 2, 3].map(|index| u32::from(pixel[index]));
            let darkness = 255 - (3 * red + 6 * green + blue) / 10;
            ((palest + darkness * (255 - palest) / 255) * alpha / 255) as u8
        };
        let ink: Vec<_> = rgba.chunks(4).map(ink).collect();
        let (least, most) =
            ink.iter().fold((u8::MAX, 0), |(least, most), &it| (least.min(it), most.max(it)));
        if most.saturating_sub(least) < LEAST_CONTRAST {
            let why = "This picture is blank. Use one with a dark shape on a light ground.";
            return Err(ErrorKind::Empty.because(why));
        }
        let stretched = |ink: u8| (u32::from(ink - least) * 255 / u32::from(most - least)) as u8;
        Ok(Self { extent, ink: ink.into_iter().map(stretched).collect() })
    }

    /// There is only paper beyond the edges.
    pub(super) fn at(&self, pixel: Point) -> u8 {
        if pixel.is_within(self.extent) { self.ink[self.index(pixel)] } else { 0 }
    }

    pub(super) fn index(&self, pixel: Point) -> usize {
        (pixel.y * self.extent.x + pixel.x) as usize
    }

    pub(super) fn pixels(&self) -> impl Iterator<Item = Point> + use<> {
        Frame { corner: point(0, 0), extent: self.extent }.points()
    }

    /// Around the pixels with at least `level` of ink, if there are any.
    pub(super) fn bounds(&self, level: u8) -> Option<Frame> {
        let mut inked = self.pixels().filter(|&pixel| self.at(pixel) >= level).peekable();
        inked.peek()?;
        let Frame { corner, extent } = Frame::around(inked);
        Some(Frame { corner, extent: extent + point(1, 1) })
    }

    /// Stretches `part` of the picture over `place` on the grid, and adds the cells that it darkens.
    pub(super) fn stamp(&self, part: Frame, place: Frame, level: u8, stencil: &mut Stencil) {
        let grid = stencil.size.grid();
        let is_dark = |&cell: &usize| {
            let centre = grid.centre(cell);
            place.holds(centre) && {
                let [first, last] =
                    [centre - REACH, centre + REACH].map(|it| place.carry(it, part));
                self.mean(first, last) >= level
            }
        };
        stencil.cells.extend((0..grid.cell_count()).filter(is_dark));
    }

    fn mean(&self, first: Point, last: Point) -> u8 {
        let area = Frame { corner: first, extent: last - first + point(1, 1) };
        let total: i32 = area.points().map(|pixel| i32::from(self.at(pixel))).sum();
        (total / (area.extent.x * area.extent.y)) as u8
    }
}
