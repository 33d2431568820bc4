//! A maze of any shape as a drawing: all of it, or one part for a close view.

use fixedbitset::FixedBitSet;

use super::end_marks::{CharacterSize, EndMarks};
use super::{Style, chain};
use crate::draw::{Colour, Drawing, Frame, Layer, Paint, Point, Stroke, point};
use crate::graph::Link;
use crate::maze::geometry::Beyond;
use crate::maze::shape::CELL;
use crate::maze::{Cell, Maze};

/// Large mazes are drawn this many cells at a time: a page can pause in between, and no
/// path outgrows what XML parsers accept.
const BATCH_CELLS: usize = 16_000;
const ROCK_COLOUR: Colour = Colour(0xc9c9c9);
/// Tells the inside of an outline from its holes, and prints as the palest grey that a printer
/// keeps.
const OUTLINE_COLOUR: Colour = Colour(0xf9e596);
const SOLUTION_COLOUR: Colour = Colour(0xd11a2a);
/// A hidden picture is filled with a colour that its walls show through.
const REVEALED_COLOUR: Colour = Colour(0xf59a23);
/// The distance between the points at which a frame is searched for cells. It is less than the
/// narrowest cell of any shape.
const SAMPLE_PITCH: usize = 45;

/// The colours of cells from the start outwards. All are light, so that black walls stand out on
/// them.
const DISTANCE_COLOURS: [Colour; 16] = [
    Colour(0xfffbd6),
    Colour(0xfff2a8),
    Colour(0xfee685),
    Colour(0xfed66f),
    Colour(0xfdc268),
    Colour(0xfcad6d),
    Colour(0xf9997a),
    Colour(0xf28b8e),
    Colour(0xe585a6),
    Colour(0xd286bd),
    Colour(0xba8bd0),
    Colour(0x9f92dc),
    Colour(0x829be0),
    Colour(0x66a3d9),
    Colour(0x52aac8),
    Colour(0x4aaeb0),
];

#[derive(Clone, Copy)]
pub(crate) struct Picture<'a> {
    maze: &'a Maze,
    style: Style,
    margin: i32,
    end_marks: EndMarks<'a>,
}

impl<'a> Picture<'a> {
    pub fn new(maze: &'a Maze, style: Style) -> Self {
        let extent = maze.geometry().bounds().extent;
        let margin = (extent.x.max(extent.y) / (40 * CELL)).max(1) * CELL;
        Self { maze, style, margin, end_marks: EndMarks::new(maze, style.marks, margin) }
    }

    pub fn with_characters(mut self, size: CharacterSize) -> Self {
        self.end_marks.size = size;
        self
    }

    /// The maze with its margin and its pictures.
    pub fn frame(&self) -> Frame {
        let pictures =
            self.end_marks.characters().into_iter().map(|(_, place)| place.grown(CELL / 4));
        let parts = pictures.chain([self.maze.geometry().bounds().grown(self.margin)]);
        Frame::around(parts.flat_map(|part| [part.corner, part.far_corner()]))
    }

    /// The size in pixels, at the style's scale.
    pub fn pixels(&self) -> Point {
        self.frame().extent.scaled(self.style.scale as f64 / f64::from(CELL))
    }

    pub fn drawing(self) -> Drawing<'a> {
        let spec = self.maze.spec();
        Drawing {
            title: format!(
                "Maze {}, {}, {}",
                spec.seed.printable(),
                self.maze.size(),
                spec.algorithm
            ),
            frame: self.frame(),
            pixels: self.pixels(),
            layers: Box::new(self.body().chain(self.overlays(false))),
        }
    }

    /// The grounds and the walls.
    pub fn body(self) -> impl Iterator<Item = Layer> {
        let count = self.maze.cell_count();
        let batches = (0..count).step_by(BATCH_CELLS);
        let batches = batches.map(move |first| (first..count.min(first + BATCH_CELLS)).collect());
        let grounds = batches.clone().flat_map(move |cells: Vec<Cell>| self.grounds(&cells));
        let walls = batches.flat_map(move |cells: Vec<Cell>| self.walls(&cells));
        grounds.chain(walls).filter(|layer| !layer.path.is_empty())
    }

    /// The solution, if it is shown, and the marks at its ends.
    /// From afar, a line that fits a huge maze's corridor could not be seen, so it is thickened.
    pub fn overlays(&self, is_close: bool) -> Vec<Layer> {
        let mut layers = Vec::new();
        if self.style.solution {
            let least_width = if is_close { 0 } else { self.margin / 8 };
            let is_hidden = self.maze.plan().stages().is_hidden;
            let colour = if is_hidden { REVEALED_COLOUR } else { SOLUTION_COLOUR };
            layers.push(self.solution(colour, least_width.max(CELL / 4)));
        }
        layers.extend(self.end_marks.layers());
        layers
    }

    /// The route as a line. In a hidden picture it is as wide as the walls allow, and so fills the
    /// figure.
    pub fn solution(&self, colour: Colour, usual_width: i32) -> Layer {
        let is_hidden = self.maze.plan().stages().is_hidden;
        let width = if is_hidden { CELL - self.wall_width() } else { usual_width };
        let path = self.maze.geometry().route_path(&self.maze.solution());
        Layer { name: "solution", paint: Paint::line(colour, width), path }
    }

    fn wall_width(&self) -> i32 {
        self.style.wall as i32 * CELL / 100
    }

    /// The most pixels a cell at which neither side is longer than `pixels`.
    pub fn largest_scale(&self, pixels: i32) -> usize {
        let extent = self.frame().extent;
        (pixels * CELL / extent.x.max(extent.y)).max(1) as usize
    }

    /// The drawing for a bitmap. Lines under a pixel wide would fade away, so they are widened,
    /// as far as the corridors allow.
    pub fn bitmap(self) -> Drawing<'a> {
        let drawing = self.drawing();
        let pixel = drawing.frame.extent.x / drawing.pixels.x;
        let least_width = pixel.min(CELL / 4);
        let layers = drawing.layers.map(move |mut layer| {
            layer.paint.stroke_width = layer.paint.stroke_width.max(least_width);
            layer
        });
        Drawing { layers: Box::new(layers), ..drawing }
    }

    /// The grounds and the walls within a frame.
    pub fn detail(&self, frame: Frame) -> Vec<Layer> {
        let cells = cells_around(self.maze, frame);
        let mut layers = self.grounds(&cells);
        layers.extend(self.walls(&cells));
        layers
    }

    /// A bitmap of only the grounds and the walls, at most `pixels` across.
    pub fn preview(maze: &'a Maze, style: Style, pixels: i32) -> Drawing<'a> {
        let style = style.with_solution(false);
        let scale = Self::new(maze, style).largest_scale(pixels);
        let bitmap = Self::new(maze, Style { scale, ..style }).bitmap();
        let layers = bitmap.layers.filter(|layer| layer.name != "marks");
        Drawing { layers: Box::new(layers), ..bitmap }
    }

    /// The colours under some cells, which are in ascending order.
    fn grounds(&self, cells: &[Cell]) -> Vec<Layer> {
        const ROCK: usize = DISTANCE_COLOURS.len();
        const OUTLINE: usize = ROCK + 1;
        let ground = |cell: Cell| match self.maze.distance(cell) {
            None => Some(ROCK),
            Some(steps) if self.style.distances => {
                Some(steps * ROCK / (self.maze.greatest_distance() + 1))
            }
            Some(_) => self.has_outline().then_some(OUTLINE),
        };
        let mut boundaries = vec![Vec::new(); OUTLINE + 1];
        for &cell in cells {
            let Some(index) = ground(cell) else { continue };
            let is_same = |to: Cell| ground(to) == Some(index) && cells.binary_search(&to).is_ok();
            self.maze.geometry().for_each_stroke(cell, |side, beyond| {
                if !matches!(beyond, Beyond::Neighbour(link) if is_same(link.to)) {
                    boundaries[index].push(side);
                }
            });
        }
        let colours = DISTANCE_COLOURS.into_iter().chain([ROCK_COLOUR, OUTLINE_COLOUR]);
        let layers = colours.zip(boundaries).map(|(colour, boundary)| Layer {
            name: "ground",
            paint: Paint::area(colour),
            path: chain::area(boundary),
        });
        layers.filter(|layer| !layer.path.is_empty()).collect()
    }

    /// The walls of some cells.
    ///
    /// A wall between two cells belongs to the lower-numbered. Solid rock has none inside it. An
    /// outline is drawn more boldly, so that it can be made out from afar.
    fn walls(&self, cells: &[Cell]) -> Vec<Layer> {
        let is_carved = |cell: Cell| self.maze.distance(cell).is_some();
        let mut usual = Vec::new();
        let mut bold = Vec::new();
        let mut seams = Vec::new();
        for &cell in cells {
            self.maze.geometry().for_each_stroke(cell, |side, beyond| match beyond {
                Beyond::Outside if self.end_marks.openings.contains(&Some(side)) => {}
                Beyond::Outside if self.has_outline() => bold.push(side),
                Beyond::Seam if side.to < side.from => {}
                Beyond::Seam => seams.push(side),
                Beyond::Neighbour(Link { edge, to }) if to < cell || self.maze.is_open(edge) => {}
                Beyond::Neighbour(Link { to, .. }) if !is_carved(cell) && !is_carved(to) => {}
                _ => usual.push(side),
            });
        }
        usual.extend(seams_that_part_cells(&seams, &usual));
        let width = self.wall_width();
        let mut layers = Vec::new();
        for (sides, width) in [(usual, width), (bold, width + CELL / 8)] {
            if !sides.is_empty() {
                let paint = Paint::line(Colour::BLACK, width);
                layers.push(Layer { name: "walls", paint, path: chain::walls(sides) });
            }
        }
        layers
    }

    fn has_outline(&self) -> bool {
        self.maze.plan().stages().cutting_outline().is_some()
    }
}

/// A seam that no wall and no other seam continues has a passage right round its end, and so would
/// be only a stray tick.
fn seams_that_part_cells(seams: &[Stroke], walls: &[Stroke]) -> Vec<Stroke> {
    if seams.is_empty() {
        return Vec::new();
    }
    let mut ends = foldhash::HashMap::<Point, usize>::default();
    for end in seams.iter().chain(walls).flat_map(|stroke| [stroke.from, stroke.to]) {
        *ends.entry(end).or_default() += 1;
    }
    seams.iter().copied().filter(|seam| ends[&seam.from] > 1 || ends[&seam.to] > 1).collect()
}

/// The cells in and just around a frame, in ascending order.
fn cells_around(maze: &Maze, Frame { corner, extent }: Frame) -> Vec<Cell> {
    let samples = |start: i32, length: i32| {
        (start - 2 * CELL..start + length + 2 * CELL).step_by(SAMPLE_PITCH)
    };
    let mut found = FixedBitSet::with_capacity(maze.cell_count());
    for y in samples(corner.y, extent.y) {
        for x in samples(corner.x, extent.x) {
            found.extend(maze.grid().cell_at(point(x, y)));
        }
    }
    found.ones().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::choice::Choice;
    use crate::maze::{Algorithm, Shape};
    use crate::testing::{prim_maze, spec};

    #[test]
    fn no_cell_in_a_frame_is_missed() {
        for &shape in Shape::ALL {
            let maze = spec(1, shape, 60, 40, Algorithm::Prim).grow();
            let frame = Frame { corner: point(1234, 1111), extent: point(3000, 2000) };
            let cells = cells_around(&maze, frame);
            let is_inside =
                |&cell: &Cell| (maze.grid().centre(cell) - frame.corner).is_within(frame.extent);
            assert!(
                (0..maze.cell_count()).filter(is_inside).all(|cell| cells.contains(&cell)),
                "{shape}"
            );
        }
    }

    #[test]
    fn a_small_bitmap_has_walls_a_pixel_wide_but_keeps_its_corridors() {
        let maze = prim_maze(1, 8, 8);
        let wall_widths = [1000, 50, 10].map(|pixels| {
            let layers: Vec<_> = Picture::preview(&maze, Style::default(), pixels).layers.collect();
            assert_eq!(layers.len(), 1);
            layers[0].paint.stroke_width
        });
        assert_eq!(wall_widths, [11, 20, 25]);
    }
}
