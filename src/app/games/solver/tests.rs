use std::rc::Rc;

use super::Input::*;
use super::*;
use crate::app::testing::device;
use crate::testing::prim_maze;

/// The 4 by 3 maze with its margin, at a pixel a unit.
const ELEMENT: Frame = Frame { corner: point(-100, -100), extent: point(600, 500) };
const DRAWN: [usize; 5] = [0, 4, 5, 6, 7];

fn first(x: i32, y: i32) -> Finger {
    Finger { id: 0, at: point(x, y), is_first: true, is_touch: true }
}

fn second(x: i32, y: i32) -> Finger {
    Finger { id: 1, is_first: false, ..first(x, y) }
}

/// Draws the line to cell 7, and then applies these inputs.
fn after(inputs: &[Input]) -> (Solver, Session<Trace>) {
    let maze = Rc::new(prim_maze(42, 4, 3));
    let mut solver = Solver::new(&maze, Style::default());
    let mut session = Session::open(Trace::new(maze), "/a".into(), None, device());
    let end = first(350, 150);
    let drawing = [Press(first(50, 50)), Drag(first(50, 150)), Drag(end), Release(end)];
    for &input in drawing.iter().chain(inputs) {
        solver.handle(input, ELEMENT, &mut session);
    }
    (solver, session)
}

fn line_after(inputs: &[Input]) -> Vec<usize> {
    after(inputs).1.game().line().to_vec()
}

#[test]
fn a_drag_draws_and_keys_go_on_from_it() {
    assert_eq!(line_after(&[]), DRAWN);
    assert_eq!(line_after(&[Toward(point(0, 1))]), [0, 4, 5, 6, 7, 11]);
    assert_eq!(line_after(&[Back]), [0, 4, 5, 6]);
}

#[test]
fn a_tap_further_back_cuts_the_line_but_a_pinch_does_not() {
    let one = first(50, 150);
    let other = second(300, 300);
    assert_eq!(line_after(&[Press(one), Release(one)]), [0, 4]);
    let pinch = [Press(one), Drag(first(53, 150)), Press(other), Release(one), Release(other)];
    assert_eq!(line_after(&pinch), DRAWN);
    assert_eq!(line_after(&[Press(one), Cancel, Release(one)]), DRAWN);
}

#[test]
fn from_further_back_a_finger_scrolls_the_page_and_a_mouse_draws() {
    let stroke = |is_touch| {
        let [from, to] = [first(150, 150), first(150, 50)].map(|it| Finger { is_touch, ..it });
        let (mut solver, session) = after(&[Press(from), Drag(to), Release(to)]);
        (session.game().line().to_vec(), solver.take_scroll())
    };
    assert_eq!(stroke(true), (DRAWN.to_vec(), 100));
    assert_eq!(stroke(false), (vec![0, 4, 5, 1], 0));
}

#[test]
fn a_pinch_that_begins_at_the_head_leaves_no_trace() {
    let one = first(350, 220);
    let other = second(100, 100);
    let (_, session) = after(&[
        Press(first(350, 180)),
        Drag(one),
        Press(other),
        Release(other),
        Drag(first(350, 260)),
        Release(one),
    ]);
    assert_eq!((session.game().line(), session.game().steps()), (&DRAWN[..], 4));
}

#[test]
fn a_palm_does_not_take_back_a_long_stroke() {
    let inputs = [Press(first(350, 150)), Drag(first(350, 250)), Press(second(0, 0))];
    assert_eq!(line_after(&inputs), [0, 4, 5, 6, 7, 11]);
}

#[test]
fn fingers_whose_lifting_went_unreported_do_not_stop_the_drawing() {
    let again = |y| Finger { id: 2, ..first(350, y) };
    let inputs = [Press(first(0, 0)), Press(second(90, 0)), Press(again(150)), Drag(again(250))];
    assert_eq!(line_after(&inputs), [0, 4, 5, 6, 7, 11]);
}
