//! A rectangle, in drawing units.

use super::{Point, point};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    pub corner: Point,
    pub extent: Point,
}

impl Frame {
    /// The smallest frame around some points. There must be at least one.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let mut least = point(i32::MAX, i32::MAX);
        let mut most = point(i32::MIN, i32::MIN);
        for Point { x, y } in points {
            least = point(least.x.min(x), least.y.min(y));
            most = point(most.x.max(x), most.y.max(y));
        }
        Self { corner: least, extent: most - least }
    }

    pub fn centred(centre: Point, extent: Point) -> Self {
        Self { corner: centre - extent.scaled(0.5), extent }
    }

    /// The frame that holds one point and no other.
    pub fn of_point(corner: Point) -> Self {
        Self { corner, extent: point(1, 1) }
    }

    pub fn far_corner(self) -> Point {
        self.corner + self.extent
    }

    pub fn grown(self, margin: i32) -> Self {
        let margin = point(margin, margin);
        Self { corner: self.corner - margin, extent: self.extent + margin + margin }
    }

    pub fn holds(self, spot: Point) -> bool {
        (spot - self.corner).is_within(self.extent)
    }

    /// Whether the two share more than an edge.
    pub fn overlaps(self, other: Self) -> bool {
        let shared = self.far_corner().clamped(self.corner, other.far_corner())
            - self.corner.at_least(other.corner);
        shared.x > 0 && shared.y > 0
    }

    /// Every point that it holds, row by row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        let Self { corner, extent } = self;
        (0..extent.y).flat_map(move |y| (0..extent.x).map(move |x| corner + point(x, y)))
    }

    /// Where a point of this frame is when the frame is stretched over another.
    pub fn map_point(self, spot: Point, onto: Self) -> Point {
        let offset = spot - self.corner;
        let stretched = |offset: i32, from: i32, to: i32| {
            (i64::from(offset) * i64::from(to)).div_euclid(from.into()) as i32
        };
        let x = stretched(offset.x, self.extent.x, onto.extent.x);
        let y = stretched(offset.y, self.extent.y, onto.extent.y);
        onto.corner + point(x, y)
    }

    /// The four corners, clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let near = self.corner;
        let far = self.far_corner();
        [near, point(far.x, near.y), far, point(near.x, far.y)]
    }

    pub fn centre(self) -> Point {
        self.corner + self.extent.scaled(0.5)
    }

    /// The largest frame of these proportions that fits, in the middle of this one.
    pub fn fitting(self, proportions: Point) -> Self {
        Self::centred(self.centre(), proportions.fitted_to(self.extent))
    }

    /// Equal parts, so many across and down, row by row.
    pub fn divided(self, parts: Point) -> impl Iterator<Item = Self> {
        let grid = Self { corner: point(0, 0), extent: parts };
        let extent = point(self.extent.x / parts.x, self.extent.y / parts.y);
        grid.points().map(move |part| Self { corner: grid.map_point(part, self), extent })
    }

    /// Cuts a strip off the top of this frame, and returns the strip.
    pub fn take_top(&mut self, height: i32) -> Self {
        let strip = Self { extent: point(self.extent.x, height), ..*self };
        self.corner.y += height;
        self.extent.y -= height;
        strip
    }

    /// Cuts a strip off the bottom of this frame, and returns the strip.
    pub fn take_bottom(&mut self, height: i32) -> Self {
        let rest = self.take_top(self.extent.y - height);
        std::mem::replace(self, rest)
    }

    /// Cuts a strip off the right of this frame, and returns the strip.
    pub fn take_right(&mut self, width: i32) -> Self {
        self.extent.x -= width;
        Self { corner: self.corner + point(self.extent.x, 0), extent: point(width, self.extent.y) }
    }
}
