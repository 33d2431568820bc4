//! The four ways across a page.

use super::{Point, point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn offset(self) -> Point {
        match self {
            Self::Up => point(0, -1),
            Self::Right => point(1, 0),
            Self::Down => point(0, 1),
            Self::Left => point(-1, 0),
        }
    }
}

#[cfg(feature = "web")]
impl Direction {
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Right => "right",
            Self::Down => "down",
            Self::Left => "left",
        }
    }

    /// The direction closest to a vector.
    pub fn nearest(Point { x, y }: Point) -> Self {
        let is_sideways = x.abs() > y.abs();
        match is_sideways {
            true if x > 0 => Self::Right,
            true => Self::Left,
            false if y > 0 => Self::Down,
            false => Self::Up,
        }
    }
}
