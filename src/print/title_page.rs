//! The first page of a book.

use super::maze_art::MazeArt;
use super::sheet::{Font, POINT, Sheet};
use super::typesetting::Setting;
use super::worksheet::Worksheet;
use crate::draw::{Frame, point};
use crate::english::count;

pub(super) fn draw(
    sheet: &mut Sheet,
    room: Frame,
    book: &Worksheet,
    levels: &str,
    emblem: MazeArt,
) {
    let unit = room.extent.y / 24;
    let mut room = room.grown(-unit);
    let title = Font::bold(room.extent.x / POINT / 10);
    let line =
        Setting { font: Font::regular(title.size / POINT * 2 / 5), least_points: 9, most_lines: 2 };

    room.take_top(2 * unit);
    sheet.set(
        &mut room,
        book.title_or_default(),
        Setting { font: title, least_points: 16, most_lines: 3 },
    );
    room.take_top(unit / 2);
    sheet.set(&mut room, &format!("{} · {levels}", count(book.series.count, "maze")), line);

    sheet.set(&mut room.take_bottom(3 * unit), &book.author, line);
    let space = point(room.extent.x * 2 / 3, room.extent.y * 3 / 4);
    sheet.artworks.push(emblem.artwork(Frame::centred(room.centre(), space)));
}
