//! The built-in outlines, and fitting one to a grid.
//!
//! Links depend on every number here. So a redrawn figure gets a new name, and the fitting is all
//! in whole numbers.

use strum::{EnumMessage, EnumProperty, IntoStaticStr, VariantArray};

use super::mask::Mask;
use super::stencil::Stencil;
use crate::choice::Choice;
use crate::draw::{Frame, Path, Point, Segment, point};
use crate::maze::Size;
use crate::{ErrorKind, Invalid};

const SHORTEST_SIDE: usize = 8;
/// A curve becomes this many straight lines.
const CURVE_STEPS: i32 = 16;
/// The art is scaled up by this, so that every point on a curve has whole coordinates.
const FINE: i32 = CURVE_STEPS.pow(3);

/// A figure that a maze can be cut to. A new one goes last, because a book's mixture takes them in
/// this order.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, EnumMessage, EnumProperty, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum BuiltInOutline {
    #[strum(message = "Heart")]
    #[strum(props(
        art = "M50 24C56 4 76 0 88 8 106 22 102 46 86 62L50 96L14 62C-2 46 -6 22 12 8 24 0 44 4 \
               50 24"
    ))]
    Heart,

    #[strum(message = "Star")]
    #[strum(props(art = "M50 0L65 31 100 36 75 61 81 96 50 80L19 96 25 61 0 36 35 31 50 0"))]
    Star,

    #[strum(message = "Cat")]
    #[strum(props(
        art = "M50 24L62 26 92 0 94 42C108 76 82 98 50 98C18 98 -8 76 6 42L8 0 38 26 50 24 M22 \
               54C22 49 25 45 29 45 33 45 36 49 36 54 36 59 33 63 29 63 25 63 22 59 22 54 M64 \
               54C64 49 67 45 71 45 75 45 78 49 78 54 78 59 75 63 71 63 67 63 64 59 64 54 M40 \
               70 60 70 50 83 40 70"
    ))]
    Cat,

    #[strum(message = "Fish")]
    #[strum(props(
        art = "M0 50C12 10 56 10 72 42L100 18 94 50 100 82 72 58C56 90 12 90 0 50 M17 43C17 40 \
               19 38 22 38 25 38 27 40 27 43 27 46 25 48 22 48 19 48 17 46 17 43"
    ))]
    Fish,

    #[strum(message = "Rocket")]
    #[strum(props(
        art = "M50 0C66 12 72 28 72 44L72 58 88 74 88 100 68 84 60 84 58 94 50 100L42 94 40 84 \
               32 84 12 100 12 74 28 58 28 44C28 28 34 12 50 0 M42 36C42 32 46 28 50 28 54 28 \
               58 32 58 36 58 40 54 44 50 44 46 44 42 40 42 36"
    ))]
    Rocket,

    #[strum(message = "Tree")]
    #[strum(props(
        art = "M50 0L76 28 64 28 88 54 72 54 98 82 60 82 60 100 50 100L40 100 40 82 2 82 28 54 \
               12 54 36 28 24 28 50 0"
    ))]
    Tree,

    #[strum(message = "House")]
    #[strum(props(
        art = "M50 2 70 20 70 6 84 6 84 33 100 48 88 48 88 100 60 100 60 72 40 72 40 100 12 100 \
               12 48 0 48 50 2 M40 36 60 36 60 54 40 54 40 36"
    ))]
    House,

    #[strum(message = "Butterfly")]
    #[strum(props(
        art = "M50 16L55 20 56 32C66 10 86 0 98 6 104 26 96 46 78 52 98 60 96 86 82 92 70 96 60 \
               82 56 70L55 86 50 90L45 86 44 70C40 82 30 96 18 92 4 86 2 60 22 52 4 46 -4 26 2 \
               6 14 0 34 10 44 32L45 20 50 16 M73 27C73 23 76 20 80 20 84 20 87 23 87 27 87 31 \
               84 34 80 34 76 34 73 31 73 27 M13 27C13 23 16 20 20 20 24 20 27 23 27 27 27 31 \
               24 34 20 34 16 34 13 31 13 27"
    ))]
    Butterfly,

    #[strum(message = "Car")]
    #[strum(props(
        art = "M0 70 0 50C0 44 8 42 16 42L28 16 66 16 80 42C96 44 100 48 100 56L100 70 91 70C91 \
               90 63 90 63 70L37 70C37 90 9 90 9 70L0 70 M35 26 43 26 43 42 28 42 35 26 M53 26 \
               61 26 69 42 53 42 53 26"
    ))]
    Car,

    #[strum(message = "Duck")]
    #[strum(props(
        art = "M0 26 16 20C20 0 52 0 56 22 57 32 53 40 50 46 66 52 84 50 100 36 102 72 86 94 54 \
               94 20 94 6 70 26 46L18 37 0 35 0 26 M30 22C30 20 32 18 34 18 36 18 38 20 38 22 \
               38 24 36 26 34 26 32 26 30 24 30 22"
    ))]
    Duck,

    #[strum(message = "Flower")]
    #[strum(props(
        art = "M50 0L63 16 80 2C86 36 76 54 56 58L56 82C64 68 80 62 96 62 94 88 76 100 50 \
               100C24 100 6 88 4 62 20 62 36 68 44 82L44 58C24 54 14 36 20 2L37 16 50 0"
    ))]
    Flower,

    #[strum(message = "Moon")]
    #[strum(props(art = "M66 2C30 -6 2 20 2 52 2 96 68 120 98 68 56 88 18 38 66 2"))]
    Moon,

    #[strum(message = "Ghost")]
    #[strum(props(
        art = "M50 0C76 0 90 18 90 44L92 100 77 86 64 100 50 86L36 100 23 86 8 100 10 44C10 18 \
               24 0 50 0 M27 36C27 31 30 27 34 27 38 27 41 31 41 36 41 41 38 45 34 45 30 45 27 \
               41 27 36 M59 36C59 31 62 27 66 27 70 27 73 31 73 36 73 41 70 45 66 45 62 45 59 \
               41 59 36 M43 62C43 58 46 54 50 54 54 54 57 58 57 62 57 66 54 70 50 70 46 70 43 \
               66 43 62"
    ))]
    Ghost,

    #[strum(message = "Dinosaur")]
    #[strum(props(
        art = "M0 14C0 2 28 -4 30 14L33 42C48 30 70 32 80 52 86 60 94 58 100 46 102 66 90 76 78 \
               74L78 96 62 96 62 78 44 78 44 96 28 96 26 70C16 60 16 40 15 24 6 24 0 22 0 14"
    ))]
    Dinosaur,

    #[strum(message = "Boat")]
    #[strum(props(
        art = "M46 0 54 0C78 18 88 40 92 62L54 62 54 72 100 72 82 98 18 98 0 72 46 72 46 62 10 \
               62 46 14 46 0"
    ))]
    Boat,

    #[strum(message = "Rabbit")]
    #[strum(props(
        art = "M50 44L55 44C52 20 60 0 72 0 86 0 84 28 74 50 96 66 88 100 50 100C12 100 4 66 26 \
               50 16 28 14 0 28 0 40 0 48 20 45 44L50 44 M31 68C31 65 33 63 36 63 39 63 41 65 \
               41 68 41 71 39 73 36 73 33 73 31 71 31 68 M59 68C59 65 61 63 64 63 67 63 69 65 \
               69 68 69 71 67 73 64 73 61 73 59 71 59 68 M43 80 57 80 50 89 43 80"
    ))]
    Rabbit,
}

impl BuiltInOutline {
    /// The figure as closed paths in a square of 100. A path within another is a hole.
    pub fn art(self) -> &'static str {
        self.get_str("art").expect("every figure has its art")
    }

    /// Refuses a size that is too small for a figure, or a shape that cannot have one.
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

    /// The figure's cells, in one piece. The size must have passed [`Self::check`].
    pub fn mask(self, size: Size) -> Mask {
        let (mask, _) = Mask::mended(self.stencil(size)).expect("a figure has cells at every size");
        mask
    }

    /// The figure's closed lines, where they lie on a grid of this size. The outer one is first.
    pub fn rings(self, size: Size) -> Vec<Vec<Point>> {
        let extent = size.grid().extent();
        let middle = point(extent.x / 2, extent.y / 2);
        let sides = fitted(self.sides(), extent);
        let ring = |sides: &[[Point; 2]]| {
            let corners = sides.iter().map(|[from, _]| from).chain([&sides[0][0]]);
            corners.map(|&corner| corner + middle).collect()
        };
        sides.chunk_by(|[_, end], [start, _]| end == start).map(ring).collect()
    }

    /// The figure that has exactly these cells, if any has.
    pub(crate) fn with_cells(stencil: &Stencil) -> Option<Self> {
        Self::check(stencil.size).ok()?;
        Self::ALL.iter().copied().find(|figure| *figure.mask(stencil.size) == *stencil)
    }

    /// The figure as a drawing, stretched over a place.
    pub(crate) fn path_in(self, place: Frame) -> Path {
        let square = Frame { corner: point(0, 0), extent: point(100, 100) };
        Path::of_art(self.art(), |spot| square.map_point(spot, place))
    }

    /// The cells whose centres are inside, with the figure as large as fits and in the middle.
    fn stencil(self, size: Size) -> Stencil {
        let grid = size.grid();
        let sides = fitted(self.sides(), grid.extent());
        // Measuring from the middle keeps a symmetrical figure symmetrical, in spite of rounding.
        let middle = point(grid.extent().x / 2, grid.extent().y / 2);
        let mut stencil = Stencil::blank(size);
        // A row of triangles has its centres on two lines, so odd and even columns go separately.
        for first in (0..size.height()).flat_map(|row| [0, 1].map(|x| row * size.width() + x)) {
            let crossings = crossings(&sides, grid.centre(first).y - middle.y);
            for cell in (first..(first + 1).next_multiple_of(size.width())).step_by(2) {
                let x = grid.centre(cell).x - middle.x;
                let is_inside = crossings.chunks(2).any(|span| (span[0]..=span[1]).contains(&x));
                stencil.cells.set(cell, is_inside);
            }
        }
        stencil
    }

    /// The figure as straight lines, scaled up by [`FINE`].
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

impl Choice for BuiltInOutline {
    const NOUN: &'static str = "outline";
}

/// The point that is `step` of the [`CURVE_STEPS`] along a cubic curve, scaled up by [`FINE`].
fn on_curve(points: [Point; 4], step: i32) -> Point {
    let rest = CURVE_STEPS - step;
    let weights = [rest.pow(3), 3 * rest * rest * step, 3 * rest * step * step, step.pow(3)];
    let weighted = points.into_iter().zip(weights);
    weighted.fold(point(0, 0), |sum, (it, weight)| sum + point(it.x * weight, it.y * weight))
}

/// Scales the sides to fit the room, and moves their middle to the origin.
fn fitted(sides: Vec<[Point; 2]>, room: Point) -> Vec<[Point; 2]> {
    let Frame { corner, extent } = Frame::around(sides.as_flattened().iter().copied());
    let is_width_tighter =
        i64::from(room.x) * i64::from(extent.y) < i64::from(room.y) * i64::from(extent.x);
    let (to, from) = if is_width_tighter { (room.x, extent.x) } else { (room.y, extent.y) };
    let fit = |value: i32, least: i32, length: i32| {
        (i64::from(2 * (value - least) - length) * i64::from(to) / (2 * i64::from(from))) as i32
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
