//! Building a path from strokes.

use super::{Bend, Path, Point, Segment, Stroke};

/// Merges strokes that run into each other, and lifts only at gaps.
#[derive(Default)]
pub(crate) struct Pen {
    segments: Vec<Segment>,
    /// Where the last of the segments ends.
    at: Option<Point>,
    /// The latest stroke, which is held back in case the next one continues it.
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

    pub fn finish(mut self) -> Path {
        self.flush();
        Path(self.segments)
    }

    fn flush(&mut self) {
        let Some(Stroke { from, to, bend }) = self.unwritten.take() else { return };
        if self.at != Some(from) {
            self.segments.push(Segment::Move(from));
        }
        self.segments.push(match bend {
            Bend::Straight => Segment::Line(to),
            Bend::Arc { radius, clockwise } => Segment::Arc { to, radius, clockwise },
        });
        self.at = Some(to);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::point;

    #[test]
    fn the_pen_merges_straight_runs_and_lifts_only_at_gaps() {
        let mut pen = Pen::default();
        pen.line(point(0, 0), point(5, 0));
        pen.line(point(5, 0), point(9, 0));
        pen.line(point(9, 0), point(9, 4));
        pen.line(point(1, 1), point(2, 3));
        assert_eq!(pen.finish().to_string(), "M0 0h9v4M1 1l1 2");
    }

    #[test]
    fn two_half_turns_stay_a_circle() {
        let bend = Bend::Arc { radius: 5, clockwise: true };
        let a = point(0, 0);
        let b = point(10, 0);
        let mut pen = Pen::default();
        pen.stroke(Stroke { from: a, to: b, bend });
        pen.stroke(Stroke { from: b, to: a, bend });
        assert_eq!(pen.finish().to_string(), "M0 0a5 5 0 0 1 10 0a5 5 0 0 1 -10 0");
    }

    #[test]
    fn arcs_merge_up_to_a_quarter_turn() {
        let bend = Bend::Arc { radius: 100, clockwise: true };
        let points = [point(100, 0), point(71, 71), point(0, 100), point(-71, 71)];
        let mut pen = Pen::default();
        for pair in points.windows(2) {
            pen.stroke(Stroke { from: pair[0], to: pair[1], bend });
        }
        assert_eq!(pen.finish().to_string(), "M100 0a100 100 0 0 1 -100 100a100 100 0 0 1 -71 -29");
    }
}
