//! The pages of a book that come before and after its mazes. Each is drawn within a room.

use super::font::{Font, POINT};
use super::maze_art::{Ink, MazeArt};
use super::maze_set::MazeSet;
use super::sheet::{Align, Artwork, Sheet};
use super::text_fit::TextFit;
use super::wording::Wording;
use crate::draw::{Colour, Frame, Paint, Path, point};
use crate::maze::outline::BuiltInOutline;
use crate::maze::render::Character;
use crate::maze::{Algorithm, Ends, MazeSpec, Shape, Size, Stages};

const STEPS: [&str; 4] = ["start", "walls", "dead-end", "finish"];
const LINE: Paint = Paint::line(Colour::BLACK, 3 * POINT / 2);
/// The maze that shows how to play is the same in every book, and gives none of its own away.
const EXAMPLE_SEED: u32 = 3;
const EXAMPLE_SIZE: Size = Size::preset(Shape::Square, 6, 5);

pub(super) fn title(sheet: &mut Sheet, room: Frame, set: &MazeSet) {
    let unit = room.extent.y / 24;
    let mut room = room.grown(-unit / 2);
    let line = fit(Font::regular(0).sized(room.extent.x / 24));
    room.take_top(unit);
    let title_font = Font::bold(0).sized(room.extent.x / 6);
    sheet.write_display(room.take_top(5 * unit), set.worksheet.title_or_default(), title_font);
    room.take_top(unit / 2);
    sheet.write_fitted(&mut room, &set.subtitle(), line);
    sheet.write_fitted(
        &mut room.take_bottom(2 * unit),
        &set.worksheet.words[Wording::Author],
        line,
    );
    sheet.artworks.push(set.puzzle(set.mazes.len() / 4).artwork(room.grown(-unit)));
}

pub(super) fn copyright(sheet: &mut Sheet, mut room: Frame, set: &MazeSet) {
    let worksheet = &set.worksheet;
    let holder = match worksheet.words[Wording::Author].as_str() {
        "" => worksheet.title_or_default(),
        author => author,
    };
    let notice = match worksheet.words[Wording::Copyright].as_str() {
        "" => {
            worksheet.language.phrase("copyright").replace("{holder}", holder.trim_end_matches('.'))
        }
        own => own.to_owned(),
    };
    let mut foot = room.take_bottom(room.extent.y / 4);
    sheet.write_fitted(
        &mut foot,
        &notice,
        TextFit { font: Font::regular(9), least_points: 8, most_lines: 8 },
    );
}

pub(super) fn belongs_to(sheet: &mut Sheet, room: Frame, set: &MazeSet) {
    let unit = room.extent.y / 24;
    let mut room = draw_border(sheet, room);
    let characters = set.characters();
    let (above, below) = characters.split_at(characters.len().div_ceil(2).min(3));
    draw_row(sheet, room.take_top(7 * unit), above);
    draw_row(sheet, room.take_bottom(7 * unit), below);
    let words = set.worksheet.language.phrase("belongs-to");
    sheet.write_display(room.take_top(3 * unit), words, Font::bold(0).sized(unit));
    sheet.underline(room.take_top(3 * unit));
}

pub(super) fn how_to_play(sheet: &mut Sheet, room: Frame, set: &MazeSet) {
    let language = set.worksheet.language;
    let unit = room.extent.y / 24;
    let mut room = room.grown(-unit / 2);
    let font = Font::regular(0).sized(room.extent.x / 27);
    sheet.write_display(
        room.take_top(3 * unit),
        language.phrase("how-to-play"),
        Font::bold(0).sized(3 * unit / 2),
    );
    for (number, step) in (1..).zip(STEPS) {
        let mut row = room.take_top(2 * unit);
        let words = row.take_right(row.extent.x - 2 * unit);
        let disc = Frame::centred(row.centre(), point(1, 1).scaled(1.2 * f64::from(unit)));
        sheet.paint(row, LINE, Path::pill(disc));
        sheet.write_in_cell(
            disc,
            &format!("{number}"),
            Font::bold(0).sized(font.size),
            Align::Centre,
        );
        sheet.write_in_cell(
            words,
            language.phrase(&format!("how-to-play.{step}")),
            font,
            Align::Left,
        );
    }
    if set.worksheet.has_answers {
        sheet.write_in_cell(
            room.take_bottom(2 * unit),
            language.phrase("how-to-play.answers"),
            font,
            Align::Centre,
        );
    }
    let caption = set.caption(0).unwrap_or(language.phrase("caption.plain"));
    room.take_top(unit / 2);
    sheet.write_in_cell(
        room.take_top(3 * unit / 2),
        caption,
        Font::bold(0).sized(font.size),
        Align::Centre,
    );

    let spec =
        MazeSpec { seed: EXAMPLE_SEED.into(), size: EXAMPLE_SIZE, algorithm: Algorithm::Prim };
    let maze = spec
        .with(Stages::default().with_ends(Ends::Opposite))
        .expect("any maze has opposite sides")
        .grow();
    sheet.artworks.push(MazeArt::new(&maze, set.look(0), Ink::Example).artwork(room));
}

pub(super) fn certificate(sheet: &mut Sheet, room: Frame, set: &MazeSet) {
    let language = set.worksheet.language;
    let unit = room.extent.y / 24;
    let mut room = draw_border(sheet, room);
    let line = fit(Font::regular(0).sized(room.extent.x / 22));
    draw_row(sheet, room.take_top(4 * unit), &[]);
    sheet.write_display(
        room.take_top(4 * unit),
        language.phrase("certificate"),
        Font::bold(0).sized(2 * unit),
    );
    sheet.write_fitted(&mut room, language.phrase("certificate.to"), line);
    sheet.underline(room.take_top(5 * unit / 2));
    room.take_top(unit / 2);
    sheet.write_fitted(
        &mut room,
        &language.counted("certificate.for", set.worksheet.series.count),
        line,
    );

    let foot = room.take_bottom(5 * unit / 2);
    let mut date = Frame::centred(foot.centre(), point(foot.extent.x / 2, foot.extent.y));
    sheet.write_in_cell(
        date.take_bottom(unit),
        language.phrase("certificate.date"),
        Font::regular(10),
        Align::Centre,
    );
    sheet.underline(date);
    draw_row(sheet, room, &set.characters());
}

fn fit(font: Font) -> TextFit {
    TextFit { font, least_points: 9, most_lines: 2 }
}

/// Draws a double line round a room, and returns what is left well inside it.
fn draw_border(sheet: &mut Sheet, room: Frame) -> Frame {
    let gap = room.extent.x / 50;
    let bold = Paint::line(Colour::BLACK, gap / 2);
    sheet.paint(room, bold, Path::rounded(room.grown(-gap / 2), 3 * gap));
    sheet.paint(room, LINE, Path::rounded(room.grown(-3 * gap / 2), 2 * gap));
    room.grown(-4 * gap)
}

/// Draws up to three characters to colour in, or three stars if there are none.
fn draw_row(sheet: &mut Sheet, room: Frame, characters: &[Character]) {
    let count = if characters.is_empty() { 3 } else { characters.len().min(3) };
    for (index, cell) in room.divided(point(count as i32, 1)).enumerate() {
        let square = cell.fitting(point(1, 1));
        let place = square.grown(-square.extent.x / 14);
        match characters.get(index) {
            Some(character) => {
                sheet.artworks.push(Artwork::in_place(character.to_colour_in(place), place))
            }
            None => {
                let star = place.grown(if index == 1 { 0 } else { -place.extent.x / 5 });
                sheet.paint(
                    square,
                    Paint::line(Colour::BLACK, 2 * POINT),
                    BuiltInOutline::Star.path_in(star),
                );
            }
        }
    }
}
