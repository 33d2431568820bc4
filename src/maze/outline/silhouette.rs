//! A picture as ink on paper, and tracing it onto cells.

use super::mask::Mask;
use super::mending::Mending;
use super::stencil::Stencil;
use crate::draw::{Direction, Frame, Point, point};
use crate::maze::Size;
use crate::whole_number::whole_number;
use crate::{ErrorKind, Invalid};

/// A picture is blank if its lightest and its darkest differ by less than this.
const LEAST_CONTRAST: u8 = 24;
/// A cell takes the mean of the ink this far each way from its centre.
const REACH: Point = point(35, 35);
const RIM_PIXELS: i32 = 2;
/// A picture is shrunk to this many pixels each way, which is still several a cell.
pub(crate) const SAMPLE_PIXELS: u32 = 800;
/// Something that fills this many per cent of the box round it is as good as a rectangle.
const RECTANGLE_PERCENT: usize = 93;
/// A picture is busy if tracing it gives this many separate pieces.
const BUSY_PIECES: usize = 8;
pub(crate) const WHAT_WORKS: &str =
    "What works best is one bold, dark shape on a plain, light ground.";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Silhouette {
    pub extent: Point,
    /// Each pixel's ink, row by row, from 0 for paper to 255.
    ink: Vec<u8>,
}

impl Silhouette {
    /// Finds ink wherever something was drawn on a clear ground, in any colour.
    pub fn of_drawing(extent: Point, rgba: &[u8]) -> Self {
        Self { extent, ink: rgba.chunks(4).map(|pixel| pixel[3]).collect() }
    }

    /// Finds ink where a picture is dark. The picture's lightest becomes paper, and its darkest
    /// full ink.
    pub fn of_picture(extent: Point, rgba: &[u8]) -> Result<Self, Invalid> {
        let palest = if is_cut_out(extent, rgba) { 160 } else { 0 };
        let ink = |pixel: &[u8]| {
            ((palest + darkness(pixel) * (255 - palest) / 255) * u32::from(pixel[3]) / 255) as u8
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

    /// Whether two drawings lie in the same place and are alike round their edges, as the boxes of
    /// two missing letters are.
    pub fn has_rim_of(&self, other: &Self) -> bool {
        let Some(frame) = self.bounds(1) else { return false };
        let inside = frame.grown(-RIM_PIXELS);
        let mut rim = frame.points().filter(|&pixel| !inside.holds(pixel));
        other.bounds(1) == Some(frame) && rim.all(|pixel| self.at(pixel) == other.at(pixel))
    }

    /// The extent of the dark part.
    pub fn subject(&self) -> Point {
        self.bounds(Tracing::default().level()).map_or(self.extent, |subject| subject.extent)
    }

    /// Guesses how to trace the picture. A drawing that is mostly empty within its lines is meant
    /// to be filled in.
    pub fn likely_tracing(&self) -> Tracing {
        let mut filled = self.clone();
        let level = Tracing::default().level();
        filled.fill(level);
        let area = |picture: &Self| picture.ink.iter().filter(|&&ink| ink >= level).count();
        Tracing::default().filled(area(&filled) > 3 * area(self))
    }

    /// Traces the picture onto a grid. The subject is made as large as fits, unless the picture has
    /// a pixel for each cell.
    pub fn traced(&self, tracing: Tracing, size: Size) -> Result<(Mask, Mending), Invalid> {
        Mask::check(size)?;
        let mut picture = self.clone();
        let level = tracing.level();
        if tracing.is_inverted {
            for ink in &mut picture.ink {
                *ink = !*ink;
            }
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

    /// The ink at a pixel. There is only paper beyond the edges.
    pub(super) fn at(&self, pixel: Point) -> u8 {
        if pixel.is_within(self.extent) { self.ink[self.index(pixel)] } else { 0 }
    }

    pub(super) fn pixels(&self) -> impl Iterator<Item = Point> + use<> {
        Frame { corner: point(0, 0), extent: self.extent }.points()
    }

    /// The frame around the pixels with at least `level` of ink, if there are any.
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
            if !place.holds(centre) {
                return false;
            }
            let first = place.map_point(centre - REACH, part);
            let last = place.map_point(centre + REACH, part);
            self.mean(first, last) >= level
        };
        stencil.cells.extend((0..grid.cell_count()).filter(is_dark));
    }

    fn mean(&self, first: Point, last: Point) -> u8 {
        let area = Frame { corner: first, extent: last - first + point(1, 1) };
        let total: i32 = area.points().map(|pixel| i32::from(self.at(pixel))).sum();
        (total / (area.extent.x * area.extent.y)) as u8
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

    fn index(&self, pixel: Point) -> usize {
        (pixel.y * self.extent.x + pixel.x) as usize
    }
}

fn darkness(pixel: &[u8]) -> u32 {
    let [red, green, blue] = [0, 1, 2].map(|index| u32::from(pixel[index]));
    255 - (3 * red + 6 * green + blue) / 10
}

/// Whether all that is not clear is the picture's subject, even where it is white. A card with a
/// design on it is not: there the design is the subject.
fn is_cut_out(extent: Point, rgba: &[u8]) -> bool {
    let pixels = Frame { corner: point(0, 0), extent }.points().zip(rgba.chunks(4));
    let solid: Vec<_> = pixels.filter(|(_, pixel)| pixel[3] >= 128).collect();
    let clear = rgba.len() / 4 - solid.len();
    let dark = solid.iter().filter(|(_, pixel)| darkness(pixel) >= 128).count();
    let is_card =
        0 < dark && dark < solid.len() && is_rectangle(solid.iter().map(|&(place, _)| place));
    clear > rgba.len() / 4 / 20 && !is_card
}

/// There must be at least one place.
fn is_rectangle(places: impl Iterator<Item = Point> + Clone) -> bool {
    let extent = Frame::around(places.clone()).extent + point(1, 1);
    100 * places.count() >= RECTANGLE_PERCENT * (extent.x * extent.y) as usize
}

/// Says how a picture's outline was mended, and what to try if it is unlikely to be recognised.
pub(crate) fn remark_on_tracing(mask: &Mask, mending: Mending) -> Option<String> {
    let width = mask.size.width();
    let places = mask.cells.ones().map(|cell| point((cell % width) as i32, (cell / width) as i32));
    let trouble = if is_rectangle(places) {
        "This gives little more than a rectangle. Try inverting it, or another threshold."
    } else if mending.bridges + mending.specks >= BUSY_PIECES {
        "This picture is busy, so its outline is in scraps. Try cropping it, or another threshold."
    } else {
        return mending.remark();
    };
    let parts = [mending.remark(), Some(format!("{trouble} {WHAT_WORKS}"))];
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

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

    /// The least ink that counts as dark.
    fn level(self) -> u8 {
        (self.threshold * 255 / 100) as u8
    }
}
