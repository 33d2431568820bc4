//! A graph's diagram in ink, as `styles/diagram.css` has it on the screen.

use super::inks::{BETTER, CANDIDATE, NEWEST, WRONG};
use crate::draw::{Colour, Frame, Layer, Paint, Path, Point, point};
use crate::graph::diagram::{Diagram, EdgeLook, VertexLook};
use crate::graph::layout::{
    LABEL_RADIUS, VERTEX_RADIUS, half_width, label_half_width, short_name, short_weight,
};
use crate::print::face::Face;
use crate::print::sheet::{Align, Artwork, Font, POINT, Sheet};

const PRIMROSE: Colour = Colour(0xf8dc55);
const REJECTED: Colour = Colour(0x999999);
/// A small graph is not blown up to fill its room.
const LARGEST_SCALE: f64 = 0.9 * POINT as f64;

/// Words on a pill, in the drawing's units.
struct Badge {
    words: String,
    font: Font,
    frame: Frame,
    fill: Colour,
    rim: Paint,
}

impl Sheet {
    pub(super) fn draw_graph(&mut self, diagram: &Diagram, walls: Option<&Path>, room: Frame) {
        let frame = diagram.frame();
        let scale = frame.extent.scale_to_fit(room.extent).min(LARGEST_SCALE);
        let place = Frame::centred(room.centre(), frame.extent.scaled(scale));

        let wall = |path: &Path| Layer {
            name: "walls",
            paint: Paint::line(Colour::BLACK, 14),
            path: path.clone(),
        };
        let mut layers = Vec::from_iter(walls.map(wall));
        for (curve, look) in diagram.layout.curves.iter().zip(&diagram.edges) {
            let Some((mut paint, dash)) = look.map(line_of) else { continue };
            if walls.is_some() {
                paint.colour = NEWEST;
            }
            let path = dash.map_or_else(|| curve.path.clone(), |dash| curve.path.dashed(dash));
            layers.push(Layer { name: "edge", paint, path });
        }
        for Badge { words, font, frame: badge, fill, rim } in
            weights(diagram).chain(vertices(diagram))
        {
            layers.push(Layer { name: "badge", paint: Paint::area(fill), path: Path::pill(badge) });
            layers.push(Layer { name: "rim", paint: rim, path: Path::pill(badge) });
            let inside = (badge.extent - point(8, 0)).scaled(scale);
            let cell = Frame::centred(frame.carry(badge.centre(), place), inside);
            let size = (f64::from(font.size) * scale) as i32;
            self.fill(cell, &words, Font { size, ..font }, Align::Centre);
        }
        self.artworks.push(Artwork { layers, frame, place });
    }
}

/// Its paint, and the length of its dashes if it has any.
fn line_of(look: EdgeLook) -> (Paint, Option<i32>) {
    match look {
        EdgeLook::Plain => (Paint::line(Colour::BLACK, 3), None),
        EdgeLook::Candidate => (Paint::line(CANDIDATE, 6), Some(11)),
        EdgeLook::Tree => (Paint::line(Colour::BLACK, 13), None),
        EdgeLook::Chosen => (Paint::line(NEWEST, 22), None),
        EdgeLook::Wrong => (Paint::line(WRONG, 10), Some(16)),
        EdgeLook::Better => (Paint::line(BETTER, 10), Some(9)),
        EdgeLook::Rejected => (Paint::line(REJECTED, 4), Some(8)),
        EdgeLook::Cycle => (Paint::line(WRONG, 18), None),
    }
}

fn weights(Diagram { graph, layout, edges, .. }: &Diagram) -> impl Iterator<Item = Badge> {
    edges.iter().enumerate().filter_map(|(edge, &look)| {
        let is_idle = matches!(look?, EdgeLook::Plain | EdgeLook::Rejected);
        Some(Badge {
            words: short_weight(graph, edge),
            font: Font { face: if is_idle { Face::Regular } else { Face::Bold }, size: 32 },
            frame: pill(layout.curves[edge].label, label_half_width(graph, edge), LABEL_RADIUS),
            fill: Colour::WHITE,
            rim: Paint::line(if is_idle { Colour::WHITE } else { line_of(look?).0.colour }, 3),
        })
    })
}

fn vertices(Diagram { graph, layout, vertices, .. }: &Diagram) -> impl Iterator<Item = Badge> {
    vertices.iter().enumerate().map(|(vertex, &look)| {
        let is_reached = look != Some(VertexLook::Unvisited);
        Badge {
            words: short_name(graph, vertex),
            font: Font { face: Face::Bold, size: 38 },
            frame: pill(layout.places[vertex], half_width(graph, vertex), VERTEX_RADIUS),
            fill: if is_reached { PRIMROSE } else { Colour::WHITE },
            rim: Paint::line(Colour::BLACK, if is_reached { 7 } else { 4 }),
        }
    })
}

fn pill(centre: Point, half_width: i32, radius: i32) -> Frame {
    Frame::centred(centre, point(2 * half_width, 2 * radius))
}
