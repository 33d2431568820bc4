//! One side of a piece of paper: words and drawings, each fitted to its place.

use unicode_segmentation::UnicodeSegmentation;

use super::face::Face;
use crate::draw::{Colour, Frame, Layer, Paint, Pen, Point, point};

/// A sheet is measured in hundredths of a printer's point, from its top left corner.
pub(crate) const POINT: i32 = 100;
pub(super) const INCH: i32 = 72 * POINT;
/// Print on demand keeps no finer line than this, and no smaller text than the next.
pub(super) const THINNEST_LINE: i32 = 75;
pub(super) const SMALLEST_TEXT: i32 = 7 * POINT;
const SMALLEST_IN_A_CELL: i32 = 5 * POINT;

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

/// One line of text, in black, over any artwork.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text {
    pub words: String,
    pub font: Font,
    /// The point on the baseline that the text is aligned to.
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
        let sized = |size| Font { size, ..font };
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
    /// An artwork whose layers are already in the sheet's own units.
    pub fn in_place(layers: Vec<Layer>, place: Frame) -> Self {
        Self { layers, frame: place, place }
    }

    /// The sheet's units for each of the drawing's.
    pub fn scale(&self) -> f64 {
        self.frame.extent.scale_to_fit(self.place.extent)
    }
}

/// How far a piece of text may shrink and wrap to fit a width.
#[derive(Clone, Copy)]
pub(super) struct TextFit {
    pub font: Font,
    pub least_points: i32,
    /// At its smallest size, the text takes as many lines as it needs, even if that is more.
    pub most_lines: usize,
}

impl TextFit {
    /// The largest size that breaks no word, and lines as even as they come.
    fn fit(self, words: &str, width: i32) -> (Font, Vec<String>) {
        let sized = |points| Font { size: points * POINT, ..self.font };
        let longest_word = |font: Font| words.split_whitespace().map(|it| font.width(it)).max();
        let suits = |&font: &Font| {
            longest_word(font) <= Some(width) && wrap(words, font, width).len() <= self.most_lines
        };
        let mut fonts = (self.least_points..=self.font.size / POINT).rev().map(sized);
        let font = fonts.find(suits).unwrap_or(sized(self.least_points));

        let lines = wrap(words, font, width);
        let narrower = (longest_word(font).unwrap_or(width)..width).step_by(font.size as usize);
        let mut others = narrower.map(|width| wrap(words, font, width));
        (font, others.find(|other| other.len() == lines.len()).unwrap_or(lines))
    }
}

/// Breaks words into lines. Only a word that is longer than a line is itself broken.
pub(super) fn wrap(words: &str, font: Font, width: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut add = |gap: &str, piece: &str| match lines.last_mut() {
        Some(line) if font.width(&[line, gap, piece].concat()) <= width => {
            line.extend([gap, piece]);
        }
        _ => lines.push(piece.to_owned()),
    };
    for word in words.split_whitespace() {
        if font.width(word) <= width {
            add(" ", word);
        } else {
            for (index, letter) in word.graphemes(true).enumerate() {
                add(if index == 0 { " " } else { "" }, letter);
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    const TITLE: TextFit = TextFit { font: Font::bold(20), least_points: 12, most_lines: 2 };

    fn fitted(words: &str) -> (i32, Vec<String>) {
        let (font, lines) = TITLE.fit(words, 300 * POINT);
        (font.size / POINT, lines)
    }

    #[test]
    fn a_title_wraps_evenly_then_shrinks_and_only_then_breaks_a_word() {
        assert_eq!(fitted(" Tuesday\tmazes "), (20, vec!["Tuesday mazes".to_owned()]));
        assert_eq!(fitted("The big book of mazes for Mia").1, ["The big book of", "mazes for Mia"]);
        let (points, lines) = fitted("THE ENORMOUS WONDERFUL BOOK OF MAZES FOR WET WEEKENDS AWAY");
        assert_eq!((points, lines.len()), (13, 2));
        assert_eq!(fitted(&"W".repeat(20)), (13, vec!["W".repeat(20)]));
        assert_eq!(fitted(&"W".repeat(60)), (12, [22, 22, 16].map(|it| "W".repeat(it)).to_vec()));
    }

    #[test]
    fn nothing_takes_no_lines() {
        assert_eq!(fitted(" ").1, [""; 0]);
    }
}
