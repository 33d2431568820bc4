//! A maze of any shape as a drawing.

use super::{Style, chain, marks};
use crate::draw::{Colour, Drawing, Frame, Layer, Paint, Point, Stroke, point};
use crate::maze::shape::CELL;
use crate::maze::{Cell, Maze};

/// Large mazes are drawn this many cells at a time: a page can breathe in between, and no
/// path outgrows what XML parsers accept.
const BATCH_CELLS: usize = 16_000;

/// From the start outwards. All are light, so that black walls stand out on them.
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
const ROCK_COLOUR: Colour = Colour(0xc9c9c9);
const SOLUTION_COLOUR: Colour = Colour(0xd11a2a);

#[derive(Clone, Copy)]
pub(crate) struct Picture<'a> {
    pub(super) maze: &'a Maze,
    style: Style,
    openings: [Option<Stroke>; 2],
}

impl<'a> Picture<'a> {
    pub fn new(maze: &'a Maze, style: Style) -> Self {
        Self { maze, style, openings: marks::openings(maze) }
    }

    fn margin(&self) -> i32 {
        let extent = self.maze.grid().extent();
        (extent.x.max(extent.y) / (40 * CELL)).max(1) * CELL
    }

    /// The maze with its margin.
    pub fn frame(&self) -> Frame {
        let margin = point(self.margin(), self.margin());
        Frame { corner: point(0, 0) - margin, extent: self.maze.grid().extent() + margin + margin }
    }

    /// The size in pixels, at the style's scale.
    pub fn pixels(&self) -> Point {
        self.frame().extent.scaled(self.style.scale as f64 / f64::from(CELL))
    }

    pub fn drawing(self) -> Drawing<'a> {
        let spec = self.maze.spec();
        Drawing {
            title: format!("Maze {}, {}, {}", spec.seed.printable(), spec.size, spec.algorithm),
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
        let walls = batches.map(move |cells: Vec<Cell>| self.walls(&cells));
        grounds.chain(walls).filter(|layer| !layer.path.is_empty())
    }

    /// The colours under some cells, which are in ascending order.
    pub(super) fn grounds(&self, cells: &[Cell]) -> Vec<Layer> {
        const ROCK: usize = DISTANCE_COLOURS.len();
        let ground = |cell: Cell| match self.maze.distance(cell) {
            None => Some(ROCK),
            Some(steps) => {
                self.style.distances.then(|| steps * ROCK / (self.maze.greatest_distance() + 1))
            }
        };
        let mut boundaries = vec![Vec::new(); ROCK + 1];
        for &cell in cells {
            let Some(index) = ground(cell) else { continue };
            let is_same = |to: Cell| ground(to) == Some(index) && cells.binary_search(&to).is_ok();
            for (side, across) in self.maze.grid().sides(cell) {
                if !across.is_some_and(|link| is_same(link.to)) {
                    boundaries[index].push(side);
                }
            }
        }
        let layers = boundaries.into_iter().enumerate().map(|(index, boundary)| {
            let colour = DISTANCE_COLOURS.get(index).copied().unwrap_or(ROCK_COLOUR);
            Layer { name: "ground", paint: Paint::area(colour), path: chain::area(boundary) }
        });
        layers.filter(|layer| !layer.path.is_empty()).collect()
    }

    pub(super) fn walls(&self, cells: &[Cell]) -> Layer {
        let path = chain::walls(self.wall_sides(cells));
        Layer { name: "walls", paint: Paint::line(Colour::BLACK, CELL / 9), path }
    }

    /// A wall between two cells belongs to the lower-numbered. Solid rock has none inside it.
    fn wall_sides(&self, cells: &[Cell]) -> Vec<Stroke> {
        let is_carved = |cell: Cell| self.maze.distance(cell).is_some();
        let mut walls = Vec::new();
        for &cell in cells {
            for (side, across) in self.maze.grid().sides(cell) {
                let is_wall = match across {
                    None => !self.openings.contains(&Some(side)),
                    Some(link) => {
                        cell < link.to
                            && !self.maze.is_open(link.edge)
                            && (is_carved(cell) || is_carved(link.to))
                    }
                };
                if is_wall {
                    walls.push(side);
                }
            }
        }
        walls
    }

    /// The solution, if it is shown, and the marks at its ends.
    /// From afar, a line that fits a huge maze's corridor could not be seen, so it is thickened.
    pub fn overlays(&self, is_close: bool) -> Vec<Layer> {
        let mut layers = Vec::new();
        if self.style.solution {
            let least_width = if is_close { 0 } else { self.margin() / 8 };
            let paint = Paint::line(SOLUTION_COLOUR, least_width.max(CELL / 4));
            let path = self.maze.route_path(&self.maze.solution());
            layers.push(Layer { name: "solution", paint, path });
        }
        let path = marks::marks(self.maze, self.margin());
        layers.push(Layer { name: "marks", paint: Paint::area(Colour::BLACK), path });
        layers
    }
}
