//! The back of a cover: a card with the blurb and a look inside.

use super::showpiece::Showpiece;
use crate::draw::{Frame, point};
use crate::print::font::Font;
use crate::print::maze_set::MazeSet;
use crate::print::sheet::{INCH, Sheet};
use crate::print::text_fit::TextFit;
use crate::print::wording::Wording;

const SAMPLES_IN_A_ROW: usize = 3;
const BLURB_LINES: usize = 11;
const MOST_PARAGRAPHS: usize = 8;

pub(super) fn draw(sheet: &mut Sheet, back: Frame, set: &MazeSet) {
    let worksheet = &set.worksheet;
    let colours = worksheet.cover.colours();
    let card = back.grown(-INCH / 2);
    let unit = card.extent.x / 30;
    sheet.fill(card, unit, colours.card);
    let mut room = card.grown(-2 * unit);

    let heading = Font::bold(0).sized(2 * unit).coloured(colours.accent);
    sheet.write_display(room.take_top(4 * unit), worksheet.title_or_default(), heading);
    room.take_top(unit / 2);
    let font = Font::regular(0).sized(unit).coloured(colours.words);
    write_blurb(sheet, &mut room, &worksheet.words[Wording::Blurb], font);

    let font = Font::bold(0).sized(unit).coloured(colours.accent);
    let fact = TextFit { font, least_points: 7, most_lines: 1 };
    let mut facts = room.take_bottom(2 * font.line_height());
    sheet.write_fitted(&mut facts, &set.contents(), fact);
    if worksheet.has_answers {
        sheet.write_fitted(&mut facts, worksheet.language.phrase("with-answers"), fact);
    }
    room.take_top(unit / 2);
    room.take_bottom(unit / 2);
    draw_samples(sheet, room, set);
}

/// Each of the blurb's first few lines begins a paragraph, and all are in one size.
fn write_blurb(sheet: &mut Sheet, room: &mut Frame, blurb: &str, font: Font) {
    let paragraphs = Vec::from_iter(blurb.splitn(MOST_PARAGRAPHS, '\n'));
    let whole = TextFit { font, least_points: 7, most_lines: BLURB_LINES + 1 - paragraphs.len() };
    let (font, _) = whole.fit(blurb, room.extent.x);
    for paragraph in paragraphs {
        if paragraph.trim().is_empty() {
            room.take_top(font.size / 2);
        }
        sheet.write_fitted(room, paragraph, TextFit { font, most_lines: usize::MAX, ..whole });
    }
}

/// Draws one row of mazes, or two if there is room.
fn draw_samples(sheet: &mut Sheet, room: Frame, set: &MazeSet) {
    let colours = set.worksheet.cover.colours();
    let count = set.mazes.len();
    let columns = count.min(SAMPLES_IN_A_ROW);
    let rows = if count >= 2 * columns && 2 * room.extent.y > room.extent.x { 2 } else { 1 };
    let cells = room.divided(point(columns as i32, rows as i32));
    for (sample, cell) in Showpiece::varied(set, columns * rows).iter().zip(cells) {
        let place = cell.grown(-cell.extent.x.min(cell.extent.y) / 20);
        sheet.artworks.push(sample.flooded(place, colours.walls, colours.accent));
    }
}
