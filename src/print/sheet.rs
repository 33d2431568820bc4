//! One side of a piece of paper: words and drawings, each fitted to its place.

use super::font::{Font, POINT};
use super::text_fit::{DISPLAY_LEADING, TextFit, display_lines, wrap};
use crate::draw::{Colour, Frame, Layer, Paint, Path, Pen, Point, point};

pub(super) const INCH: i32 = 72 * POINT;
/// Print on demand keeps no finer line than this, and no smaller text than the next.
pub(super) const THINNEST_LINE: i32 = 75;
pub(super) const SMALLEST_TEXT: i32 = 7 * POINT;
const SMALLEST_IN_A_CELL: i32 = 5 * POINT;

/// Sheets of one size, each laid out only when it is asked for.
pub(crate) trait Document {
    fn size(&self) -> Point;

    fn page_count(&self) -> usize;

    /// How much of each edge is cut off after printing.
    fn bleed(&self) -> i32 {
        0
    }

    /// Pages are numbered from 1.
    fn sheet(&self, page: usize) -> Sheet;
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    pub size: Point,
    pub texts: Vec<Text>,
    pub artworks: Vec<Artwork>,
}

/// One line of text, over any artwork.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub words: String,
    pub font: Font,
    /// The point on the baseline that the text is aligned to.
    pub anchor: Point,
    pub align: Align,
    /// Whether it is turned about its anchor to read downwards, as on a book's spine.
    pub is_turned: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

/// A drawing in its own units, and the place on the sheet that its frame fills. Whatever is outside
/// the frame is cut off.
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
        self.texts.push(Text { words: words.into(), font, anchor, align, is_turned: false });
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

    /// Paints a path, which is cut off outside `place`.
    pub(super) fn paint(&mut self, place: Frame, paint: Paint, path: Path) {
        self.artworks.push(Artwork::in_place(vec![Layer { name: "ornament", paint, path }], place));
    }

    pub(super) fn fill(&mut self, place: Frame, radius: i32, colour: Colour) {
        self.paint(place, Paint::fill(colour), Path::rounded(place, radius));
    }

    /// Writes a title in the middle of a room, with each line as large as it can be.
    pub(super) fn write_display(&mut self, room: Frame, words: &str, font: Font) {
        let lines = display_lines(words, font, room.extent);
        let height: i32 = lines.iter().map(|(font, _)| font.size * DISPLAY_LEADING / 100).sum();
        let mut top = room.centre().y - height / 2;
        for (font, words) in lines {
            let anchor = point(room.centre().x, top + font.size * 9 / 10);
            self.texts.push(Text { words, font, anchor, align: Align::Centre, is_turned: false });
            top += font.size * DISPLAY_LEADING / 100;
        }
    }

    /// Writes centred lines at the top of a room, which gives up that much. The words shrink and
    /// wrap to fit, and none is lost.
    pub(super) fn write_fitted(&mut self, room: &mut Frame, words: &str, fit: TextFit) {
        let (font, lines) = fit.fit(words, room.extent.x);
        for line in lines {
            self.write(room, line, font, Align::Centre);
        }
    }

    /// Writes words halfway down a cell, as large as fits with no word broken. What still overflows
    /// is cut.
    pub(super) fn write_in_cell(&mut self, mut cell: Frame, words: &str, font: Font, align: Align) {
        let width = cell.extent.x;
        let height = cell.extent.y;
        let most_lines = |font: Font| (height / font.line_height()).max(1) as usize;
        let suits = |&font: &Font| {
            words.split_whitespace().all(|word| font.width(word) <= width)
                && wrap(words, font, width).len() <= most_lines(font)
        };
        let least = SMALLEST_IN_A_CELL.min(font.size);
        let sized = |size| font.sized(size);
        let mut fonts = (least..=font.size).rev().step_by(POINT as usize / 2).map(sized);
        let font = fonts.find(suits).unwrap_or(sized(least));
        let mut lines = wrap(words, font, width);
        if lines.len() > most_lines(font) {
            lines.truncate(most_lines(font));
            lines[most_lines(font) - 1].push('…');
        }
        cell.take_top((height - lines.len() as i32 * font.line_height()) / 2);
        for line in lines {
            self.write(&mut cell, line, font, align);
        }
    }
}

impl Text {
    pub fn width(&self) -> i32 {
        self.font.width(&self.words)
    }

    /// The beginning of the baseline.
    pub fn start(&self) -> Point {
        let before = match self.align {
            Align::Left => 0,
            Align::Centre => self.width() / 2,
            Align::Right => self.width(),
        };
        self.anchor - if self.is_turned { point(0, before) } else { point(before, 0) }
    }
}

impl Artwork {
    /// An artwork whose layers are already in the sheet's own units.
    pub fn in_place(layers: Vec<Layer>, place: Frame) -> Self {
        Self { layers, frame: place, place }
    }

    /// The sheet's units for each of the drawing's.
    pub fn scale(&self) -> f64 {
        self.frame.extent.scale_to_fit(self.place.extent)
    }
}
