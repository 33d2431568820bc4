//! The table, Kruskal and tests, step by step.

use std::rc::Rc;

use super::*;
use crate::graph::diagram::EdgeLook;
use crate::lesson::Confusion;
use crate::maze::{Shape, Size};
use crate::testing::network;

const EDGES: &str = "AB4 AC1 BC2 CD7 BD5 DE6";

fn spec(edges: &str, method: Method) -> LessonSpec {
    LessonSpec { method, ..Subject::Own(Rc::new(network(edges))).into() }
}

fn at_step(step: usize, method: Method) -> Lesson {
    Lesson::new(LessonSpec { step, ..spec(EDGES, method) }).0
}

fn lines(table: &Workings) -> Vec<String> {
    table.rows.iter().map(|row| row.cells.join(" ").trim().to_owned()).collect()
}

fn edge_looks(figure: Option<Figure>) -> Vec<EdgeLook> {
    let Some(Figure::Graph(diagram, _)) = figure else { panic!("it is no graph") };
    diagram.edges.into_iter().flatten().collect()
}

#[test]
fn each_vertexs_cheapest_known_edge_changes_as_the_tree_grows() {
    let known = |step| lines(&Workings::so_far(&at_step(step, Method::Prim))[0]);
    assert_eq!(known(0), ["A 0 – ✓", "B 4 A", "C 1 A", "D ∞ –", "E ∞ –"]);
    assert_eq!(known(1), ["A 0 – ✓", "B 2 C", "C 1 A ✓", "D 7 C", "E ∞ –"]);
    assert_eq!(known(2)[3], "D 5 B");
}

#[test]
fn the_table_numbers_columns_and_rings_each_entry_in_the_row_that_joins() {
    let lesson = at_step(2, Method::Table);
    let Some(Figure::Table(table)) = Figure::of(&lesson, &lesson.run) else {
        panic!("it is no table")
    };
    let numbers: Vec<_> = table.rows.iter().map(|row| row.number).collect();
    assert_eq!(numbers, [Some(1), Some(3), Some(2), None, None]);
    let look = |row: usize, column: usize| table.rows[row].entries[column].as_ref().unwrap().look;
    use EdgeLook::*;
    assert_eq!(
        [look(2, 0), look(0, 2), look(1, 2), look(3, 1), look(1, 3)],
        [Tree, Plain, Chosen, Candidate, Plain]
    );
    assert!(table.rows[1].entries.iter().flatten().all(|entry| !entry.is_open));
    assert!(
        narration::sentence(&lesson, &lesson.run).starts_with("C–B (2) is the least entry left")
    );
}

#[test]
fn a_graph_too_large_for_a_table_is_drawn_and_says_so() {
    let subject =
        Subject::Grid(1.into(), crate::maze::Size::preset(crate::maze::Shape::Square, 6, 5));
    let lesson = Lesson::new(LessonSpec { method: Method::Table, ..subject.into() }).0;
    assert!(matches!(Figure::of(&lesson, &lesson.run), Some(Figure::Graph(..))));
    assert!(narration::caveat(&lesson).unwrap().contains("up to 25 vertices"));
}

#[test]
fn kruskal_takes_a_turn_to_reject_an_edge_and_shows_its_cycle() {
    let mut lesson = at_step(3, Method::Kruskal);
    assert_eq!(
        narration::sentence(&lesson, &lesson.run),
        "A–B (4) would close the cycle A–C–B–A, so it is rejected. The total is 3."
    );
    use EdgeLook::*;
    assert_eq!(
        edge_looks(Figure::of(&lesson, &lesson.run)),
        [Wrong, Cycle, Cycle, Plain, Plain, Plain]
    );
    let Pseudocode { lines: code, current } = Pseudocode::of(&lesson);
    assert_eq!(code[current], ["  if it closes a cycle, reject"]);
    lesson.seek(99);
    assert_eq!(
        edge_looks(Figure::of(&lesson, &lesson.run)),
        [Rejected, Tree, Tree, Plain, Tree, Tree]
    );
    assert_eq!(
        lines(&Workings::so_far(&lesson)[0]),
        [
            "A–C 1 Accept 1",
            "B–C 2 Accept 3",
            "A–B 4 Reject",
            "B–D 5 Accept 8",
            "D–E 6 Accept 14",
            "C–D 7"
        ]
    );
    assert_eq!(task::short_answer(&lesson), "AC 1, BC 2, (AB), BD 5, DE 6");
}

#[test]
fn the_answer_in_a_key_is_marked_as_right() {
    for method in [Method::Prim, Method::Table, Method::Kruskal] {
        let lesson = at_step(0, method);
        assert!(
            method
                .check(lesson.graph.listed().unwrap(), Some(0), &task::short_answer(&lesson))
                .unwrap()
                .is_faultless
        );
    }
}

#[test]
fn kruskal_follows_a_tie_that_the_learner_breaks_and_rejects_what_they_pass_over() {
    let mut lesson = Lesson::new(spec("AB1 BC1 AC1 CD2", Method::Kruskal)).0;
    for edge in [2, 1, 3] {
        lesson.pick(edge);
    }
    let reopened = Lesson::new(lesson.spec().clone()).0;
    assert_eq!(
        (task::short_answer(&reopened).as_str(), reopened.is_done()),
        ("AC 1, BC 1, (AB), CD 2", true)
    );
}

#[test]
fn the_step_stays_between_prims_two_forms_only() {
    let mut lesson = at_step(2, Method::Prim);
    let steps = [Method::Table, Method::Kruskal].map(|method| {
        lesson.use_method(method);
        lesson.step()
    });
    assert_eq!(steps, [2, 0]);
}

#[test]
fn a_test_shows_nothing_but_the_picks() {
    let attempt = TestAttempt::new(spec(EDGES, Method::Prim), &[0, 0, 5]);
    use EdgeLook::*;
    assert_eq!(edge_looks(Some(attempt.figure())), [Tree, Plain, Plain, Plain, Plain, Tree]);
    assert_eq!(
        (attempt.progress().as_str(), attempt.is_complete()),
        ("So far: A–B (4), D–E (6). 2 to go.", false)
    );
}

#[test]
fn a_grade_follows_a_slip_through_and_names_the_first() {
    for (method, picks, score, step, label) in [
        (Method::Prim, [0, 1, 4, 5], 3, 1, "Missing a cheaper edge"),
        (Method::Prim, [1, 2, 5, 4], 2, 3, "An edge away from the tree"),
        (Method::Table, [1, 2, 0, 4], 3, 3, "Closing a cycle"),
        (Method::Kruskal, [1, 2, 0, 4], 3, 3, "Rejecting no edge"),
    ] {
        let attempt = TestAttempt::new(spec(EDGES, method), &picks);
        let Grade { score: found, out_of, mistake } = attempt.grade();
        let mistake = mistake.unwrap();
        assert_eq!((found, out_of, mistake.step, mistake.labels()), (score, 4, step, vec![label]));
        assert!(attempt.replay_sentence(step).starts_with(&format!("Step {step} is wrong.")));
    }
    let swapped = TestAttempt::new(spec("AB1 BC2 DE3 CD4", Method::Kruskal), &[1, 0, 2, 3]).grade();
    assert_eq!(swapped.mistake.unwrap().resembles, []);
    let dijkstra = TestAttempt::new(spec("AB4 BC4 AC7", Method::Prim), &[0, 2]).grade();
    assert_eq!(dijkstra.mistake.unwrap().resembles, [Confusion::Dijkstra]);
    assert_eq!(TestAttempt::new(spec(EDGES, Method::Kruskal), &[1, 2, 4, 5]).grade().mistake, None);
}

#[test]
fn a_test_on_the_table_can_be_handed_in_once_every_row_is_struck_out() {
    let attempt = TestAttempt::new(spec(EDGES, Method::Table), &[2, 5]);
    assert!(attempt.is_complete());
    assert_eq!(attempt.grade().score, 0);
}

#[test]
fn a_test_by_the_table_asks_for_edges_when_its_graph_is_too_large_for_a_table() {
    let size = Size::new(Shape::Square, 6, 5).unwrap();
    let spec = LessonSpec { method: Method::Table, ..Subject::Grid(1.into(), size).into() };
    assert_eq!(TestAttempt::new(spec, &[]).progress(), "Pick 29 edges, in order.");
}

#[test]
fn kruskal_beside_prim_marks_no_start_among_dots() {
    let size = Size::new(Shape::Square, 20, 20).unwrap();
    let spec =
        LessonSpec { comparison: Comparison::Kruskal, ..Subject::Grid(1.into(), size).into() };
    let lesson = Lesson::new(spec).0;
    let rival = lesson.rival.clone().unwrap().unwrap();
    let has_mark = |run| !Scatter::of(&lesson, run, 0).unwrap().newest.is_empty();
    assert_eq!([has_mark(&lesson.run), has_mark(&rival)], [true, false]);
}
