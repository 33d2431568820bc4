//! The shapes of a maze's cells once its outline is smoothed, and whether a line can pass through one.

use crate::draw::{Frame, Point, Stroke, point};
use crate::maze::shape::{Around, Grid};

/// A cell's centre keeps this share of its usual distance from the walls.
const LEAST_CLEARANCE: f64 = 0.54;
/// A gap keeps this share of its usual width.
const LEAST_GAP: f64 = 0.55;
/// The middle of a gap is at least this share of a usual side from any wall.
const LEAST_GAP_CLEARANCE: f64 = 0.23;

/// The measures of a cell of the grid.
#[derive(Clone, Copy)]
pub(super) struct UsualCell {
    pub side: f64,
    /// The distance from its centre to its walls.
    pub clearance: f64,
}

impl UsualCell {
    pub fn of(grid: &(dyn Grid + 'static)) -> Self {
        let (side, _) = grid.sides(0)[0];
        Self { side: side.heading().length(), clearance: side.distance_to(grid.centre(0)) }
    }
}

#[derive(Clone)]
pub(super) struct Smoothed {
    pub cells: Vec<SmoothCell>,
    pub openings: [Option<Stroke>; 2],
    pub bounds: Frame,
}

#[derive(Clone, Default)]
pub(super) struct SmoothCell {
    pub centre: Point,
    pub frame: Frame,
    corners: Around<Point>,
    /// The strokes round the cell, clockwise.
    pub rim: Vec<RimStroke>,
    /// The side that has a way in or out, and the stroke of it that is left open.
    opening: Option<(usize, Stroke)>,
}

#[derive(Clone, Copy)]
pub(super) struct RimStroke {
    pub stroke: Stroke,
    pub side: usize,
    /// Whether it joins one of the corners to an outer wall that passes that corner by.
    pub is_seam: bool,
}

impl SmoothCell {
    /// The cell has no rim until each of its sides is added, in order.
    pub fn with_corners(corners: Around<Point>) -> Self {
        let mut area = 0.0;
        let mut moment = (0.0, 0.0);
        for pair in corners[1..].windows(2) {
            let [a, b] = [pair[0] - corners[0], pair[1] - corners[0]];
            area += a.cross(b);
            moment.0 += a.cross(b) * f64::from(a.x + b.x) / 3.0;
            moment.1 += a.cross(b) * f64::from(a.y + b.y) / 3.0;
        }
        let area = f64::max(area, 1.0);
        let centre = corners[0] + Point::rounded(moment.0 / area, moment.1 / area);
        let frame = Frame::around(corners.iter().copied());
        Self { centre, frame, rim: Vec::with_capacity(corners.len()), corners, opening: None }
    }

    pub fn add_straight_side(&mut self, side: usize) {
        self.add_stroke(side, self.chord(side), false);
    }

    /// Adds a side that leads through some points. With a `gap_width`, it begins with a way in or
    /// out, so the tip of a long one is still drawn.
    pub fn add_outer_side(&mut self, side: usize, mut points: Vec<Point>, gap_width: Option<f64>) {
        points.dedup();
        if let Some(width) = gap_width {
            let from = points[0];
            let beyond = points.iter().position(|&it| (it - from).length() > 1.3 * width);
            match beyond {
                Some(index) => {
                    let crossed = Stroke::straight(points[index - 1], points[index]);
                    let steps =
                        (0..=8).map(|step| crossed.from.towards(crossed.to, f64::from(step) / 8.0));
                    let end = steps
                        .min_by_key(|&it| ((it - from).length() - width).abs() as i32)
                        .unwrap_or(crossed.to);
                    points.splice(1..index, [end]);
                }
                None => points = vec![from, points[points.len() - 1]],
            }
            self.opening = Some((side, Stroke::straight(from, points[1])));
        }
        self.frame = Frame::around(self.frame.corners().into_iter().chain(points.iter().copied()));
        let chord = self.chord(side);
        self.rim.reserve(points.len() + 1);
        self.add_stroke(side, Stroke::straight(chord.from, points[0]), true);
        for ends in points.windows(2) {
            self.add_stroke(side, Stroke::straight(ends[0], ends[1]), false);
        }
        self.add_stroke(side, Stroke::straight(points[points.len() - 1], chord.to), true);
    }

    fn add_stroke(&mut self, side: usize, stroke: Stroke, is_seam: bool) {
        if stroke.from != stroke.to {
            self.rim.push(RimStroke { stroke, side, is_seam });
        }
    }

    /// The straight line between a side's corners.
    fn chord(&self, side: usize) -> Stroke {
        Stroke::straight(self.corners[side], self.corners[(side + 1) % self.corners.len()])
    }

    fn strokes(&self) -> impl Iterator<Item = Stroke> {
        self.rim.iter().map(|it| it.stroke)
    }

    /// The stroke of an open side that a line passes through.
    pub fn gap_in(&self, side: usize) -> Stroke {
        match self.opening {
            Some((open, gap)) if open == side => gap,
            _ => self.chord(side),
        }
    }

    pub fn holds(&self, spot: Point) -> bool {
        // The ray is not quite level, so that it passes through no corner.
        let ray = Stroke::straight(spot, spot + point(10_007, 1));
        self.frame.holds(spot) && self.strokes().filter(|it| it.crosses(ray)).count() % 2 == 1
    }

    /// Whether a line from the centre passes through each gap with room to spare.
    pub fn is_roomy(&self, gaps: &[Stroke], usual: UsualCell) -> bool {
        let walls: Vec<_> = self.strokes().filter(|stroke| !gaps.contains(stroke)).collect();
        let is_clear =
            |spot: Point, least: f64| walls.iter().all(|wall| wall.distance_to(spot) >= least);
        let is_wide = |gap: &Stroke| {
            let way = Stroke::straight(self.centre, gap.middle());
            gap.heading().length() >= LEAST_GAP * usual.side
                && gap.heading().cross(self.centre - gap.from) > 0.0
                && is_clear(gap.middle(), LEAST_GAP_CLEARANCE * usual.side)
                && !walls.iter().any(|wall| wall.crosses(way))
        };
        // Another cell's wall may end at a corner that is between two gaps.
        let is_corner_clear =
            |&corner: &Point| (corner - self.centre).length() >= LEAST_CLEARANCE * usual.clearance;
        let is_tangled = |(index, stroke)| self.strokes().take(index).any(|it| it.crosses(stroke));
        self.holds(self.centre)
            && is_clear(self.centre, LEAST_CLEARANCE * usual.clearance)
            && self.corners.iter().all(is_corner_clear)
            && gaps.iter().all(is_wide)
            && !self.strokes().enumerate().any(is_tangled)
    }

    pub fn crosses(&self, other: &Self) -> bool {
        self.frame.overlaps(other.frame)
            && self.strokes().any(|stroke| other.strokes().any(|it| it.crosses(stroke)))
    }
}
