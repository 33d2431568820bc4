//! Zooming and panning the picture, and what each finger on it is doing.

use yew::NodeRef;

use crate::geometry::{Point, point};
use crate::maze::render::Frame;
use crate::ui::browser::events;

pub struct Lens {
    pub picture: NodeRef,
    pub whole: Frame,
    /// `None` shows the whole maze.
    pub view: Option<Frame>,
    /// Each pointer that is down, and where it is on the screen.
    fingers: Vec<(i32, Point)>,
}

impl Lens {
    pub fn new(whole: Frame) -> Self {
        Self { picture: NodeRef::default(), whole, view: None, fingers: Vec::new() }
    }

    pub fn in_maze(&self, on_screen: Point) -> Point {
        events::in_drawing(&self.picture, on_screen).unwrap_or_default()
    }

    /// Says whether it is the only finger down.
    pub fn press(&mut self, finger: i32, at: Point) -> bool {
        self.release(finger);
        self.fingers.push((finger, at));
        self.fingers.len() == 1
    }

    pub fn release(&mut self, finger: i32) {
        self.fingers.retain(|&(other, _)| other != finger);
    }

    /// Where a finger was before this move, in the maze; `None` if it is not down.
    pub fn advance(&mut self, finger: i32, to: Point) -> Option<Point> {
        let index = self.fingers.iter().position(|&(other, _)| other == finger)?;
        let from = std::mem::replace(&mut self.fingers[index].1, to);
        if let [first, second] = self.fingers[..] {
            let other = if index == 0 { second.1 } else { first.1 };
            self.zoom(
                (to - other).length().max(1.0) / (from - other).length().max(1.0),
                self.in_maze(other),
            );
            return None;
        }
        Some(self.in_maze(from))
    }

    pub fn zoom(&mut self, factor: f64, pivot: Point) {
        // The picture's box is rarely the maze's shape, so more than the frame is on show.
        let [near, far] =
            events::corners_on_screen(&self.picture).map(|corner| self.in_maze(corner));
        let shown = self.view.unwrap_or(Frame { corner: near, extent: far - near });
        self.view = shown.zoomed(
            factor,
            pivot.clamped(shown.corner, shown.corner + shown.extent),
            self.whole,
        );
    }

    pub fn pan(&mut self, by: Point) {
        self.view = self.view.map(|view| view.panned(point(0, 0) - by, self.whole));
    }

    pub fn show(&mut self, spot: Point) {
        self.view = self.view.map(|view| view.showing(spot, self.whole));
    }
}
