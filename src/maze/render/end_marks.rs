//! The start and the finish: arrows through the outer wall, a dot and a star, and their pictures.

use super::mark_art::Marks;
use crate::draw::{Bend, Colour, Frame, Layer, Paint, Path, Pen, Point, Stroke, point};
use crate::maze::shape::CELL;
use crate::maze::{Cell, Maze};

/// The square in which every picture is drawn, before it is moved to its place.
const ART: Frame = Frame { corner: point(0, 0), extent: point(100, 100) };

/// The start's and the finish's marks, laid out for one maze.
#[derive(Clone, Copy)]
pub(super) struct EndMarks<'a> {
    maze: &'a Maze,
    marks: Marks,
    margin: i32,
    pub openings: [Option<Stroke>; 2],
}

impl<'a> EndMarks<'a> {
    pub fn new(maze: &'a Maze, marks: Marks, margin: i32) -> Self {
        Self { maze, marks, margin, openings: maze.geometry().openings() }
    }

    fn ends(&self) -> [Cell; 2] {
        [self.maze.start(), self.maze.finish()]
    }

    /// Draws the marks. The arrows stand in the margin, so they stay visible beside a huge maze.
    pub fn layers(&self) -> Vec<Layer> {
        let mut pen = Pen::default();
        for (opening, (tail, tip)) in self.openings.into_iter().zip([(0.8, 0.15), (0.2, 0.85)]) {
            let Some(side) = opening else { continue };
            let outside = |share: f64| side.middle() + self.outwards(side).scaled(share);
            arrow(&mut pen, outside(tail), outside(tip));
        }
        for (end, mark) in [dot, star].into_iter().enumerate() {
            // An end that is not on the border has its picture in its cell.
            if self.openings[end].is_some() || self.marks == Marks::Plain {
                mark(&mut pen, self.maze.geometry().centre(self.ends()[end]));
            }
        }
        let layer = |paint, path| Layer { name: "marks", paint, path };
        let mut layers = vec![layer(Paint::area(Colour::BLACK), pen.finish())];
        for (art, place) in self.marks.art().into_iter().flatten().zip(self.places()) {
            let placed = |data| Path::of_art(data, |spot| ART.map_point(spot, place));
            let line = Paint::line(Colour::BLACK, place.extent.x / 28);
            layers.push(layer(line, placed(art.lines)));
            layers.push(layer(Paint { filled: true, ..line }, placed(art.solids)));
        }
        layers
    }

    /// Where the pictures go, if there are any.
    pub fn places(&self) -> Vec<Frame> {
        if self.marks == Marks::Plain {
            return Vec::new();
        }
        let mut places = Vec::new();
        for (cell, opening) in self.ends().into_iter().zip(self.openings) {
            let place = match opening {
                Some(side) => self.place_beside(side, places.first().copied()),
                None => self.place_within(cell),
            };
            places.push(place);
        }
        places
    }

    fn place_within(&self, cell: Cell) -> Frame {
        let geometry = self.maze.geometry();
        let centre = geometry.centre(cell);
        let mut clearance = f64::MAX;
        geometry.for_each_stroke(cell, |side, _| {
            clearance = clearance.min((side.middle() - centre).length())
        });
        Frame::centred(centre, point(1, 1).scaled(1.55 * clearance))
    }

    /// The nearest place beyond the arrow that is clear of the maze and of the other picture.
    fn place_beside(&self, side: Stroke, taken: Option<Frame>) -> Frame {
        let Point { x, y } = self.maze.geometry().bounds().extent;
        let size = ((f64::from(x) * f64::from(y)).sqrt() / 5.5).max(f64::from(2 * CELL));
        let ahead = self.outwards(side);
        let tip = side.middle() + ahead.scaled(0.9);
        let aside = point(ahead.y, -ahead.x);
        let headings = [ahead, ahead + aside, ahead - aside, aside, aside.scaled(-1.0)];
        let mut places = (4..).flat_map(|eighths| {
            headings.map(|heading| {
                let reach = f64::from(heading.x.abs().max(heading.y.abs()));
                let centre = tip + heading.scaled(size * f64::from(eighths) / 8.0 / reach);
                Frame::centred(centre, point(1, 1).scaled(size))
            })
        });
        let is_taken =
            |spot| self.maze.geometry().is_near(spot) || taken.is_some_and(|it| it.holds(spot));
        let is_free = |&place: &Frame| {
            let samples = (0..11 * 11).map(|index| point(index % 11 * 10, index / 11 * 10));
            !samples.map(|sample| ART.map_point(sample, place)).any(is_taken)
        };
        places.find(is_free).expect("there is room beyond the maze")
    }

    /// The vector that points straight out from a side, and is as long as the margin is wide.
    fn outwards(&self, side: Stroke) -> Point {
        let along = side.heading().scaled(f64::from(self.margin) / side.heading().length());
        point(along.y, -along.x)
    }
}

fn arrow(pen: &mut Pen, tail: Point, tip: Point) {
    let sideways = point(tail.y - tip.y, tip.x - tail.x);
    let outline = [
        (0.0, 0.1),
        (0.45, 0.1),
        (0.45, 0.36),
        (1.0, 0.0),
        (0.45, -0.36),
        (0.45, -0.1),
        (0.0, -0.1),
    ];
    pen.polygon(&outline.map(|(along, aside)| tail.towards(tip, along) + sideways.scaled(aside)));
}

fn dot(pen: &mut Pen, centre: Point) {
    let radius = CELL / 5;
    let from = centre - point(radius, 0);
    let to = centre + point(radius, 0);
    let bend = Bend::Arc { radius, clockwise: true };
    pen.stroke(Stroke { from, to, bend });
    pen.stroke(Stroke { from: to, to: from, bend });
}

fn star(pen: &mut Pen, centre: Point) {
    let right = [(0, -32), (8, -11), (30, -10), (13, 4), (19, 26), (0, 14)];
    let left = right[1..5].iter().rev().map(|&(x, y)| (-x, y));
    let corners: Vec<_> =
        right.into_iter().chain(left).map(|(x, y)| centre + point(x, y)).collect();
    pen.polygon(&corners);
}
