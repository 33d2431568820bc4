//! Fitting a built-in outline to a grid. Links depend on it, so it is all in whole numbers.

use super::figures::Figure;
use super::mask::Mask;
use super::stencil::Stencil;
use crate::draw::{Frame, Path, Point, Segment, point};
use crate::maze::Size;
use crate::{ErrorKind, Invalid};

const SHORTEST_SIDE: usize = 8;
/// A curve becomes this many straight lines.
const CURVE_STEPS: i32 = 16;
/// In these units a point on a curve is a whole number.
const FINE: i32 = CURVE_STEPS.pow(3);

impl Figure {
    pub(super) fn check(size: Size) -> Result<(), Invalid> {
        Stencil::check_shape(size.shape())?;
        if size.width().min(size.height()) < SHORTEST_SIDE {
            let why = format!(
                "An outline needs at least {SHORTEST_SIDE} cells each way, and this is {size}."
            );
            return Err(ErrorKind::OutOfRange.because(why));
        }
        Ok(())
    }

    /// The size must have been checked.
    pub fn mask(self, size: Size) -> Mask {
        let (mask, _) = Mask::mended(self.stencil(size)).expect("a figure has cells at every size");
        mask
    }

    /// The cells whose centres are inside, with the figure as large as fits and in the middle.
    fn stencil(self, size: Size) -> Stencil {
        let grid = size.grid();
        let sides = fitted(self.sides(), grid.extent());
        // Measuring from the middle keeps a symmetrical figure so, in spite of rounding.
        let middle = point(grid.extent().x / 2, grid.extent().y / 2);
        let mut stencil = Stencil::blank(size);
        // A row of triangles has its centres on two lines.
        for first in (0..size.height()).flat_map(|row| [0, 1].map(|x| row * size.width() + x)) {
            let crossings = crossings(&sides, grid.centre(first).y - middle.y);
            for cell in (first..(first + 1).next_multiple_of(size.width())).step_by(2) {
                let x = grid.centre(cell).x - middle.x;
                stencil
                    .cells
                    .set(cell, crossings.chunks(2).any(|span| (span[0]..=span[1]).contains(&x)));
            }
        }
        stencil
    }

    fn sides(self) -> Vec<[Point; 2]> {
        let mut sides = Vec::new();
        for (from, segment) in Path::of_art(self.art(), |corner| corner).segments() {
            match segment {
                Segment::Move(_) => {}
                Segment::Curve { controls: [a, b], to } => {
                    let along = |step| on_curve([from, a, b, to], step);
                    sides.extend((0..CURVE_STEPS).map(|step| [along(step), along(step + 1)]));
                }
                line => sides.push([from, line.end()].map(|end| point(end.x * FINE, end.y * FINE))),
            }
        }
        sides
    }
}

fn on_curve(points: [Point; 4], step: i32) -> Point {
    let rest = CURVE_STEPS - step;
    let weights = [rest.pow(3), 3 * rest * rest * step, 3 * rest * step * step, step.pow(3)];
    let weighted = points.into_iter().zip(weights);
    weighted.fold(point(0, 0), |sum, (it, weight)| sum + point(it.x * weight, it.y * weight))
}

/// Scaled to fit an extent, about their own middle.
fn fitted(sides: Vec<[Point; 2]>, room: Point) -> Vec<[Point; 2]> {
    let Frame { corner, extent } = Frame::around(sides.as_flattened().iter().copied());
    let [across, down] =
        [(room.x, extent.x), (room.y, extent.y)].map(|(to, from)| (i64::from(to), i64::from(from)));
    let (to, from) = if across.0 * down.1 < down.0 * across.1 { across } else { down };
    let fit = |value: i32, least: i32, length: i32| {
        (i64::from(2 * (value - least) - length) * to / (2 * from)) as i32
    };
    let fit = |end: Point| point(fit(end.x, corner.x, extent.x), fit(end.y, corner.y, extent.y));
    sides.into_iter().map(|side| side.map(fit)).collect()
}

/// Where a level line goes into the figure and out again, from the left.
fn crossings(sides: &[[Point; 2]], y: i32) -> Vec<i32> {
    let crossed = sides.iter().filter(|[a, b]| (a.y <= y) != (b.y <= y));
    let crossing = |[a, b]: &[Point; 2]| {
        let weighted = i64::from(a.x) * i64::from(b.y - y) + i64::from(b.x) * i64::from(y - a.y);
        (weighted / i64::from(b.y - a.y)) as i32
    };
    let mut crossings: Vec<_> = crossed.map(crossing).collect();
    crossings.sort_unstable();
    crossings
}
