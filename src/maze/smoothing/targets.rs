//! Where each corner and each side of the border would go, if nothing were in the way.

use super::curve::{Curve, CurvePoint};
use super::mesh::{Mesh, SharedCorner};
use crate::draw::{Point, point};

/// Each pass pulls a corner of the staircase this far towards the middle of its neighbours. The
/// pass that pushes keeps small shapes from shrinking.
const ROUNDING_PULLS: [f64; 3] = [0.5, -0.45, 0.4];
/// The inner corners feel the border from this many cells away. Deeper walls stay straight.
const SETTLING_PASSES: usize = 3;

pub(super) struct Targets {
    /// The target of each of the mesh's corners.
    pub corners: Vec<Point>,
    /// Where each side of the border begins. That is at its corner, unless several begin there.
    pub border: Vec<Point>,
    /// The bends of each side of the border.
    pub bends: Vec<Vec<WallBend>>,
}

/// A point of a curved side, measured from the straight line between its ends.
pub(super) struct WallBend {
    pub along: f64,
    pub offset: Point,
}

impl Targets {
    pub fn of(mesh: &Mesh, curve: &Curve) -> Self {
        let on_curve: Vec<_> =
            (0..mesh.border.len()).map(|side| nearest_on(curve, mesh, side)).collect();
        let mut border = rounded_staircase(mesh);
        for (target, found) in border.iter_mut().zip(&on_curve) {
            if let Some(found) = found {
                *target = found.place;
            }
        }
        let bends_of = |side: usize| {
            let next = mesh.border[side].next;
            let ends = [border[side], border[next]];
            match on_curve[side].zip(on_curve[next]) {
                Some((from, to)) => {
                    bends_through(ends, &curve.between(from, to).unwrap_or_default())
                }
                None => round_bends([
                    border[mesh.border[side].previous],
                    ends[0],
                    ends[1],
                    border[mesh.border[next].next],
                ]),
            }
        };
        let bends = (0..mesh.border.len()).map(bends_of).collect();
        Self { corners: settled_corners(mesh, &border), border, bends }
    }
}

fn nearest_on(curve: &Curve, mesh: &Mesh, side: usize) -> Option<CurvePoint> {
    let leaving = &mesh.border[side];
    curve.nearest(mesh.start_of(side), mesh.border[leaving.previous].heading + leaving.heading)
}

fn rounded_staircase(mesh: &Mesh) -> Vec<Point> {
    let mut places: Vec<_> = (0..mesh.border.len()).map(|side| mesh.start_of(side)).collect();
    for pull in ROUNDING_PULLS {
        let middles =
            mesh.border.iter().map(|side| places[side.previous].towards(places[side.next], 0.5));
        places =
            places.iter().zip(middles).map(|(place, middle)| place.towards(middle, pull)).collect();
    }
    places
}

fn bends_through([from, to]: [Point; 2], points: &[Point]) -> Vec<WallBend> {
    let path = [&[from], points, &[to]].concat();
    let lengths: Vec<_> = path.windows(2).map(|pair| (pair[1] - pair[0]).length()).collect();
    let whole = lengths.iter().sum::<f64>().max(1.0);
    let mut along = 0.0;
    let bend = |(&point, length): (&Point, &f64)| {
        along += length / whole;
        WallBend { along, offset: point - from.towards(to, along) }
    };
    points.iter().zip(&lengths).map(bend).collect()
}

/// The bends of a Catmull-Rom curve between the middle two of four points.
fn round_bends([before, from, to, after]: [Point; 4]) -> Vec<WallBend> {
    let chord = to - from;
    let [leaving, arriving] = [to - before, after - from].map(|span| span.scaled(0.5) - chord);
    let bend = |along: f64| {
        let rest = 1.0 - along;
        WallBend {
            along,
            offset: leaving.scaled(along * rest * rest) - arriving.scaled(along * along * rest),
        }
    };
    let bends = [1.0 / 3.0, 2.0 / 3.0].map(bend);
    bends.into_iter().filter(|bend| bend.offset != point(0, 0)).collect()
}

/// The corners on the border go to their targets, and each other moves as its neighbours do.
fn settled_corners(mesh: &Mesh, border: &[Point]) -> Vec<Point> {
    let on_border =
        |corner: &SharedCorner| mean(corner.border.iter().map(|&side| border[side] - corner.place));
    let mut shifts: Vec<_> = mesh.corners.iter().map(on_border).collect();
    for _ in 0..SETTLING_PASSES {
        let mut totals = vec![point(0, 0); shifts.len()];
        for sides in &mesh.cells {
            for (index, side) in sides.iter().enumerate() {
                let next = sides[(index + 1) % sides.len()].corner;
                totals[side.corner] = totals[side.corner] + shifts[next];
            }
        }
        for ((shift, total), corner) in shifts.iter_mut().zip(totals).zip(&mesh.corners) {
            if corner.border.is_empty() {
                *shift = total.scaled(1.0 / corner.cells.len() as f64);
            }
        }
    }
    mesh.corners.iter().zip(shifts).map(|(corner, shift)| corner.place + shift).collect()
}

/// The mean of no points is the origin.
fn mean(points: impl ExactSizeIterator<Item = Point>) -> Point {
    let count = points.len().max(1);
    points.fold(point(0, 0), |sum, it| sum + it).scaled(1.0 / count as f64)
}
