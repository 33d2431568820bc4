//! The few shapes that a graph's diagram needs on paper.

use super::{Frame, Path, Pen, Point, Segment, point};

impl Frame {
    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let near = self.corner;
        let far = self.far_corner();
        [near, point(far.x, near.y), far, point(near.x, far.y)]
    }
}

impl Path {
    /// A circle, stretched sideways to fill a frame.
    pub fn pill(frame: Frame) -> Self {
        let radius = frame.extent.x.min(frame.extent.y) / 2;
        let straight = point(frame.extent.x - 2 * radius, 2 * radius);
        let [a, b, c, d] = Frame::centred(frame.centre(), straight).corners();
        let arc = |to| Segment::Arc { to, radius, clockwise: true };
        Self(vec![Segment::Move(a), Segment::Line(b), arc(c), Segment::Line(d), arc(a)])
    }

    /// Its curves alone, as dashes and gaps of about this length.
    pub fn dashed(&self, dash: i32) -> Self {
        let mut pen = Pen::default();
        for (from, segment) in self.segments() {
            let Segment::Curve { controls: [a, b], to } = segment else { continue };
            let length = (a - from).length() + (b - a).length() + (to - b).length();
            let pieces = (length as i32 / dash).max(1);
            let along = |piece: i32| {
                let share = f64::from(piece) / f64::from(pieces);
                let [p, q, r] = [(from, a), (a, b), (b, to)].map(|(u, v)| u.towards(v, share));
                p.towards(q, share).towards(q.towards(r, share), share)
            };
            (0..pieces).step_by(2).for_each(|piece| pen.line(along(piece), along(piece + 1)));
        }
        pen.finish()
    }
}
