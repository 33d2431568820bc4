//! A lesson's figure in ink, on a sheet or as a file of its own. It looks as `styles/diagram.css`
//! has it on the screen, in the light theme.

use crate::draw::{Colour, Frame, Layer, Paint, Path, Pen, Point, point};
use crate::graph::diagram::{Diagram, DiagramInk, EdgeLine, EdgeLook, VertexLook};
use crate::graph::layout::{
    LABEL_RADIUS, VERTEX_RADIUS, half_width, label_half_width, short_name, short_weight,
};
use crate::lesson::{DistanceCell, DistanceTable, Figure, Scatter};
use crate::print::font::{Font, POINT};
use crate::print::sheet::{Align, Artwork, Sheet, THINNEST_LINE};

/// A figure that is saved as a file fits in this, which is about the size of a slide.
const FILE_EXTENT: Point = point(720 * POINT, 540 * POINT);
const FILE_MARGIN: i32 = 10 * POINT;
/// A small graph is not blown up to fill its room.
const LARGEST_SCALE: f64 = 0.9 * POINT as f64;
const LARGEST_CELL: Point = point(56 * POINT, 34 * POINT);
const WIDEST_NAMES: i32 = 105 * POINT;
const NAME_FONT: Font = Font::regular(10);

const NEWEST: Colour = DiagramInk::Trail.on_paper();
const CANDIDATE: Colour = DiagramInk::Note.on_paper();
const WRONG: Colour = DiagramInk::Bad.on_paper();
const BETTER: Colour = DiagramInk::Good.on_paper();
const PRIMROSE: Colour = Colour(0xf8dc55);
const CANDIDATE_WASH: Colour = Colour(0xdcebff);
const RULES: Colour = Colour(0x666666);

/// A figure alone, to be saved as a file.
pub(crate) fn figure_sheet(figure: &Figure) -> Sheet {
    let whole = Frame { corner: point(FILE_MARGIN, FILE_MARGIN), extent: FILE_EXTENT };
    let extent = match figure {
        Figure::Graph(diagram, _) => whole.fitting(diagram.frame().extent).extent,
        Figure::Dots(scatter) => whole.fitting(scatter.extent).extent,
        Figure::Table(table) => TableCells::of(table, whole).frame.extent,
    };
    let place = Frame { extent, ..whole };
    let mut sheet = Sheet::blank(place.grown(FILE_MARGIN).extent);
    draw(&mut sheet, figure, place);
    sheet
}

pub(super) fn draw(sheet: &mut Sheet, figure: &Figure, room: Frame) {
    match figure {
        Figure::Graph(diagram, walls) => draw_graph(sheet, diagram, walls.as_ref(), room),
        Figure::Table(table) => draw_table(sheet, table, room),
        Figure::Dots(scatter) => sheet.artworks.push(dots(scatter.clone(), room)),
    }
}

fn draw_graph(sheet: &mut Sheet, diagram: &Diagram, walls: Option<&Path>, room: Frame) {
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
        let Some(EdgeLine { ink, width, dashes }) = look.map(EdgeLook::line) else { continue };
        let mut paint = Paint::line(ink.on_paper(), width);
        if walls.is_some() {
            paint.colour = NEWEST;
        }
        let path = dashes.map_or_else(|| curve.path.clone(), |dashes| curve.path.dashed(dashes));
        layers.push(Layer { name: "edge", paint, path });
    }
    let badges = weight_badges(diagram).chain(vertex_badges(diagram));
    for Badge { words, font, frame: badge, fill, rim } in badges {
        layers.push(Layer { name: "badge", paint: Paint::area(fill), path: Path::pill(badge) });
        layers.push(Layer { name: "rim", paint: rim, path: Path::pill(badge) });
        let inside = (badge.extent - point(8, 0)).scaled(scale);
        let cell = Frame::centred(frame.map_point(badge.centre(), place), inside);
        let size = (f64::from(font.size) * scale) as i32;
        sheet.write_in_cell(cell, &words, font.sized(size), Align::Centre);
    }
    sheet.artworks.push(Artwork { layers, frame, place });
}

/// Words on a pill, in the drawing's units.
struct Badge {
    words: String,
    font: Font,
    frame: Frame,
    fill: Colour,
    rim: Paint,
}

fn weight_badges(diagram: &Diagram) -> impl Iterator<Item = Badge> {
    let Diagram { graph, layout, edges, .. } = diagram;
    edges.iter().enumerate().filter_map(|(edge, &look)| {
        let is_idle = matches!(look?, EdgeLook::Plain | EdgeLook::Rejected);
        Some(Badge {
            words: short_weight(graph, edge),
            font: if is_idle { Font::regular(0) } else { Font::bold(0) }.sized(32),
            frame: pill(layout.curves[edge].label, label_half_width(graph, edge), LABEL_RADIUS),
            fill: Colour::WHITE,
            rim: Paint::line(if is_idle { Colour::WHITE } else { look?.line().ink.on_paper() }, 3),
        })
    })
}

fn vertex_badges(diagram: &Diagram) -> impl Iterator<Item = Badge> {
    let Diagram { graph, layout, vertices, .. } = diagram;
    vertices.iter().enumerate().map(|(vertex, &look)| {
        let is_reached = look != Some(VertexLook::Unvisited);
        Badge {
            words: short_name(graph, vertex),
            font: Font::bold(0).sized(38),
            frame: pill(layout.places[vertex], half_width(graph, vertex), VERTEX_RADIUS),
            fill: if is_reached { PRIMROSE } else { Colour::WHITE },
            rim: Paint::line(Colour::BLACK, if is_reached { 7 } else { 4 }),
        }
    })
}

fn pill(centre: Point, half_width: i32, radius: i32) -> Frame {
    Frame::centred(centre, point(2 * half_width, 2 * radius))
}

fn draw_table(sheet: &mut Sheet, table: &DistanceTable, room: Frame) {
    let grid = TableCells::of(table, room);
    let size = (grid.pitch.y * 11 / 20).min(grid.pitch.x * 12 / 10 / table.widest_cell() as i32);
    let regular = Font::regular(0).sized(size);
    let bold = Font::bold(0).sized(size);
    let mut layers = Vec::new();
    let mut rules = Pen::default();
    let mut strikes = Pen::default();
    for (index, row) in table.rows.iter().enumerate() {
        let head = grid.cell(index + 2, 0);
        let top = grid.cell(1, index + 1);
        for cell in [head, top] {
            rules.polygon(&cell.corners());
            sheet.write_in_cell(cell.grown(-POINT), &row.tag, bold, Align::Centre);
        }
        if row.name != row.tag {
            let extent = point(grid.names_width - 4 * POINT, grid.pitch.y);
            let cell = Frame { corner: point(grid.frame.corner.x, head.corner.y), extent };
            sheet.write_in_cell(cell, &row.name, NAME_FONT, Align::Right);
        }
        if let Some(number) = row.number {
            sheet.write_in_cell(grid.cell(0, index + 1), &number.to_string(), bold, Align::Centre);
        }
        for (column, entry) in (1..).zip(&row.entries) {
            let cell = grid.cell(index + 2, column);
            rules.polygon(&cell.corners());
            let words = entry.as_ref().map_or("–", |entry| &entry.weight);
            sheet.write_in_cell(cell.grown(-POINT), words, regular, Align::Centre);
            let mark = entry.as_ref().and_then(|entry| mark_of(entry, cell));
            if row.number.is_some() && mark.is_none() {
                let half = point(cell.extent.x / 2, 0);
                strikes.line(cell.centre() - half, cell.centre() + half);
            }
            layers.extend(mark);
        }
    }
    for (name, colour, pen) in [("table", RULES, rules), ("strikes", WRONG, strikes)] {
        layers.push(Layer { name, paint: Paint::line(colour, THINNEST_LINE), path: pen.finish() });
    }
    sheet.artworks.push(Artwork::in_place(layers, grid.frame.grown(POINT)));
}

/// Where a distance table's cells are. Row 0 is for the columns' numbers, and row 1 for their
/// headings. Column 0 is for the rows' tags.
struct TableCells {
    frame: Frame,
    names_width: i32,
    pitch: Point,
}

impl TableCells {
    fn of(table: &DistanceTable, room: Frame) -> Self {
        let long_names = table.rows.iter().filter(|row| row.name != row.tag);
        let names_width = long_names.map(|row| NAME_FONT.width(&row.name) + 6 * POINT).max();
        let names_width = names_width.unwrap_or(0).min(WIDEST_NAMES);
        let columns = table.rows.len() as i32 + 1;
        let rows = table.rows.len() as i32 + 2;
        let pitch = point(
            ((room.extent.x - names_width) / columns).min(LARGEST_CELL.x),
            (room.extent.y / rows).min(LARGEST_CELL.y),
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

/// A ring round an entry, or a wash behind it.
fn mark_of(entry: &DistanceCell, cell: Frame) -> Option<Layer> {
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

fn dots(Scatter { extent, dots, tree, newest }: Scatter, room: Frame) -> Artwork {
    let thin = extent.x.max(extent.y) / 500;
    let layers = vec![
        Layer { name: "tree", paint: Paint::line(Colour::BLACK, thin), path: tree },
        Layer { name: "dots", paint: Paint::line(CANDIDATE, 2 * thin), path: dots },
        Layer { name: "newest", paint: Paint::line(NEWEST, 4 * thin), path: newest },
    ];
    Artwork { layers, frame: Frame { corner: point(0, 0), extent }, place: room.fitting(extent) }
}
