//! The part of a maze's picture that is on show.

use crate::draw::{Frame, Point, point};
use crate::maze::shape::CELL;

/// Zooming in stops with this much in view.
const NARROWEST: i32 = 4 * CELL;
/// How much of the view, on each side, counts as its edge.
const EDGE_SHARE: f64 = 0.2;

pub(super) struct Viewport {
    whole: Frame,
    /// The part on show, or `None` for the whole maze.
    pub zoomed: Option<Frame>,
}

impl Viewport {
    pub fn new(whole: Frame) -> Self {
        Self { whole, zoomed: None }
    }

    /// The place in the maze that is under a place on the screen. The picture is centred in
    /// `element`.
    pub fn in_maze(&self, element: Frame, on_screen: Point) -> Point {
        let view = self.zoomed.unwrap_or(self.whole);
        let across = f64::from(view.extent.x) / f64::from(element.extent.x.max(1));
        let down = f64::from(view.extent.y) / f64::from(element.extent.y.max(1));
        // This is in half pixels, as the middle of the element may fall between two pixels.
        let from_middle = (on_screen - element.corner).scaled(2.0) - element.extent;
        view.corner + view.extent.scaled(0.5) + from_middle.scaled(across.max(down) / 2.0)
    }

    /// Magnifies by `factor`, keeping `pivot` still.
    pub fn zoom(&mut self, element: Frame, factor: f64, pivot: Point) {
        // The element is rarely the maze's shape, so more than the maze is on show.
        let near = self.in_maze(element, element.corner);
        let far = self.in_maze(element, element.corner + element.extent);
        let shown = self.zoomed.unwrap_or(Frame { corner: near, extent: far - near });

        let least_shrink = f64::from(NARROWEST) / f64::from(shown.extent.x.min(shown.extent.y));
        let shrink = (1.0 / factor).max(least_shrink);
        let pivot = pivot.clamped(shown.corner, shown.corner + shown.extent);
        let extent = shown.extent.scaled(shrink);
        let hides_some = extent.x < self.whole.extent.x || extent.y < self.whole.extent.y;
        self.zoomed =
            hides_some.then(|| Frame { corner: pivot.towards(shown.corner, shrink), extent });
        self.pan(point(0, 0));
    }

    /// Moves the view, as far as the maze allows.
    pub fn pan(&mut self, by: Point) {
        let Some(view) = &mut self.zoomed else { return };
        let slack = self.whole.extent - view.extent;
        let least = self.whole.corner + point(slack.x.min(0), slack.y.min(0));
        let most = self.whole.corner + point(slack.x.max(0), slack.y.max(0));
        view.corner = (view.corner + by).clamped(least, most);
    }

    /// Moves just enough to keep `spot` clear of the edges.
    pub fn show(&mut self, spot: Point) {
        let Some(Frame { corner, extent }) = self.zoomed else { return };
        let edge = extent.scaled(EDGE_SHARE);
        self.pan(spot - spot.clamped(corner + edge, corner + extent - edge));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: Frame = Frame { corner: point(0, 0), extent: point(4000, 2000) };
    const ELEMENT: Frame = Frame { corner: point(10, 10), extent: point(400, 200) };

    fn half_then(change: impl FnOnce(&mut Viewport)) -> Option<Frame> {
        let mut viewport = Viewport::new(WHOLE);
        viewport.zoom(ELEMENT, 2.0, point(1000, 1000));
        change(&mut viewport);
        viewport.zoomed
    }

    #[test]
    fn zooming_keeps_its_pivot_and_stays_within_bounds() {
        assert_eq!(half_then(|_| {}).unwrap().view_box(), "500 500 2000 1000");
        assert_eq!(half_then(|view| view.pan(point(-9000, 9000))).unwrap().corner, point(0, 1000));
        assert_eq!(half_then(|view| view.show(point(2500, 1000))).unwrap().corner, point(900, 500));
        let closest = half_then(|view| view.zoom(ELEMENT, 99.0, point(0, 0)));
        assert_eq!(closest.unwrap().extent, point(800, 400));
        assert_eq!(half_then(|view| view.zoom(ELEMENT, 0.5, point(0, 0))), None);
    }

    #[test]
    fn a_wide_maze_is_centred_in_a_tall_element() {
        let element = Frame { corner: point(10, 10), extent: point(400, 600) };
        assert_eq!(Viewport::new(WHOLE).in_maze(element, point(10, 210)), point(0, 0));
    }
}
