//! The back of a cover: a card with the blurb and a look inside.

use super::showpiece::Showpiece;
use crate::draw::{Frame, point};
use crate::print::font::Font;
use crate::print::maze_set::MazeSet;
use crate::print::sheet::{INCH, Sheet};
use crate::print::text_fit::TextFit;
use crate::print::wording::Wording;

const SAMPLES_IN_A_ROW: usize = 3;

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
    sheet.write_fitted(
        &mut room,
        &worksheet.words[Wording::Blurb],
        TextFit { font, least_points: 7, most_lines: 10 },
    );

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

/// Draws mazes from all through the book, in as many rows as fit.
fn draw_samples(sheet: &mut Sheet, room: Frame, set: &MazeSet) {
    let colours = set.worksheet.cover.colours();
    let count = set.mazes.len();
    let columns = count.min(SAMPLES_IN_A_ROW);
    let rows = ((4 * room.extent.y / room.extent.x) as usize).min(count / columns).max(1);
    // A step that is one more than a whole number of fours passes through the shapes of a mixture.
    let step = ((count - 1) / (columns * rows - 1).max(1)).saturating_sub(1) / 4 * 4 + 1;
    for (turn, cell) in room.divided(point(columns as i32, rows as i32)).enumerate() {
        let place = cell.grown(-cell.extent.x.min(cell.extent.y) / 16);
        let dark = if colours.card.0 < colours.walls.0 { colours.card } else { colours.walls };
        sheet.artworks.push(Showpiece::at(set, turn * step).flooded(place, dark, colours.accent));
    }
}
