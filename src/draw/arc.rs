//! An arc by its centre and angles, as a canvas takes it, or as curves.
//! It uses `libm`, so that a file has the same bytes on every platform.

use std::f64::consts::TAU;

use super::Point;

/// The widest angle that one cubic curve can imitate: a little over a quarter of a circle.
const LONGEST_CURVE: f64 = 0.27 * TAU;

/// Part of a circle. Its angles are in radians, clockwise from the right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Arc {
    pub centre: (f64, f64),
    pub radius: f64,
    pub start_angle: f64,
    pub end_angle: f64,
}

impl Arc {
    /// Finds the arc that joins two points. As in SVG, a radius too short to span them is
    /// lengthened.
    pub fn between(from: Point, to: Point, radius: i32, clockwise: bool) -> Self {
        let chord = to - from;
        let half_chord = chord.length() / 2.0;
        let radius = f64::from(radius).max(half_chord);

        // The centre is to the right of a clockwise arc's chord. This is how far, in chords.
        let depth = (radius.powi(2) - half_chord.powi(2)).sqrt() / chord.length();
        let rightwards = if clockwise { depth } else { -depth };
        let x = f64::from(from.x + to.x) / 2.0 - rightwards * f64::from(chord.y);
        let y = f64::from(from.y + to.y) / 2.0 + rightwards * f64::from(chord.x);

        let angle = |end: Point| libm::atan2(f64::from(end.y) - y, f64::from(end.x) - x);
        Self { centre: (x, y), radius, start_angle: angle(from), end_angle: angle(to) }
    }

    /// Approximates the arc with cubic curves, for writers that cannot draw arcs. Each curve is its
    /// two control points and its end.
    pub fn curves(self, clockwise: bool) -> impl Iterator<Item = [(f64, f64); 3]> {
        let direction = if clockwise { 1.0 } else { -1.0 };
        let whole = ((self.end_angle - self.start_angle) * direction).rem_euclid(TAU);
        let pieces = if whole > LONGEST_CURVE { 2 } else { 1 };
        let turn = direction * whole / f64::from(pieces);
        let handle = libm::tan(turn / 4.0) * 4.0 / 3.0;
        let along_tangent = move |angle: f64, length: f64| {
            let (sine, cosine) = libm::sincos(angle);
            let x = cosine - length * sine;
            let y = sine + length * cosine;
            (self.centre.0 + self.radius * x, self.centre.1 + self.radius * y)
        };
        (0..pieces).map(move |piece| {
            let from = self.start_angle + f64::from(piece) * turn;
            [
                along_tangent(from, handle),
                along_tangent(from + turn, -handle),
                along_tangent(from + turn, 0.0),
            ]
        })
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use super::*;
    use crate::draw::point;

    #[test]
    fn a_quarter_turn_has_its_centre_on_the_inside() {
        for (clockwise, (x, y)) in [(true, (0.0, 0.0)), (false, (100.0, 100.0))] {
            let arc = Arc::between(point(100, 0), point(0, 100), 100, clockwise);
            assert!((arc.centre.0 - x).hypot(arc.centre.1 - y) < 1e-9, "{arc:?}");
        }
    }

    #[test]
    fn a_radius_that_rounding_left_too_short_makes_a_half_turn() {
        assert_eq!(
            Arc::between(point(0, 0), point(0, 10), 4, true),
            Arc { centre: (0.0, 5.0), radius: 5.0, start_angle: -FRAC_PI_2, end_angle: FRAC_PI_2 }
        );
    }
}
