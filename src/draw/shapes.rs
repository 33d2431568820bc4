//! The few shapes that a graph's diagram needs on paper.

use super::{Frame, Path, Pen, Segment, point};

impl Path {
    /// A circle, stretched sideways to fill a frame.
    pub fn pill(frame: Frame) -> Self {
        let radius = frame.extent.x.min(frame.extent.y) / 2;
        let straight = point(frame.extent.x - 2 * radius, 2 * radius);
        let [a, b, c, d] = Frame::centred(frame.centre(), straight).corners();
        let arc = |to| Segment::Arc { to, radius, clockwise: true };
        Self(vec![Segment::Move(a), Segment::Line(b), arc(c), Segment::Line(d), arc(a)])
    }

    /// Redraws the path's cubic curves as dashes and gaps of about these lengths. Segments of any
    /// other kind are left out.
    pub fn dashed(&self, [dash, gap]: [i32; 2]) -> Self {
        let mut pen = Pen::default();
        for (from, segment) in self.segments() {
            let Segment::Curve { controls: [a, b], to } = segment else { continue };
            let length = (a - from).length() + (b - a).length() + (to - b).length();
            let along = |distance: i32| {
                let share = (f64::from(distance) / length).min(1.0);
                let [p, q, r] = [(from, a), (a, b), (b, to)].map(|(u, v)| u.towards(v, share));
                p.towards(q, share).towards(q.towards(r, share), share)
            };
            for start in (0..length as i32).step_by((dash + gap) as usize) {
                pen.line(along(start), along(start + dash));
            }
        }
        pen.finish()
    }
}
