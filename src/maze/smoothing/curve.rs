//! A figure's true outline: the point of it that is nearest to a corner, and what lies between two
//! such points.

use crate::draw::{Frame, Point, Stroke};
use crate::maze::shape::CELL;

/// A corner is not moved further than this.
const REACH: i32 = CELL;
/// One side of a cell may follow this much of the curve, which is enough for the tip of an ear.
const LONGEST_STRETCH: f64 = 4.5 * CELL as f64;

/// Closed lines with the figure on their right. A name, a picture or a painting has none.
pub(super) struct Curve {
    pieces: Vec<Piece>,
}

struct Piece {
    line: Stroke,
    /// Every corner that is within reach of the line is in this frame.
    surroundings: Frame,
    next: usize,
}

#[derive(Clone, Copy)]
pub(super) struct CurvePoint {
    pub place: Point,
    piece: usize,
}

impl Curve {
    /// The first ring is the outer one, and any others are holes. They may run either way round.
    pub fn of(rings: Vec<Vec<Point>>) -> Self {
        let mut pieces = Vec::new();
        for (number, mut ring) in rings.into_iter().enumerate() {
            ring.dedup();
            let is_clockwise =
                ring.windows(2).map(|pair| pair[0].cross(pair[1])).sum::<f64>() > 0.0;
            if is_clockwise != (number == 0) {
                ring.reverse();
            }
            let first = pieces.len();
            let count = ring.len() - 1;
            pieces.extend(ring.windows(2).enumerate().map(|(index, ends)| Piece {
                line: Stroke::straight(ends[0], ends[1]),
                surroundings: Frame::around(ends.iter().copied()).grown(REACH),
                next: first + (index + 1) % count,
            }));
        }
        Self { pieces }
    }

    /// The nearest point at which the curve runs roughly along `heading`. The far side of a thin
    /// part runs the other way, and so is never taken for the near side.
    pub fn nearest(&self, corner: Point, heading: Point) -> Option<CurvePoint> {
        let pieces = self.pieces.iter().enumerate();
        let alike = pieces.filter(|(_, it)| {
            it.surroundings.holds(corner) && it.line.heading().dot(heading) > 0.0
        });
        let points =
            alike.map(|(piece, it)| CurvePoint { place: it.line.nearest_to(corner), piece });
        let remoteness = |it: &CurvePoint| (it.place - corner).length() as i32;
        points.min_by_key(remoteness).filter(|it| remoteness(it) <= REACH)
    }

    /// The curve's own corners on the way from one point to another, if that way is short.
    pub fn between(&self, from: CurvePoint, to: CurvePoint) -> Option<Vec<Point>> {
        let mut corners = Vec::new();
        let mut here = from.place;
        let mut length = 0.0;
        let mut piece = from.piece;
        while piece != to.piece {
            let Piece { line, next, .. } = self.pieces[piece];
            length += (line.to - here).length();
            if length > LONGEST_STRETCH || next == from.piece {
                return None;
            }
            here = line.to;
            corners.push(here);
            piece = next;
        }
        Some(corners)
    }
}
