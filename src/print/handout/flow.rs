//! Sheets that are filled from the top, with another begun when one is full.

use super::figure;
use crate::draw::{Colour, Frame, Layer, Paint, Pen, point};
use crate::lesson::{Figure, Workings, WorkingsRow};
use crate::print::font::{Font, POINT};
use crate::print::paper::Paper;
use crate::print::sheet::{Align, Artwork, Sheet, THINNEST_LINE};
use crate::print::text_fit::wrap;

pub(super) const GAP: i32 = 12 * POINT;
pub(super) const BODY: Font = Font::regular(11);
/// The figure takes what the table leaves, within these heights.
const FIGURE_HEIGHTS: [i32; 2] = [280 * POINT, 400 * POINT];
/// A row is tall enough to write in.
const ROW_HEIGHT: i32 = 21 * POINT;
const PADDING: i32 = 4 * POINT;
/// A table with more rows than this is set in two blocks, side by side.
const MOST_ROWS_IN_ONE_BLOCK: usize = 7;

pub(super) struct Flow {
    paper: Paper,
    full: Vec<Sheet>,
    pub sheet: Sheet,
    pub room: Frame,
}

impl Flow {
    pub fn on(paper: Paper) -> Self {
        let size = paper.size(false);
        Self { paper, full: Vec::new(), sheet: Sheet::blank(size), room: Paper::room(size) }
    }

    pub fn turn_page(&mut self) {
        let done = std::mem::replace(self, Self::on(self.paper));
        self.full = done.finish();
    }

    pub fn finish(mut self) -> Vec<Sheet> {
        self.full.push(self.sheet);
        self.full
    }

    pub fn paragraph(&mut self, words: &str, font: Font) {
        for line in wrap(words, font, self.room.extent.x) {
            self.make_room(font.line_height());
            self.sheet.write(&mut self.room, line, font, Align::Left);
        }
        self.room.take_top(GAP / 2);
    }

    /// How much of one page a table would take.
    pub fn height_of(table: &Workings) -> i32 {
        (table.rows.len().div_ceil(blocks_of(table)) + 1) as i32 * ROW_HEIGHT + GAP
    }

    pub fn table(&mut self, table: &Workings) {
        let blocks = blocks_of(table);
        let mut rest = &table.rows[..];
        while !rest.is_empty() {
            self.make_room(3 * ROW_HEIGHT);
            let fitting = (self.room.extent.y / ROW_HEIGHT - 1) as usize;
            let rows = rest.len().div_ceil(blocks).min(fitting);
            let strip = self.room.take_top((rows as i32 + 1) * ROW_HEIGHT);
            let width = (strip.extent.x + GAP) / blocks as i32 - GAP;
            for (index, block) in (0..).zip(rest.chunks(rows).take(blocks)) {
                let corner = strip.corner + point(index * (width + GAP), 0);
                self.block(table, block, Frame { corner, extent: point(width, strip.extent.y) });
            }
            rest = &rest[rest.len().min(rows * blocks)..];
        }
        self.room.take_top(GAP / 2);
    }

    fn block(&mut self, table: &Workings, rows: &[WorkingsRow], place: Frame) {
        let narrow = place.extent.x * 2 / 11;
        let headings = (table.headings, Font::bold(8));
        let rows =
            rows.iter().map(|row| (row.cells.each_ref().map(String::as_str), Font::regular(10)));
        let mut pen = Pen::default();
        let mut room = place;
        for (cells, font) in [headings].into_iter().chain(rows) {
            let mut corner = room.take_top(ROW_HEIGHT).corner;
            for (column, words) in cells.into_iter().enumerate() {
                let is_wide = column == table.wide_column;
                let width = if is_wide { place.extent.x - 3 * narrow } else { narrow };
                let cell = Frame { corner, extent: point(width, ROW_HEIGHT) };
                pen.polygon(&cell.corners());
                let inside = Frame::centred(cell.centre(), cell.extent - point(PADDING, 0));
                self.sheet.write_in_cell(inside, words, font, Align::Centre);
                corner.x += width;
            }
        }
        let paint = Paint::line(Colour::BLACK, THINNEST_LINE);
        let layers = vec![Layer { name: "table", paint, path: pen.finish() }];
        self.sheet.artworks.push(Artwork::in_place(layers, place.grown(THINNEST_LINE)));
    }

    fn make_room(&mut self, height: i32) {
        if self.room.extent.y < height {
            self.turn_page();
        }
    }

    /// Draws a figure, and leaves room below it for a table.
    pub fn figure_above(&mut self, figure: &Figure, table: &Workings) {
        let [least, most] = FIGURE_HEIGHTS;
        self.make_room(least);
        let below = Self::height_of(table) + GAP + 2 * BODY.line_height();
        let place = self.room.take_top((self.room.extent.y - below).clamp(least, most));
        figure::draw(&mut self.sheet, figure, place);
        self.room.take_top(GAP);
    }
}

/// How many blocks a table is set in. Long names need the page's whole width, unless blank rows
/// would then run on to another page.
fn blocks_of(table: &Workings) -> usize {
    let is_blank = table.rows.iter().all(|row| row.cells[table.wide_column].is_empty());
    let most_in_one = if !table.has_long_names {
        MOST_ROWS_IN_ONE_BLOCK
    } else if is_blank {
        2 * MOST_ROWS_IN_ONE_BLOCK
    } else {
        usize::MAX
    };
    if table.rows.len() > most_in_one { 2 } else { 1 }
}
