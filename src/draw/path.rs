//! An outline or a line, which may have gaps.

use super::{Point, point};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Path(pub Vec<Segment>);

/// Each begins where the one before it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Segment {
    /// Lifts the pen.
    Move(Point),
    Line(Point),
    /// Half a turn at most.
    Arc {
        to: Point,
        radius: i32,
        clockwise: bool,
    },
    /// A cubic Bézier curve.
    Curve {
        controls: [Point; 2],
        to: Point,
    },
}

impl Path {
    /// Reads the art in the source: SVG path data of only `M`, `L` and `C`, with whole numbers.
    /// Every point goes where `place` puts it. `svgtypes` would add a reader of floats to a game's
    /// first visit, so it only checks this in the tests.
    pub fn of_art(data: &str, place: impl Fn(Point) -> Point) -> Self {
        const COMMANDS: [char; 3] = ['M', 'L', 'C'];
        let whole = |number: &str| number.parse().expect("art has only whole numbers");
        let mut segments = Vec::new();
        for (command, numbers) in data.matches(COMMANDS).zip(data.split(COMMANDS).skip(1)) {
            let numbers: Vec<_> = numbers.split_whitespace().map(whole).collect();
            let points: Vec<_> = numbers.chunks(2).map(|xy| place(point(xy[0], xy[1]))).collect();
            if command == "C" {
                let curve = |it: &[Point]| Segment::Curve { controls: [it[0], it[1]], to: it[2] };
                segments.extend(points.chunks(3).map(curve));
            } else {
                let lifted = usize::from(command == "M");
                segments.extend(points[..lifted].iter().copied().map(Segment::Move));
                segments.extend(points[lifted..].iter().copied().map(Segment::Line));
            }
        }
        Self(segments)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each segment, with the point at which it begins.
    pub fn segments(&self) -> impl Iterator<Item = (Point, Segment)> {
        let starts = [Point::default()].into_iter().chain(self.0.iter().map(Segment::end));
        starts.zip(self.0.iter().copied())
    }
}

impl Segment {
    pub fn end(&self) -> Point {
        match *self {
            Self::Move(to) | Self::Line(to) | Self::Arc { to, .. } | Self::Curve { to, .. } => to,
        }
    }
}
