//! The few shapes that paper needs besides its mazes.

use super::{Frame, Path, Pen, Segment, point};

impl Path {
    /// A rectangle whose corners are quarters of a circle.
    pub fn rounded(frame: Frame, radius: i32) -> Self {
        let [a, b, c, d] = frame.corners();
        let across = point(radius, 0);
        let down = point(0, radius);
        let sides = [
            (b - across, b + down),
            (c - down, c - across),
            (d + across, d - down),
            (a + down, a + across),
        ];
        let mut segments = vec![Segment::Move(a + across)];
        for (side_end, to) in sides {
            segments.push(Segment::Line(side_end));
            if radius > 0 {
                segments.push(Segment::Arc { to, radius, clockwise: true });
            }
        }
        Self(segments)
    }

    /// A circle, stretched to fill a frame.
    pub fn pill(frame: Frame) -> Self {
        Self::rounded(frame, frame.extent.x.min(frame.extent.y) / 2)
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
