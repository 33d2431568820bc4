//! Solving on the picture: what each finger and key means for the line and the view.

#[cfg(test)]
mod tests;
mod viewport;

use crate::app::session::Session;
use crate::draw::{Frame, Point, point};
use crate::maze::render::Picture;
use crate::maze::shape::CELL;
use crate::maze::{Maze, Style};
use crate::play::Tape;
use crate::play::trace::{Trace, TraceMove};
use viewport::Viewport;

/// A press this near the line's head takes hold of it, however small the cells are.
const GRIP_PIXELS: i32 = 36;
/// A press that has moved less than this may yet be a tap.
const TAP_PIXELS: f64 = 10.0;
/// The first finger of a pinch can go this far before the second lands.
const PINCH_LEAD_PIXELS: f64 = 60.0;

/// What a finger, the mouse or a key has done. Its places are on the screen, and not in the maze.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Input {
    Press(Finger),
    Drag(Finger),
    Release(Finger),
    /// The browser has taken the gesture for itself.
    Cancel,
    Toward(Point),
    Back,
    ZoomAbout(f64, Point),
    ZoomOnHead(f64),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Finger {
    pub id: i32,
    pub at: Point,
    /// No other finger was down when this one landed.
    pub is_first: bool,
    /// A finger may mean to scroll, where a mouse never does.
    pub is_touch: bool,
}

/// What the fingers that are down are doing. It lasts until all have lifted.
enum Gesture {
    /// A press away from the line's head, which has done nothing yet.
    Undecided {
        from: Point,
    },
    /// The line is being drawn. While the stroke is short, `before` holds the earlier moves, to go
    /// back to if it turns out to be a pinch.
    Drawing {
        from: Point,
        before: Option<Tape>,
    },
    Panning,
    Pinching,
}

pub(crate) struct Solver {
    viewport: Viewport,
    fingers: Vec<Finger>,
    gesture: Option<Gesture>,
    /// Where the line's head was when the view last followed it.
    followed: Option<Point>,
    scroll: i32,
}

impl Solver {
    pub fn new(maze: &Maze, style: Style) -> Self {
        Self {
            viewport: Viewport::new(Picture::new(maze, style).frame()),
            fingers: Vec::new(),
            gesture: None,
            followed: None,
            scroll: 0,
        }
    }

    /// The part on show, if zoomed in. It follows the line's head, however that was moved.
    pub fn view(&mut self, trace: &Trace) -> Option<Frame> {
        // The maze must not slide under a finger.
        if self.gesture.is_none() && self.followed != Some(trace.head_place()) {
            self.followed = Some(trace.head_place());
            self.viewport.show(trace.head_place());
        }
        self.viewport.zoomed
    }

    /// How far down the page should go, for a finger that had no maze to pan.
    pub fn take_scroll(&mut self) -> i32 {
        std::mem::take(&mut self.scroll)
    }

    /// Applies one input. `element` is where the picture is on the screen.
    pub fn handle(&mut self, input: Input, element: Frame, session: &mut Session<Trace>) {
        let trace = session.game();
        match input {
            Input::Press(finger) if finger.is_first => self.press(finger, element, session),
            Input::Press(finger) => self.begin_pinch(finger, session),
            Input::Drag(finger) => self.drag(finger, element, session),
            Input::Release(finger) => self.release(finger, element, session),
            Input::Cancel => {
                self.fingers.clear();
                self.gesture = None;
            }
            Input::Toward(direction) => self.play(trace.toward(direction).as_slice(), session),
            Input::Back => self.play(&trace.retract_to(trace.line().len() - 1), session),
            Input::ZoomAbout(factor, at) => {
                self.viewport.zoom(element, factor, self.viewport.in_maze(element, at));
            }
            Input::ZoomOnHead(factor) => {
                self.viewport.zoom(element, factor, trace.head_place());
                self.viewport.show(trace.head_place());
            }
        }
    }

    /// A first finger starts afresh, as the lifting of earlier ones may have gone unreported.
    fn press(&mut self, finger: Finger, element: Frame, session: &mut Session<Trace>) {
        self.fingers = vec![finger];
        let trace = session.game();
        let spot = self.viewport.in_maze(element, finger.at);
        let grip = self.viewport.in_maze(element, finger.at + point(GRIP_PIXELS, 0)).x - spot.x;
        if (spot - trace.head_place()).length() <= f64::from(grip.max(CELL * 3 / 2)) {
            self.gesture = Some(Gesture::Drawing { from: finger.at, before: session.bookmark() });
            self.play(&trace.follow(spot, spot), session);
        } else {
            self.gesture = Some(Gesture::Undecided { from: finger.at });
        }
    }

    fn begin_pinch(&mut self, finger: Finger, session: &mut Session<Trace>) {
        self.fingers.push(finger);
        if let Some(Gesture::Drawing { before: Some(before), .. }) =
            self.gesture.replace(Gesture::Pinching)
        {
            session.return_to(before);
        }
        self.followed = Some(session.game().head_place());
    }

    fn drag(&mut self, finger: Finger, element: Frame, session: &mut Session<Trace>) {
        let Some(index) = self.fingers.iter().position(|other| other.id == finger.id) else {
            return;
        };
        if let Some(Gesture::Undecided { from }) = self.gesture {
            if (finger.at - from).length() < TAP_PIXELS {
                return;
            }
            if finger.is_touch || self.viewport.zoomed.is_some() {
                self.gesture = Some(Gesture::Panning);
            } else {
                self.cut_at(from, element, session);
                self.gesture = Some(Gesture::Drawing { from, before: None });
            }
        }
        let was_at = std::mem::replace(&mut self.fingers[index], finger).at;
        let in_maze = |at| self.viewport.in_maze(element, at);
        let start = in_maze(was_at);
        let end = in_maze(finger.at);
        match &mut self.gesture {
            Some(Gesture::Drawing { from, before }) => {
                if (finger.at - *from).length() > PINCH_LEAD_PIXELS {
                    *before = None;
                }
                self.play(&session.game().follow(start, end), session);
            }
            Some(Gesture::Pinching) if self.fingers.len() == 2 => {
                let pivot = self.fingers[1 - index].at;
                let gap = |at: Point| (at - pivot).length().max(1.0);
                let factor = gap(finger.at) / gap(was_at);
                self.viewport.zoom(element, factor, self.viewport.in_maze(element, pivot));
            }
            Some(Gesture::Panning) if self.viewport.zoomed.is_none() => {
                self.scroll += was_at.y - finger.at.y;
            }
            _ => self.viewport.pan(start - end),
        }
    }

    fn release(&mut self, finger: Finger, element: Frame, session: &mut Session<Trace>) {
        self.fingers.retain(|other| other.id != finger.id);
        if self.fingers.is_empty()
            && let Some(Gesture::Undecided { from }) = self.gesture.take()
            && self.viewport.zoomed.is_none()
        {
            self.cut_at(from, element, session);
        }
    }

    /// Cuts the line back to the cell under a place on the screen, if it passes through that cell.
    fn cut_at(&mut self, on_screen: Point, element: Frame, session: &mut Session<Trace>) {
        let trace = session.game();
        let cell = trace.maze().geometry().cell_at(self.viewport.in_maze(element, on_screen));
        if let Some(index) = cell.and_then(|cell| trace.place_of(cell)) {
            self.play(&trace.retract_to(index + 1), session);
        }
    }

    fn play(&mut self, moves: &[TraceMove], session: &mut Session<Trace>) {
        session.play(moves);
        self.followed = None;
    }
}
