//! A book's cover: its back, its spine and its front, side by side on one sheet.

mod back;
mod design;
mod front;
mod showpiece;
#[cfg(test)]
mod tests;

pub use design::CoverDesign;

use super::font::{Font, POINT};
use super::maze_set::MazeSet;
use super::sheet::{Align, Document, INCH, SMALLEST_TEXT, Sheet, Text};
use super::wording::Wording;
use crate::Invalid;
use crate::draw::{Colour, Frame, Paint, Pen, Point, point};
use crate::gradual::at_once;

const BLEED: i32 = INCH / 8;
/// The fold may fall this far to either side of its place.
const FOLD_PLAY: i32 = INCH / 16;
const LARGEST_ON_A_SPINE: i32 = 20 * POINT;
/// KDP's place for its barcode, which holds IngramSpark's too.
const BARCODE: Point = point(2 * INCH, 6 * INCH / 5);
const BARCODE_MARGIN: i32 = INCH / 4;
const GUIDE_DASH: i32 = 8 * POINT;

pub struct Cover {
    set: MazeSet,
    back: Frame,
    spine: Frame,
    pub(crate) front: Frame,
}

impl Cover {
    pub fn of(set: MazeSet) -> Result<Self, Invalid> {
        let page = set.worksheet.paper.size(false);
        let spine = set.worksheet.spine_width()?.width();
        let mut back =
            Frame { corner: point(BLEED, BLEED), extent: point(2 * page.x + spine, page.y) };
        let front = back.take_right(page.x);
        let spine = back.take_right(spine);
        Ok(Self { set, back, spine, front })
    }

    pub fn pdf(&self) -> Result<Vec<u8>, Invalid> {
        at_once(async |pace| self.set.worksheet.empty_pdf().write_document(self, 0, pace).await)
    }

    /// What is left once the bleed is cut off.
    pub(crate) fn trimmed(&self) -> Frame {
        Frame::around([self.back.corner, self.front.far_corner()])
    }

    /// The cover with its folds and its barcode's place marked.
    pub(crate) fn with_guides(&self) -> Sheet {
        let mut sheet = self.sheet(1);
        let mut pen = Pen::default();
        for x in [self.spine.corner.x, self.front.corner.x] {
            for y in (0..sheet.size.y).step_by(2 * GUIDE_DASH as usize) {
                pen.line(point(x, y), point(x, y + GUIDE_DASH));
            }
        }
        let folds = pen.finish();
        sheet.paint(self.trimmed(), Paint::line(Colour::WHITE, 5 * POINT / 2), folds.clone());
        sheet.paint(self.trimmed(), Paint::line(Colour::BLACK, POINT), folds);
        sheet.write_in_cell(self.barcode(), "Barcode", Font::regular(14), Align::Centre);
        sheet
    }

    fn barcode(&self) -> Frame {
        self.back.grown(-BARCODE_MARGIN).take_bottom(BARCODE.y).take_right(BARCODE.x)
    }

    /// A spine is left bare if the printer says so, or if its words would be too small to read.
    fn write_spine(&self, sheet: &mut Sheet) {
        let worksheet = &self.set.worksheet;
        let colours = worksheet.cover.colours();
        let title = worksheet.title_or_default();
        let author = &worksheet.words[Wording::Author];
        let length = self.spine.extent.y * 7 / 10;
        let largest = Font::bold(0).sized(LARGEST_ON_A_SPINE);
        let needed = largest.width(&format!("{title}    {author}")).max(length);
        let size = (largest.size * length / needed).min(self.spine.extent.x - 2 * FOLD_PLAY);
        if size < SMALLEST_TEXT || !worksheet.printer.allows_spine_text(worksheet.page_count()) {
            return;
        }
        // Words could not be read over a maze.
        if worksheet.cover == CoverDesign::Rainbow {
            let band = Frame::centred(self.spine.centre(), point(size * 5 / 4, length + INCH / 2));
            sheet.fill(band, size / 2, colours.card);
        }
        // A quarter of a letter's size hangs below its baseline.
        let middle = self.spine.centre() - point(size / 4, 0);
        let font = largest.sized(size).coloured(colours.words);
        let lines = match author.as_str() {
            "" => vec![(title, Align::Centre, 0)],
            author => vec![(title, Align::Left, -length / 2), (author, Align::Right, length / 2)],
        };
        for (words, align, down) in lines {
            let anchor = middle + point(0, down);
            sheet.texts.push(Text {
                words: words.to_owned(),
                font,
                anchor,
                align,
                is_turned: true,
            });
        }
    }
}

impl Document for Cover {
    fn size(&self) -> Point {
        self.trimmed().grown(BLEED).extent
    }

    fn bleed(&self) -> i32 {
        BLEED
    }

    fn page_count(&self) -> usize {
        1
    }

    fn sheet(&self, _: usize) -> Sheet {
        let mut sheet = Sheet::blank(self.size());
        front::draw(&mut sheet, self.front, &self.set);
        let mut above_barcode = self.back;
        above_barcode.take_bottom(BARCODE.y);
        back::draw(&mut sheet, above_barcode, &self.set);
        sheet.fill(self.barcode(), 0, Colour::WHITE);
        self.write_spine(&mut sheet);
        sheet
    }
}
