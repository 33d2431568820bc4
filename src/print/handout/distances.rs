//! A table of distances in ink, with room above its columns for their numbers.

use super::inks::{BETTER, NEWEST, WRONG};
use crate::draw::{Colour, Frame, Layer, Paint, Path, Pen, Point, point};
use crate::graph::diagram::EdgeLook;
use crate::lesson::{DistanceTable, Entry};
use crate::print::sheet::{Align, Artwork, Font, POINT, Sheet, THINNEST_LINE};

const LARGEST_CELL: [i32; 2] = [56 * POINT, 34 * POINT];
const WIDEST_NAMES: i32 = 105 * POINT;
const NAME: Font = Font::regular(10);
const CANDIDATE_WASH: Colour = Colour(0xdcebff);
const RULES: Colour = Colour(0x666666);

/// Row 0 is for the numbers and row 1 for the headings. Column 0 is for the rows' tags.
pub(super) struct Grid {
    pub frame: Frame,
    names_width: i32,
    pitch: Point,
}

impl Grid {
    pub fn of(table: &DistanceTable, room: Frame) -> Self {
        let long_names = table.rows.iter().filter(|row| row.name != row.tag);
        let names_width = long_names.map(|row| NAME.width(&row.name) + 6 * POINT).max();
        let names_width = names_width.unwrap_or(0).min(WIDEST_NAMES);
        let columns = table.rows.len() as i32 + 1;
        let rows = table.rows.len() as i32 + 2;
        let pitch = point(
            ((room.extent.x - names_width) / columns).min(LARGEST_CELL[0]),
            (room.extent.y / rows).min(LARGEST_CELL[1]),
        );
        let extent = point(names_width + columns * pitch.x, rows * pitch.y);
        Self { frame: Frame::centred(room.centre(), extent), names_width, pitch }
    }

    fn cell(&self, row: usize, column: usize) -> Frame {
        let offset =
            point(column as i32 * self.pitch.x + self.names_width, row as i32 * self.pitch.y);
        Frame { corner: self.frame.corner + offset, extent: self.pitch }
    }
}

impl Sheet {
    pub(super) fn draw_table(&mut self, table: &DistanceTable, room: Frame) {
        let grid = Grid::of(table, room);
        let size =
            (grid.pitch.y * 11 / 20).min(grid.pitch.x * 12 / 10 / table.widest_cell() as i32);
        let [regular, bold] = [Font::regular(0), Font::bold(0)].map(|font| Font { size, ..font });
        let mut layers = Vec::new();
        let mut rules = Pen::default();
        let mut strikes = Pen::default();
        for (index, row) in table.rows.iter().enumerate() {
            let head = grid.cell(index + 2, 0);
            let top = grid.cell(1, index + 1);
            for cell in [head, top] {
                rules.polygon(&cell.corners());
                self.fill(cell.grown(-POINT), &row.tag, bold, Align::Centre);
            }
            if row.name != row.tag {
                let extent = point(grid.names_width - 4 * POINT, grid.pitch.y);
                let cell = Frame { corner: point(grid.frame.corner.x, head.corner.y), extent };
                self.fill(cell, &row.name, NAME, Align::Right);
            }
            if let Some(number) = row.number {
                self.fill(grid.cell(0, index + 1), &number.to_string(), bold, Align::Centre);
            }
            for (column, entry) in (1..).zip(&row.entries) {
                let cell = grid.cell(index + 2, column);
                rules.polygon(&cell.corners());
                let words = entry.as_ref().map_or("–", |entry| &entry.weight);
                self.fill(cell.grown(-POINT), words, regular, Align::Centre);
                let mark = entry.as_ref().and_then(|entry| mark_of(entry, cell));
                if row.number.is_some() && mark.is_none() {
                    let half = point(cell.extent.x / 2, 0);
                    strikes.line(cell.centre() - half, cell.centre() + half);
                }
                layers.extend(mark);
            }
        }
        for (name, colour, pen) in [("table", RULES, rules), ("strikes", WRONG, strikes)] {
            layers.push(Layer {
                name,
                paint: Paint::line(colour, THINNEST_LINE),
                path: pen.finish(),
            });
        }
        self.artworks.push(Artwork::in_place(layers, grid.frame.grown(POINT)));
    }
}

/// A ring round an entry, or a wash behind it.
fn mark_of(entry: &Entry, cell: Frame) -> Option<Layer> {
    let paint = match entry.look {
        EdgeLook::Plain | EdgeLook::Rejected => return None,
        EdgeLook::Candidate => Paint::area(CANDIDATE_WASH),
        EdgeLook::Tree | EdgeLook::Cycle => Paint::line(Colour::BLACK, 3 * POINT / 2),
        EdgeLook::Chosen => Paint::line(NEWEST, 5 * POINT / 2),
        EdgeLook::Wrong => Paint::line(WRONG, 2 * POINT),
        EdgeLook::Better => Paint::line(BETTER, 2 * POINT),
    };
    Some(Layer { name: "ring", paint, path: Path::pill(cell.grown(-3 * POINT / 2)) })
}
