//! Solving on the picture: what each finger and key means for the line and the view.

use super::viewport::Viewport;
use crate::app::session::Session;
use crate::draw::{Frame, Point, point};
use crate::maze::render::Picture;
use crate::maze::shape::CELL;
use crate::maze::{Maze, Style};
use crate::play::trace::{Cross, Trace};

/// A press this near the line's head takes hold of it, however small the cells are.
const GRIP_PIXELS: i32 = 28;
/// A finger that has moved less than this may yet be joined by a second, to pinch.
const SETTLING_PIXELS: f64 = 10.0;

/// Places are on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Input {
    Press(Finger),
    Drag(Finger),
    Release(Finger),
    Toward(Point),
    Back,
    ZoomAbout(f64, Point),
    ZoomOnHead(f64),
    ShowAll,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Finger {
    pub id: i32,
    pub at: Point,
}

/// A press further back on the line, which cuts it there unless it becomes a pinch.
#[derive(Clone, Copy)]
struct Cut {
    pressed_at: Point,
    cells_kept: usize,
}

pub(crate) struct Solver {
    viewport: Viewport,
    fingers: Vec<Finger>,
    is_drawing: bool,
    pending_cut: Option<Cut>,
    /// Where the line's head was when the view last followed it.
    followed: Option<Point>,
}

impl Solver {
    pub fn new(maze: &Maze) -> Self {
        Self {
            viewport: Viewport::new(Picture::new(maze, Style::default()).frame()),
            fingers: Vec::new(),
            is_drawing: false,
            pending_cut: None,
            followed: None,
        }
    }

    /// The part on show, if zoomed in. It follows the line's head, however that was moved.
    pub fn view(&mut self, trace: &Trace) -> Option<Frame> {
        // The maze must not slide under a finger that is drawing on it.
        if !self.is_drawing && self.followed != Some(trace.head_place()) {
            self.followed = Some(trace.head_place());
            self.viewport.show(trace.head_place());
        }
        self.viewport.zoomed
    }

    /// `element` is where the picture is on the screen.
    pub fn handle(&mut self, input: Input, element: Frame, session: &mut Session<Trace>) {
        match (input, self.pending_cut.take()) {
            (Input::Drag(finger), Some(cut))
                if (finger.at - cut.pressed_at).length() < SETTLING_PIXELS =>
            {
                self.pending_cut = Some(cut);
                return;
            }
            (Input::Drag(_) | Input::Release(_), Some(cut)) => {
                self.play(session.game().retract_to(cut.cells_kept), session);
            }
            _ => {}
        }
        let trace = session.game();
        match input {
            Input::Press(finger) => self.press(finger, element, session),
            Input::Drag(finger) => self.drag(finger, element, session),
            Input::Release(finger) => {
                self.fingers.retain(|other| other.id != finger.id);
                self.is_drawing = false;
            }
            Input::Toward(direction) => {
                self.play(trace.toward(direction).into_iter().collect(), session)
            }
            Input::Back => self.play(trace.retract_to(trace.line().len() - 1), session),
            Input::ZoomAbout(factor, at) => {
                self.viewport.zoom(element, factor, self.viewport.in_maze(element, at));
            }
            Input::ZoomOnHead(factor) => {
                self.viewport.zoom(element, factor, trace.head_place());
                self.viewport.show(trace.head_place());
            }
            Input::ShowAll => self.viewport.zoomed = None,
        }
    }

    /// Near the head a press starts drawing. With nothing to pan, one further back cuts the line.
    fn press(&mut self, finger: Finger, element: Frame, session: &mut Session<Trace>) {
        self.fingers.retain(|other| other.id != finger.id);
        self.fingers.push(finger);
        self.is_drawing = false;
        if self.fingers.len() > 1 {
            return;
        }
        let trace = session.game();
        let spot = self.viewport.in_maze(element, finger.at);
        let grip = self.viewport.in_maze(element, finger.at + point(GRIP_PIXELS, 0)).x - spot.x;
        if (spot - trace.head_place()).length() <= f64::from(grip.max(CELL * 3 / 2)) {
            self.is_drawing = true;
            self.play(trace.follow(spot, spot), session);
        } else if self.viewport.zoomed.is_none() {
            self.is_drawing = true;
            let cell = trace.maze().grid().cell_at(spot);
            let index = trace.line().iter().position(|&other| other == cell);
            self.pending_cut =
                index.map(|index| Cut { pressed_at: finger.at, cells_kept: index + 1 });
        }
    }

    fn drag(&mut self, finger: Finger, element: Frame, session: &mut Session<Trace>) {
        let Some(index) = self.fingers.iter().position(|other| other.id == finger.id) else {
            return;
        };
        let before = std::mem::replace(&mut self.fingers[index], finger);
        let in_maze = |at| self.viewport.in_maze(element, at);
        if self.fingers.len() == 2 {
            let pivot = self.fingers[1 - index].at;
            let gap = |at: Point| (at - pivot).length().max(1.0);
            self.viewport.zoom(element, gap(finger.at) / gap(before.at), in_maze(pivot));
        } else if self.is_drawing {
            self.play(session.game().follow(in_maze(before.at), in_maze(finger.at)), session);
        } else {
            self.viewport.pan(in_maze(before.at) - in_maze(finger.at));
        }
    }

    fn play(&mut self, moves: Vec<Cross>, session: &mut Session<Trace>) {
        session.play(&moves);
        self.followed = None;
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::Input::*;
    use super::*;
    use crate::app::testing::device;
    use crate::testing::prim_maze;

    /// The 4 by 3 maze with its margin, at a pixel a unit.
    const ELEMENT: Frame = Frame { corner: point(-100, -100), extent: point(600, 500) };

    fn finger(id: i32, x: i32, y: i32) -> Finger {
        Finger { id, at: point(x, y) }
    }

    /// The line, after it has been drawn to cell 7 and these have followed.
    fn line_after(inputs: &[Input]) -> Vec<usize> {
        let maze = Rc::new(prim_maze(42, 4, 3));
        let mut solver = Solver::new(&maze);
        let mut session = Session::open(Trace::new(maze), "/a".into(), None, device());
        let end = finger(0, 350, 150);
        let drawing = [Press(finger(0, 50, 50)), Drag(finger(0, 50, 150)), Drag(end), Release(end)];
        for &input in drawing.iter().chain(inputs) {
            solver.handle(input, ELEMENT, &mut session);
        }
        session.game().line().to_vec()
    }

    #[test]
    fn a_drag_draws_and_keys_go_on_from_it() {
        assert_eq!(line_after(&[]), [0, 4, 5, 6, 7]);
        assert_eq!(line_after(&[Toward(point(0, 1))]), [0, 4, 5, 6, 7, 11]);
        assert_eq!(line_after(&[Back]), [0, 4, 5, 6]);
    }

    #[test]
    fn a_tap_further_back_cuts_the_line_but_a_pinch_does_not() {
        let (first, second) = (finger(1, 50, 150), finger(2, 300, 300));
        assert_eq!(line_after(&[Press(first), Release(first)]), [0, 4]);
        let pinch = [
            Press(first),
            Drag(finger(1, 53, 150)),
            Press(second),
            Release(first),
            Release(second),
        ];
        assert_eq!(line_after(&pinch), [0, 4, 5, 6, 7]);
    }
}
