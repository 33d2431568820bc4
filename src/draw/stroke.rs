//! One straight line or arc.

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

    pub fn joining([from, to]: [Point; 2]) -> Self {
        Self::straight(from, to)
    }

    /// The vector from the stroke's start to its end.
    pub fn heading(self) -> Point {
        self.to - self.from
    }

    pub fn middle(self) -> Point {
        self.from.towards(self.to, 0.5)
    }

    /// The point of a straight stroke that is nearest to a spot.
    pub fn nearest_to(self, spot: Point) -> Point {
        let heading = self.heading();
        let along = (spot - self.from).dot(heading) / heading.dot(heading).max(1.0);
        self.from.towards(self.to, along.clamp(0.0, 1.0))
    }

    pub fn distance_to(self, spot: Point) -> f64 {
        let heading = self.heading();
        let offset = spot - self.from;
        match offset.dot(heading) {
            ..=0.0 => offset.length(),
            reach if reach >= heading.dot(heading) => (spot - self.to).length(),
            _ => heading.cross(offset).abs() / heading.length(),
        }
    }

    /// Whether two straight strokes cross. Touching is not crossing.
    pub fn crosses(self, other: Self) -> bool {
        let straddles = |line: Self, it: Self| {
            line.heading().cross(it.from - line.from) * line.heading().cross(it.to - line.from)
                < 0.0
        };
        straddles(self, other) && straddles(other, self)
    }

    pub fn reversed(self) -> Self {
        let bend = match self.bend {
            Bend::Straight => Bend::Straight,
            Bend::Arc { radius, clockwise } => Bend::Arc { radius, clockwise: !clockwise },
        };
        Self { from: self.to, to: self.from, bend }
    }

    /// Whether one stroke can stand for this and `next` together.
    pub(super) fn runs_into(self, next: Self) -> bool {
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
