use std::rc::Rc;

use super::*;
use crate::draw::{Path, point};
use crate::graph::Graph;
use crate::graph::diagram::Diagram;
use crate::graph::layout::TapTarget;
use crate::graph::read::{Options, read};
use crate::lesson::marker::Slip;
use crate::testing::{network, prim_maze};

fn about(edges: &str) -> Lesson {
    Lesson::new(Subject::Own(Rc::new(network(edges))).into()).0
}

fn drawing(lesson: &Lesson) -> (Diagram, Option<Path>) {
    let Some(Figure::Graph(diagram, walls)) = Figure::of(lesson, &lesson.run) else {
        panic!("no graph")
    };
    (diagram, walls)
}

#[test]
fn it_opens_on_the_worked_example() {
    let mut lesson = Lesson::new(LessonSpec::default()).0;
    lesson.seek(2);
    assert_eq!(
        narration::sentence(&lesson, &lesson.run),
        "E–F (1) is the cheapest edge leaving the tree, so F joins. The total is 3."
    );
    assert_eq!(drawing(&lesson).1, None);
    lesson.seek(99);
    assert!(narration::sentence(&lesson, &lesson.run).ends_with(
        "Done: 11 edges weighing 29. Each edge left out becomes a wall, so the tree is a maze."
    ));
    assert_eq!(drawing(&lesson).1.unwrap().to_string().matches(['h', 'v']).count(), 4 + 6 - 1);
}

#[test]
fn a_seeded_grid_grows_that_seeds_maze() {
    let maze = prim_maze(42, 30, 20);
    let lesson = Lesson::new(Subject::Grid(42.into(), maze.spec().size).into()).0;
    let mut passages: Vec<_> =
        lesson.run.steps.iter().map(|step| lesson.graph.ends(step.edge)).collect();
    passages.sort_unstable();
    assert_eq!(passages, maze.passages());
}

#[test]
fn a_tie_picked_the_other_way_survives_in_the_spec() {
    let mut lesson = about("AB2 AC2 BC1 CD3");
    let mut reasons = Vec::new();
    let mut pick = |edge| {
        lesson.pick(edge);
        reasons.extend(lesson.fault.as_ref().map(|fault| fault.why.clone()));
        (lesson.step(), lesson.fault.as_ref().map(|fault| (fault.edge, fault.slip)))
    };
    assert_eq!(
        [3, 1, 0].map(&mut pick),
        [(0, Some((3, Slip::Detached))), (1, None), (1, Some((0, Slip::DearerThan(2))))]
    );
    assert!(reasons[0].contains("does not touch"));
    assert!(reasons[1].contains("C–B (1) is cheaper"));
    let reopened = Lesson::new(lesson.spec().clone()).0;
    assert_eq!(reopened.run.steps.iter().map(|step| step.edge).collect::<Vec<_>>(), [1, 2, 3]);
}

#[test]
fn a_checked_answer_is_followed_through_its_ties_to_its_fault() {
    let mut lesson = about("AB2 AC2 BC1 CD3");
    lesson.follow(
        crate::lesson::check(lesson.graph.listed().unwrap(), Some(0), "AC, CD, CB").unwrap().marked,
    );
    assert_eq!((lesson.step(), lesson.run.steps[0].edge), (1, 1));
    assert_eq!(
        lesson.fault.as_ref().map(|fault| (fault.edge, fault.slip)),
        Some((3, Slip::DearerThan(2)))
    );
    lesson.seek(2);
    assert_eq!(lesson.fault, None);
}

#[test]
fn picking_the_right_edge_twice_is_no_fault() {
    let mut lesson = about("AB1 BC2");
    lesson.pick(0);
    lesson.pick(0);
    assert_eq!((lesson.step(), lesson.fault), (1, None));
}

#[test]
fn a_finger_takes_the_nearest_vertex_or_weight_whatever_the_names() {
    let text = "Llanfairpwllgwyngyll B 4\nB C 2";
    let graph = read(text, Options::default()).unwrap().graph;
    let places = vec![point(300, 100), point(300, 260), point(500, 260)];
    let lesson = Lesson::new(LessonSpec { places, ..Subject::Own(Rc::new(graph)).into() }).0;
    let weight = lesson.drawn.as_ref().unwrap().layout.curves[0].label;
    let taken = [point(300, 260), point(440, 100), weight, point(60, 400)]
        .map(|it| drawing(&lesson).0.target_at(it));
    assert_eq!(
        taken,
        [Some(TapTarget::Vertex(1)), Some(TapTarget::Vertex(0)), Some(TapTarget::Weight(0)), None]
    );
}

#[test]
fn each_tree_of_a_forest_is_announced_once() {
    let mut lesson = about("AB1 CD1 CE2");
    let announces = [1, 2, 3].map(|step| {
        lesson.seek(step);
        narration::sentence(&lesson, &lesson.run).contains("a new one starts")
    });
    assert_eq!(announces, [false, true, false]);
}

#[test]
fn dijkstras_distances_are_listed_as_they_are_settled() {
    let mut lesson = about("AB6 BC6 AC11 CD1");
    lesson.compare_with(Comparison::Dijkstra);
    lesson.seek(3);
    let rival = lesson.rival.as_ref().unwrap().as_ref().unwrap();
    assert_eq!(narration::distances(&lesson, rival).unwrap(), "Distances from A: B 6, C 11, D 12");
    assert_eq!(narration::distances(&lesson, &lesson.run), None);
}

#[test]
fn rivals_give_the_same_total_another_tree_or_a_reason() {
    let total = |edges, rival| {
        let mut lesson = about(edges);
        lesson.compare_with(rival);
        lesson.rival.unwrap().map(|run| lesson.graph.total(&run.steps).to_string())
    };
    assert_eq!(total("AB6 BC6 AC11", Comparison::Kruskal).as_deref(), Ok("12"));
    assert_eq!(total("AB6 BC6 AC11", Comparison::Dijkstra).as_deref(), Ok("17"));
    assert!(total("AB6 BC-2", Comparison::Dijkstra).unwrap_err().contains("B–C (-2) is negative"));
}

#[test]
fn an_unknown_start_is_reported() {
    let (lesson, problem) = Lesson::new(LessonSpec { start: "Z".into(), ..LessonSpec::default() });
    assert_eq!(
        (lesson.start, problem.unwrap().message.as_str()),
        (0, "There is no vertex called “Z”.")
    );
}

#[test]
fn a_large_graph_is_worked_out_with_pauses_and_a_stale_run_is_ignored() {
    let size = crate::maze::Size::new(crate::maze::Shape::Square, 100, 100).unwrap();
    let mut lesson = Lesson::new(Subject::Grid(1.into(), size).into()).0;
    let prims = lesson.missing_runs();
    let pauses = crate::gradual::pauses_of(async |pace| work_out(prims.clone(), pace).await);
    assert_eq!((pauses.len(), pauses[0].done, pauses[0].total), (49, 200, 10_000));

    lesson.use_method(Method::Kruskal);
    lesson.take_runs(at_once(async |pace| work_out(prims, pace).await));
    assert!(!lesson.is_worked_out());
    lesson.finish();
    assert_eq!((lesson.run.rule, lesson.run.steps.len()), (Rule::Kruskal, 9999));
}
