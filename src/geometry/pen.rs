//! Lines and arcs, and writing them as SVG path data.

use std::fmt::Write;

use super::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bend {
    Straight,
    Arc { radius: i32, clockwise: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    pub from: Point,
    pub to: Point,
    pub bend: Bend,
}

impl Stroke {
    pub fn straight(from: Point, to: Point) -> Self {
        Self { from, to, bend: Bend::Straight }
    }

    pub fn heading(self) -> Point {
        self.to - self.from
    }

    pub fn middle(self) -> Point {
        self.from.towards(self.to, 0.5)
    }

    pub fn reversed(self) -> Self {
        let bend = match self.bend {
            Bend::Straight => Bend::Straight,
            Bend::Arc { radius, clockwise } => Bend::Arc { radius, clockwise: !clockwise },
        };
        Self { from: self.to, to: self.from, bend }
    }

    /// Whether one stroke can stand for this and `next` together.
    fn runs_into(self, next: Self) -> bool {
        self.to == next.from
            && self.bend == next.bend
            && match self.bend {
                // Rounding leaves a slanted line's pieces slightly out of true.
                Bend::Straight => self.heading().alignment(next.heading()) > 0.9999,
                // Past a quarter turn, rounding the ends would visibly shift the arc's centre.
                Bend::Arc { radius, .. } => {
                    self.heading().dot(next.heading()) > 0.0
                        && (next.to - self.from).length() < 1.42 * f64::from(radius)
                }
            }
    }
}

/// Writes SVG path data, merging strokes that run into each other.
#[derive(Default)]
pub(crate) struct Pen {
    data: String,
    at: Option<Point>,
    unwritten: Option<Stroke>,
}

impl Pen {
    pub fn stroke(&mut self, stroke: Stroke) {
        match &mut self.unwritten {
            Some(last) if last.runs_into(stroke) => last.to = stroke.to,
            _ => {
                self.flush();
                self.unwritten = Some(stroke);
            }
        }
    }

    pub fn line(&mut self, from: Point, to: Point) {
        self.stroke(Stroke::straight(from, to));
    }

    pub fn polygon(&mut self, corners: &[Point]) {
        for (index, &corner) in corners.iter().enumerate() {
            self.line(corner, corners[(index + 1) % corners.len()]);
        }
    }

    pub fn finish(mut self) -> String {
        self.flush();
        self.data
    }

    fn flush(&mut self) {
        let Some(stroke) = self.unwritten.take() else { return };
        let data = &mut self.data;
        if self.at.replace(stroke.to) != Some(stroke.from) {
            _ = write!(data, "M{} {}", stroke.from.x, stroke.from.y);
        }
        _ = match (stroke.bend, stroke.heading()) {
            (Bend::Straight, Point { x, y: 0 }) => write!(data, "h{x}"),
            (Bend::Straight, Point { x: 0, y }) => write!(data, "v{y}"),
            (Bend::Straight, Point { x, y }) => write!(data, "l{x} {y}"),
            (Bend::Arc { radius, clockwise }, Point { x, y }) => {
                write!(data, "a{radius} {radius} 0 0 {} {x} {y}", i32::from(clockwise))
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::point;

    #[test]
    fn the_pen_merges_straight_runs_and_lifts_only_at_gaps() {
        let mut pen = Pen::default();
        pen.line(point(0, 0), point(5, 0));
        pen.line(point(5, 0), point(9, 0));
        pen.line(point(9, 0), point(9, 4));
        pen.line(point(1, 1), point(2, 3));
        assert_eq!(pen.finish(), "M0 0h9v4M1 1l1 2");
    }

    #[test]
    fn two_half_turns_stay_a_circle() {
        let bend = Bend::Arc { radius: 5, clockwise: true };
        let (a, b) = (point(0, 0), point(10, 0));
        let mut pen = Pen::default();
        pen.stroke(Stroke { from: a, to: b, bend });
        pen.stroke(Stroke { from: b, to: a, bend });
        assert_eq!(pen.finish(), "M0 0a5 5 0 0 1 10 0a5 5 0 0 1 -10 0");
    }

    #[test]
    fn arcs_merge_up_to_a_quarter_turn() {
        let bend = Bend::Arc { radius: 100, clockwise: true };
        let points = [point(100, 0), point(71, 71), point(0, 100), point(-71, 71)];
        let mut pen = Pen::default();
        points.windows(2).for_each(|p| pen.stroke(Stroke { from: p[0], to: p[1], bend }));
        assert_eq!(pen.finish(), "M100 0a100 100 0 0 1 -100 100a100 100 0 0 1 -71 -29");
    }
}
