//! An outline or a line, which may have gaps.

use super::Point;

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
    #[cfg(feature = "web")]
    Curve {
        controls: [Point; 2],
        to: Point,
    },
}

impl Path {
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
    fn end(&self) -> Point {
        match *self {
            Self::Move(to) | Self::Line(to) | Self::Arc { to, .. } => to,
            #[cfg(feature = "web")]
            Self::Curve { to, .. } => to,
        }
    }
}
