//! One side of a piece of paper: words and drawings, each in its place.

use super::face::Face;
use crate::draw::{Colour, Frame, Layer, Paint, Pen, Point, point};

/// A sheet is measured in hundredths of a printer's point, from its top left corner.
pub(crate) const POINT: i32 = 100;
pub(super) const INCH: i32 = 72 * POINT;
/// Print on demand keeps no finer line, and no smaller text.
pub(super) const THINNEST_LINE: i32 = 75;
pub(super) const SMALLEST_TEXT: i32 = 7 * POINT;

/// Sheets of one size, each laid out only when it is asked for.
pub(crate) trait Document {
    fn size(&self) -> Point;

    fn page_count(&self) -> usize;

    /// Pages are numbered from 1.
    fn sheet(&self, page: usize) -> Sheet;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    pub size: Point,
    pub texts: Vec<Text>,
    pub artworks: Vec<Artwork>,
}

/// One line, in black, over any artwork.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub words: String,
    pub font: Font,
    /// On the baseline.
    pub anchor: Point,
    pub align: Align,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Font {
    pub face: Face,
    pub size: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// A drawing in its own units, and the place on the sheet that its frame fills.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Artwork {
    pub layers: Vec<Layer>,
    pub frame: Frame,
    pub place: Frame,
}

impl Sheet {
    pub fn blank(size: Point) -> Self {
        Self { size, texts: Vec::new(), artworks: Vec::new() }
    }

    /// Writes a line at the top of a room, which gives up that much.
    pub fn write(&mut self, room: &mut Frame, words: impl Into<String>, font: Font, align: Align) {
        let line = room.take_top(font.line_height());
        let x = match align {
            Align::Left => line.corner.x,
            Align::Centre => line.centre().x,
            Align::Right => line.far_corner().x,
        };
        let anchor = point(x, line.corner.y + font.size);
        self.texts.push(Text { words: words.into(), font, anchor, align });
    }

    /// Draws a line along the bottom of a room.
    pub fn underline(&mut self, room: Frame) {
        let mut pen = Pen::default();
        let line = room.grown(-THINNEST_LINE);
        pen.line(line.corner + point(0, line.extent.y), line.far_corner());
        let paint = Paint::line(Colour::BLACK, THINNEST_LINE);
        let layers = vec![Layer { name: "rule", paint, path: pen.finish() }];
        self.artworks.push(Artwork::in_place(layers, room));
    }
}

impl Text {
    pub fn width(&self) -> i32 {
        self.font.width(&self.words)
    }

    /// The left end of the baseline.
    pub fn start(&self) -> Point {
        let before = match self.align {
            Align::Left => 0,
            Align::Centre => self.width() / 2,
            Align::Right => self.width(),
        };
        self.anchor - point(before, 0)
    }
}

impl Font {
    pub const fn regular(points: i32) -> Self {
        Self { face: Face::Regular, size: points * POINT }
    }

    pub const fn bold(points: i32) -> Self {
        Self { face: Face::Bold, size: points * POINT }
    }

    pub fn line_height(self) -> i32 {
        self.size * 13 / 10
    }

    pub fn width(self, words: &str) -> i32 {
        self.face.width(words, self.size)
    }
}

impl Artwork {
    /// For layers that are in the sheet's own units.
    pub fn in_place(layers: Vec<Layer>, place: Frame) -> Self {
        Self { layers, frame: place, place }
    }

    /// The sheet's units for each of the drawing's.
    pub fn scale(&self) -> f64 {
        self.frame.extent.scale_to_fit(self.place.extent)
    }
}
