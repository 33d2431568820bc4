//! A maze of any shape as layers of path data, which SVG and canvas can both paint.

use super::{Frame, Style, chain, marks};
use crate::geometry::{Bend, Pen, Stroke, point};
use crate::maze::shape::CELL;
use crate::maze::{Cell, Maze};

/// Large mazes are drawn this many cells at a time: a page can breathe in between, and no
/// path outgrows what XML parsers accept.
const BATCH_CELLS: usize = 16_000;

/// From the start outwards. All are light, so that black walls stand out on them.
const DISTANCE_COLOURS: [&str; 16] = [
    "#fffbd6", "#fff2a8", "#fee685", "#fed66f", "#fdc268", "#fcad6d", "#f9997a", "#f28b8e",
    "#e585a6", "#d286bd", "#ba8bd0", "#9f92dc", "#829be0", "#66a3d9", "#52aac8", "#4aaeb0",
];
const ROCK_COLOUR: &str = "#c9c9c9";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    pub colour: &'static str,
    pub filled: bool,
    pub stroke_width: i32,
}

impl Paint {
    pub fn fill(self) -> &'static str {
        if self.filled { self.colour } else { "none" }
    }

    const fn line(colour: &'static str, stroke_width: i32) -> Self {
        Self { colour, filled: false, stroke_width }
    }

    /// The thin outline hides seams between neighbouring areas.
    const fn area(colour: &'static str) -> Self {
        Self { colour, filled: true, stroke_width: 4 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layer {
    pub name: &'static str,
    pub paint: Paint,
    pub path: String,
}

pub(crate) struct Drawing<'a> {
    pub(super) maze: &'a Maze,
    pub(super) style: Style,
    openings: [Option<Stroke>; 2],
    farthest: usize,
}

impl<'a> Drawing<'a> {
    pub fn new(maze: &'a Maze, style: Style) -> Self {
        Self { maze, style, openings: marks::openings(maze), farthest: maze.greatest_distance() }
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

    /// Every layer from the bottom up, each worked out only when it is asked for.
    pub fn layers(&self) -> impl Iterator<Item = Layer> {
        self.body().chain(self.overlays(false))
    }

    /// The grounds and the walls.
    pub fn body(&self) -> impl Iterator<Item = Layer> {
        let count = self.maze.cell_count();
        let batches = (0..count).step_by(BATCH_CELLS);
        let batches = batches.map(move |first| (first..count.min(first + BATCH_CELLS)).collect());
        let grounds = batches.clone().flat_map(|cells: Vec<Cell>| self.grounds(&cells));
        let walls = batches.map(|cells: Vec<Cell>| self.walls(&cells));
        grounds.chain(walls).filter(|layer| !layer.path.is_empty())
    }

    /// The grounds and the walls within a frame.
    pub fn detail(&self, frame: Frame) -> Vec<Layer> {
        let cells = frame.cells(self.maze);
        let mut layers = self.grounds(&cells);
        layers.push(self.walls(&cells));
        layers
    }

    /// The colours under some cells, which are in ascending order.
    fn grounds(&self, cells: &[Cell]) -> Vec<Layer> {
        const ROCK: usize = DISTANCE_COLOURS.len();
        let ground = |cell: Cell| match self.maze.distance(cell) {
            None => Some(ROCK),
            Some(steps) => self.style.distances.then(|| steps * ROCK / (self.farthest + 1)),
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
            let colour = DISTANCE_COLOURS.get(index).unwrap_or(&ROCK_COLOUR);
            Layer { name: "ground", paint: Paint::area(colour), path: chain::area(boundary) }
        });
        layers.filter(|layer| !layer.path.is_empty()).collect()
    }

    fn walls(&self, cells: &[Cell]) -> Layer {
        let path = chain::walls(self.wall_sides(cells));
        Layer { name: "walls", paint: Paint::line("#000", CELL / 9), path }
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
            let paint = Paint::line(
                "#d11a2a",
                (CELL / 4).max(if is_close { 0 } else { self.margin() / 8 }),
            );
            let path = self.maze.route_path(&self.maze.solution());
            layers.push(Layer { name: "solution", paint, path });
        }
        let path = marks::marks(self.maze, self.margin());
        layers.push(Layer { name: "marks", paint: Paint::area("#000"), path });
        layers
    }
}

impl Maze {
    /// Path data for a line through the centres of neighbouring cells.
    pub(crate) fn route_path(&self, cells: &[Cell]) -> String {
        let (grid, mut pen) = (self.grid(), Pen::default());
        for step in cells.windows(2) {
            let (from, to) = (grid.centre(step[0]), grid.centre(step[1]));
            // Cells on either side of a curved wall are often not in line, so aim for its gap.
            let mut sides = grid.sides(step[0]).into_iter();
            match sides.find(|(side, across)| {
                side.bend != Bend::Straight && across.is_some_and(|link| link.to == step[1])
            }) {
                Some((gap, _)) => {
                    pen.line(from, gap.middle());
                    pen.line(gap.middle(), to);
                }
                None => pen.stroke(grid.stroke(from, to)),
            }
        }
        pen.finish()
    }
}
