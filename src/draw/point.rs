//! Points and directions on a page. Coordinates are whole drawing units, so that joints meet
//! exactly, and y grows downwards.

use std::f64::consts::TAU;
use std::ops::{Add, Sub};

/// A place on a page. It also serves as a vector, and as an extent: a width and a height.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Point {
    pub x: i32,
    pub y: i32,
}

pub(crate) const fn point(x: i32, y: i32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn rounded(x: f64, y: f64) -> Self {
        point(x.round() as i32, y.round() as i32)
    }

    /// Whether this lies in the rectangle from the origin up to, but not including, `extent`.
    pub fn is_within(self, extent: Self) -> bool {
        (0..extent.x).contains(&self.x) && (0..extent.y).contains(&self.y)
    }

    pub fn clamped(self, least: Self, most: Self) -> Self {
        point(self.x.min(most.x).max(least.x), self.y.min(most.y).max(least.y))
    }

    pub fn at_least(self, least: Self) -> Self {
        point(self.x.max(least.x), self.y.max(least.y))
    }

    pub fn dot(self, other: Self) -> f64 {
        f64::from(self.x) * f64::from(other.x) + f64::from(self.y) * f64::from(other.y)
    }

    /// The cross product, which is positive when `other` is clockwise of `self`.
    pub fn cross(self, other: Self) -> f64 {
        self.dot(point(other.y, -other.x))
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The cosine of the angle between two directions: 1 is straight on, -1 straight back.
    pub fn alignment(self, other: Self) -> f64 {
        self.dot(other) / (self.length() * other.length())
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self::rounded(f64::from(self.x) * factor, f64::from(self.y) * factor)
    }

    /// How many times this extent goes into another, keeping its proportions.
    pub fn scale_to_fit(self, room: Self) -> f64 {
        (f64::from(room.x) / f64::from(self.x)).min(f64::from(room.y) / f64::from(self.y))
    }

    /// The largest extent of these proportions that fits the room.
    pub fn fitted_to(self, room: Self) -> Self {
        self.scaled(self.scale_to_fit(room))
    }

    /// The point `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self).scaled(share)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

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
        if x.abs() > y.abs() {
            if x > 0 { Self::Right } else { Self::Left }
        } else if y > 0 {
            Self::Down
        } else {
            Self::Up
        }
    }
}

/// The sine and cosine of `part / whole` of a turn. This uses `libm`, because the standard
/// library's results can differ between platforms.
pub(crate) fn sine_and_cosine(part: usize, whole: usize) -> (f64, f64) {
    libm::sincos((part % whole) as f64 / whole as f64 * TAU)
}
