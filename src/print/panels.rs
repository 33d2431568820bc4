//! Several mazes on a page, each with its label.

use super::font::{Font, POINT};
use super::maze_art::MazeArt;
use super::qr::{CODE_SIDE, QrLink};
use super::sheet::{Align, SMALLEST_TEXT, Sheet};
use crate::draw::{Frame, Point, point};

const GAP: i32 = 8 * POINT;
/// A label is wide enough for “Maze 300” above a QR code. A longer one shrinks.
const LABEL_WIDTH: i32 = 72 * POINT;
const MOST_DETAILS: usize = 2;

pub(super) struct Panel<'a> {
    pub art: MazeArt<'a>,
    pub name: String,
    pub details: Vec<String>,
    pub caption: Option<&'a str>,
    pub code: Option<&'a QrLink>,
}

/// Where the label stands. One with a code is too large to go above.
#[derive(Clone, Copy)]
enum Side {
    Above,
    Below,
    Beside,
}

/// A room divided into equal panels.
#[derive(Clone, Copy)]
pub(super) struct Panels {
    room: Frame,
    columns: i32,
    rows: i32,
    side: Side,
    has_captions: bool,
}

impl Panels {
    /// Chooses the arrangement that prints a maze of the usual proportions largest.
    pub fn arrange(
        room: Frame,
        count: usize,
        usual: Point,
        has_codes: bool,
        has_captions: bool,
    ) -> Self {
        let count = count as i32;
        // A maze alone on an upright page stays in line with the title.
        let is_alone = count == 1 && room.extent.x < room.extent.y;
        let sides: &[Side] = match (has_codes, is_alone) {
            (false, _) => &[Side::Above],
            (true, true) => &[Side::Below],
            (true, false) => &[Side::Below, Side::Beside],
        };
        let grids = (1..=count.min(3)).filter(|columns| count % columns == 0);
        let all = grids.flat_map(|columns| {
            sides.iter().map(move |&side| Self {
                room,
                columns,
                rows: count / columns,
                side,
                has_captions,
            })
        });
        let scale = |panels: &Self| usual.scale_to_fit(panels.space());
        let usable = all.filter(Self::has_room_for_labels);
        usable.max_by(|a, b| scale(a).total_cmp(&scale(b))).expect("one column is wide enough")
    }

    fn has_room_for_labels(&self) -> bool {
        let cell = self.cell();
        match self.side {
            Side::Above => true,
            Side::Below => cell.x >= LABEL_WIDTH + CODE_SIDE,
            Side::Beside => {
                cell.y >= self.words_height(MOST_DETAILS) + CODE_SIDE + self.caption_height()
            }
        }
    }

    /// The space that each maze has to fit in.
    pub fn space(self) -> Point {
        self.cell() - self.label_space()
    }

    /// The space that a maze and its label share.
    fn cell(self) -> Point {
        self.pitch() - point(GAP, GAP)
    }

    fn pitch(self) -> Point {
        point((self.room.extent.x + GAP) / self.columns, (self.room.extent.y + GAP) / self.rows)
    }

    fn label_space(self) -> Point {
        let [name, details] = self.fonts();
        let label = match self.side {
            Side::Above => point(0, name.line_height() + details.line_height()),
            Side::Below => point(0, CODE_SIDE),
            Side::Beside => point(LABEL_WIDTH, 0),
        };
        label + point(0, self.caption_height())
    }

    fn caption_font(self) -> Font {
        Font::bold((self.cell().x / POINT / 24).min(self.cell().y / POINT / 20).clamp(8, 22))
    }

    /// There is room for a long caption to take two smaller lines.
    fn caption_height(self) -> i32 {
        let font = self.caption_font();
        let two_lines = 2 * font.sized((font.size * 3 / 4).max(SMALLEST_TEXT)).line_height();
        if self.has_captions { two_lines } else { 0 }
    }

    /// Whether the label heads the page, and so keeps its place from one page to the next.
    fn is_headed(self) -> bool {
        matches!(self.side, Side::Above) && self.columns * self.rows == 1
    }

    /// The font of a label's name, and that of its details.
    fn fonts(self) -> [Font; 2] {
        let smallest = Font::regular(SMALLEST_TEXT / POINT);
        match self.columns * self.rows {
            _ if self.is_headed() && !self.has_captions => [Font::bold(16), Font::regular(10)],
            1 | 2 => [Font::bold(12), Font::regular(8)],
            _ => [Font::bold(9), smallest],
        }
    }

    /// Every maze gets the room of the largest, so that the labels stand in line.
    pub fn draw(self, sheet: &mut Sheet, panels: &[Panel]) {
        let extents = panels.iter().map(|panel| panel.art.extent());
        let fitted = extents.map(|extent| extent.fitted_to(self.space()));
        let extent = Frame::around(fitted.chain([point(0, 0)])).extent + self.label_space();
        let pitch = self.pitch();
        for (index, panel) in (0..).zip(panels) {
            let offset = point(index % self.columns * pitch.x, index / self.columns * pitch.y);
            let cell = Frame { corner: self.room.corner + offset, extent: self.cell() };
            let mut room =
                if self.is_headed() { cell } else { Frame::centred(cell.centre(), extent) };
            match self.side {
                Side::Above => self.label_above(sheet, &mut room, panel),
                Side::Below => self.label_below(sheet, room.take_bottom(CODE_SIDE), panel),
                Side::Beside => self.label_beside(sheet, room.take_right(LABEL_WIDTH), panel),
            }
            let strip = room.take_top(self.caption_height());
            if let Some(caption) = panel.caption {
                let strip = Frame::centred(
                    point(cell.centre().x, strip.centre().y),
                    point(cell.extent.x, strip.extent.y),
                );
                sheet.write_in_cell(strip, caption, self.caption_font(), Align::Centre);
            }
            sheet.artworks.push(panel.art.artwork(room));
        }
    }

    fn label_above(self, sheet: &mut Sheet, room: &mut Frame, panel: &Panel) {
        let [name, details] = self.fonts();
        sheet.write(room, &panel.name, name, Align::Centre);
        sheet.write(room, panel.details.join(" · "), details, Align::Centre);
    }

    fn label_below(self, sheet: &mut Sheet, strip: Frame, panel: &Panel) {
        let mut room = Frame::centred(strip.centre(), point(LABEL_WIDTH + CODE_SIDE, CODE_SIDE));
        let code_room = room.take_right(CODE_SIDE);
        let height = self.words_height(panel.details.len());
        let words = Frame::centred(room.centre(), point(LABEL_WIDTH, height));
        self.write_words(sheet, words, panel, Align::Right);
        sheet.artworks.extend(panel.code.map(|code| code.artwork(code_room)));
    }

    fn label_beside(self, sheet: &mut Sheet, strip: Frame, panel: &Panel) {
        let height = self.words_height(panel.details.len()) + CODE_SIDE;
        let mut room = Frame::centred(strip.centre(), point(LABEL_WIDTH, height));
        let code_room = room.take_bottom(CODE_SIDE);
        self.write_words(sheet, room, panel, Align::Centre);
        sheet.artworks.extend(panel.code.map(|code| code.artwork(code_room)));
    }

    fn words_height(self, detail_count: usize) -> i32 {
        let [name, details] = self.fonts();
        name.line_height() + details.line_height() * detail_count as i32
    }

    fn write_words(self, sheet: &mut Sheet, mut room: Frame, panel: &Panel, align: Align) {
        let [name, details] = self.fonts();
        sheet.write_in_cell(room.take_top(name.line_height()), &panel.name, name, align);
        for detail in &panel.details {
            sheet.write_in_cell(room.take_top(details.line_height()), detail, details, align);
        }
    }
}
