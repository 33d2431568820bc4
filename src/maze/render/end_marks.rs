//! The start and the finish: arrows through the outer wall, and a dot and a star or two characters.

use super::character::Character;
use super::marks::Marks;
use crate::draw::{Bend, Colour, Frame, Layer, Paint, Pen, Point, Stroke, point};
use crate::maze::shape::CELL;
use crate::maze::{Cell, Maze};

/// How large the characters are that stand outside the maze.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CharacterSize {
    Omitted,
    Small,
    /// This is large enough to colour in.
    Large,
}

/// The start's and the finish's marks, laid out for one maze.
#[derive(Clone, Copy)]
pub(super) struct EndMarks<'a> {
    maze: &'a Maze,
    marks: Marks,
    margin: i32,
    pub size: CharacterSize,
    pub openings: [Option<Stroke>; 2],
}

/// A point outside the maze for a character to stand beyond, and the way out from there.
#[derive(Clone, Copy)]
struct Threshold {
    tip: Point,
    ahead: Point,
}

impl<'a> EndMarks<'a> {
    pub fn new(maze: &'a Maze, marks: Marks, margin: i32) -> Self {
        let openings = maze.geometry().openings();
        Self { maze, marks, margin, size: CharacterSize::Small, openings }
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
        if self.marks == Marks::Plain {
            let [start, finish] = self.ends().map(|cell| self.maze.geometry().centre(cell));
            dot(&mut pen, start);
            star(&mut pen, finish);
        }
        let mut layers =
            vec![Layer { name: "marks", paint: Paint::area(Colour::BLACK), path: pen.finish() }];
        for (character, place) in self.characters() {
            layers.extend(character.to_colour_in(place));
        }
        layers
    }

    /// The characters, each with its place. One whose end is not on the border stands in its cell.
    pub fn characters(&self) -> Vec<(Character, Frame)> {
        let Some(pair) = self.marks.characters() else { return Vec::new() };
        let thresholds = [0, 1].map(|end| self.threshold(end));
        let mut placed = Vec::new();
        let mut taken = None;
        for (end, character) in pair.into_iter().enumerate() {
            if self.openings[end].is_none() {
                placed.push((character, self.place_within(self.ends()[end])));
            }
            if let Some(threshold) = thresholds[end] {
                let place = self.place_beyond(threshold, thresholds[1 - end], taken);
                placed.push((character, place));
                taken = Some(place);
            }
        }
        placed
    }

    fn threshold(&self, end: usize) -> Option<Threshold> {
        let side = self.openings[end].filter(|_| self.size != CharacterSize::Omitted)?;
        let ahead = self.outwards(side);
        Some(Threshold { tip: side.middle() + ahead.scaled(0.9), ahead })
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

    /// The best place that is clear of the maze and of the other character.
    fn place_beyond(
        &self,
        own: Threshold,
        other: Option<Threshold>,
        taken: Option<Frame>,
    ) -> Frame {
        let side = self.character_side();
        let Threshold { tip, ahead } = own;
        let aside = point(ahead.y, -ahead.x);
        let mut headings = vec![ahead, ahead + aside, ahead - aside, aside, aside.scaled(-1.0)];
        // Where the ends are close together, the characters stand back to back.
        if let Some(other) = other.filter(|other| (other.tip - tip).length() < side) {
            let away = if aside.dot(other.tip - tip) > 0.0 { aside.scaled(-1.0) } else { aside };
            headings = vec![ahead + away];
        }
        let mut nearest_first = (4..).flat_map(|eighths| {
            headings.iter().map(move |heading| {
                let reach = f64::from(heading.x.abs().max(heading.y.abs()));
                let centre = tip + heading.scaled(side * f64::from(eighths) / 8.0 / reach);
                Frame::centred(centre, point(1, 1).scaled(side))
            })
        });
        let is_free = |&place: &Frame| {
            !taken.is_some_and(|taken| taken.overlaps(place))
                && !self.maze.geometry().is_crowded_by(place)
        };
        let preferred =
            if headings.len() > 1 { self.places_above_or_below(own) } else { Vec::new() };
        let place = preferred.into_iter().find(is_free).or_else(|| nearest_first.find(is_free));
        place.expect("there is room beyond the maze")
    }

    /// A page is upright, so a large character beside a maze would shrink it. These places are above
    /// or below an arrow that points sideways, and as far in as they can be.
    fn places_above_or_below(&self, Threshold { tip, ahead }: Threshold) -> Vec<Frame> {
        if self.size != CharacterSize::Large || ahead.y.abs() > 2 * ahead.x.abs() {
            return Vec::new();
        }
        let side = self.character_side() as i32;
        let is_high = tip.y < self.maze.geometry().bounds().centre().y;
        let mut places = Vec::new();
        for inwards in [3, 2, 1, 0] {
            for downwards in if is_high { [-1, 1] } else { [1, -1] } {
                for further in 0..3 {
                    let x = -ahead.x.signum() * inwards * side / 8;
                    let y = downwards * (self.margin / 2 + (4 + further) * side / 8);
                    places.push(Frame::centred(tip + point(x, y), point(side, side)));
                }
            }
        }
        places
    }

    /// Beside a fine maze, a large character gives way so that the paths stay wide enough for a pencil.
    fn character_side(&self) -> f64 {
        let Point { x, y } = self.maze.geometry().bounds().extent;
        let maze_side = (f64::from(x) * f64::from(y)).sqrt();
        let small = (0.18 * maze_side).max(f64::from(2 * CELL));
        let large = (0.3 * maze_side).min(f64::from(5 * CELL));
        if self.size == CharacterSize::Large { large.max(small) } else { small }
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
