use proptest::prelude::*;

use super::*;
use crate::choice::Choice;
use crate::draw::{Direction, Point, point};
use crate::maze::{Algorithm, Ends, Loops, Shape, Stages};
use crate::testing::{prim_maze, seeded, spec};

fn drag(trace: &mut Trace, points: &[Point]) {
    for leg in points.windows(2) {
        for cross in trace.follow(leg[0], leg[1]) {
            _ = trace.play(cross);
        }
    }
}

fn any_trace() -> impl Strategy<Value = (u32, Shape, Algorithm)> {
    (any::<u32>(), prop::sample::select(Shape::ALL), prop::sample::select(Algorithm::ALL))
}

fn trace((seed, shape, algorithm): (u32, Shape, Algorithm)) -> Trace {
    Trace::new(Rc::new(spec(seed, shape, 13, 9, algorithm).grow()))
}

#[test]
fn a_line_retracts_and_its_detours_are_counted() {
    let mut trace = Trace::new(Rc::new(prim_maze(42, 4, 3)));
    drag(&mut trace, &[point(50, 50), point(50, 150), point(150, 150), point(150, 250)]);
    assert_eq!(
        (trace.line(), trace.narrate().to_string().as_str()),
        (&[0, 4, 5, 9][..], "3 steps. Open: up and left.")
    );
    drag(&mut trace, &[point(150, 250), point(150, 150)]);
    assert_eq!(trace.line(), [0, 4, 5]);
    drag(
        &mut trace,
        &[point(150, 150), point(350, 150), point(350, 250), point(250, 250), point(350, 250)],
    );
    assert_eq!(trace.narrate().to_string(), "Solved in 7 steps! The shortest route takes 6.");
}

#[test]
fn a_swipe_across_the_maze_does_not_solve_it() {
    let mut trace = Trace::new(Rc::new(prim_maze(42, 20, 20)));
    let [start, finish] =
        [trace.maze.start(), trace.maze.finish()].map(|cell| trace.maze.grid().centre(cell));
    drag(&mut trace, &[start, finish, finish, finish]);
    assert!(!trace.is_won());
}

#[test]
fn a_cut_line_comes_back_at_no_cost_even_after_a_wobble() {
    let mut trace = Trace::new(Rc::new(prim_maze(42, 4, 3)));
    drag(&mut trace, &[point(50, 50), point(50, 150), point(350, 150)]);
    assert_eq!(trace.play(TraceMove::BringBack), Err(TraceRefusal));
    for next in trace.retract_to(1) {
        trace.play(next).unwrap();
    }
    drag(&mut trace, &[point(50, 50), point(50, 150), point(50, 50)]);

    trace.play(TraceMove::BringBack).unwrap();
    assert_eq!((trace.line(), trace.steps()), (&[0, 4, 5, 6, 7][..], 5));
    assert!(!trace.can_bring_back());
}

proptest! {
    #![proptest_config(seeded(240))]

    #[test]
    fn a_fast_drag_along_the_route_solves_it_and_back_undoes_it(which in any_trace(), stride in 1..4usize) {
        let mut trace = trace(which);
        let route = trace.maze.solution();
        let mut points: Vec<_> = route[..route.len() - 1].iter().step_by(stride).map(|&cell| trace.maze.grid().centre(cell)).collect();
        drag(&mut trace, &points);
        points.reverse();
        drag(&mut trace, &points);
        prop_assert_eq!(trace.line(), &route[..1]);
        points.reverse();
        points.push(trace.maze.grid().centre(trace.maze.finish()));
        drag(&mut trace, &points);
        prop_assert_eq!(trace.line(), &route[..]);
    }

    #[test]
    fn no_scribble_crosses_a_wall(which in any_trace(), scribble in prop::collection::vec((-200..200, -200..200), 0..60)) {
        let mut trace = trace(which);
        for (x, y) in scribble {
            let head = trace.maze.grid().centre(trace.head());
            drag(&mut trace, &[head, head + point(x, y)]);
            prop_assert_eq!(trace.line(), trace.maze.route(trace.maze.start(), trace.head()));
        }
        for cross in trace.retract_to(1) {
            prop_assert!(trace.play(cross).is_ok() || trace.is_won());
        }
        prop_assert!(trace.line().len() == 1 || trace.is_won());
    }

    #[test]
    fn some_key_leads_through_every_passage(which in any_trace()) {
        let mut trace = trace(which);
        for cell in 0..trace.maze.cell_count() {
            trace.line = vec![cell];
            prop_assert_eq!(trace.open_ways().len(), trace.maze.exits(cell).len());
        }
    }
}

/// Three by two cells with no inner walls.
fn ring() -> Trace {
    let stages = Stages::default().with_loops(Loops(100)).with_ends(Ends::Picked([0, 2]));
    let mut mazes = (0..).map(|seed| {
        spec(seed, Shape::Square, 3, 2, Algorithm::Prim).with(stages.clone()).unwrap().grow()
    });
    Trace::new(Rc::new(mazes.find(|maze| maze.passages().len() == 7).unwrap()))
}

fn press(trace: &mut Trace, ways: &[Direction]) {
    for way in ways {
        trace.play(trace.toward(way.offset()).unwrap()).unwrap();
    }
}

#[test]
fn a_line_that_meets_itself_loses_the_loop_and_can_be_brought_back() {
    let mut trace = ring();
    press(&mut trace, &[Direction::Down, Direction::Right, Direction::Up, Direction::Left]);
    assert_eq!(trace.line(), [0]);
    trace.play(TraceMove::BringBack).unwrap();
    assert_eq!(trace.line(), [0, 3, 4, 1]);
}

#[test]
fn a_long_way_round_is_not_called_the_shortest() {
    let mut trace = ring();
    press(&mut trace, &[Direction::Down, Direction::Right, Direction::Right, Direction::Up]);
    assert_eq!(trace.narrate().to_string(), "Solved in 4 steps! The shortest route takes 2.");
}

#[test]
fn a_finger_takes_the_short_side_of_a_loop() {
    let mut trace = ring();
    drag(&mut trace, &[point(50, 50), point(50, 150)]);
    assert_eq!(trace.line(), [0, 3]);
}
