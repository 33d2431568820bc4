//! Any figure on a sheet, or as a file of its own.

use super::distances::Grid;
use super::inks::{CANDIDATE, NEWEST};
use crate::draw::{Colour, Frame, Layer, Paint, Point, point};
use crate::lesson::{Figure, Scatter};
use crate::print::sheet::{Artwork, POINT, Sheet};

/// A file fits in this, which is about a slide.
const FILE_EXTENT: Point = point(720 * POINT, 540 * POINT);
const FILE_MARGIN: i32 = 10 * POINT;

impl Sheet {
    pub fn of_figure(figure: &Figure) -> Self {
        let whole = Frame { corner: point(FILE_MARGIN, FILE_MARGIN), extent: FILE_EXTENT };
        let extent = match figure {
            Figure::Graph(diagram, _) => whole.fitting(diagram.frame().extent).extent,
            Figure::Dots(scatter) => whole.fitting(scatter.extent).extent,
            Figure::Table(table) => Grid::of(table, whole).frame.extent,
        };
        let place = Frame { extent, ..whole };
        let mut sheet = Self::blank(place.grown(FILE_MARGIN).extent);
        sheet.draw(figure, place);
        sheet
    }

    pub(super) fn draw(&mut self, figure: &Figure, room: Frame) {
        match figure {
            Figure::Graph(diagram, walls) => self.draw_graph(diagram, walls.as_ref(), room),
            Figure::Table(table) => self.draw_table(table, room),
            Figure::Dots(scatter) => self.artworks.push(dots(scatter.clone(), room)),
        }
    }
}

fn dots(Scatter { extent, dots, tree, newest }: Scatter, room: Frame) -> Artwork {
    let thin = extent.x.max(extent.y) / 500;
    let layers = vec![
        Layer { name: "tree", paint: Paint::line(Colour::BLACK, thin), path: tree },
        Layer { name: "dots", paint: Paint::line(CANDIDATE, 2 * thin), path: dots },
        Layer { name: "newest", paint: Paint::line(NEWEST, 4 * thin), path: newest },
    ];
    Artwork { layers, frame: Frame { corner: point(0, 0), extent }, place: room.fitting(extent) }
}
