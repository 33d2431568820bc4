//! A run as a picture: a diagram, or for a large grid, a canvas.

use yew::prelude::*;

use crate::graph::{Edge, Graph};
use crate::input::Choice;
use crate::lesson::{Exercise, Lesson, Rival, Run};
use crate::ui::browser::bitmap;
use crate::ui::components::diagram::Diagram;
use crate::ui::components::text::{paragraph, path};

/// A run after `step` steps. Only the picture that the learner works on has a `node`.
pub fn picture(
    lesson: &Lesson,
    run: &Run,
    step: usize,
    node: Option<&NodeRef>,
    on_edge: Option<Callback<Edge>>,
) -> Html {
    let graph = &*lesson.graph;
    let Some(layout) = &lesson.layout else {
        return too_large_for_labels(lesson, run);
    };
    let (taken, reached, walls) =
        (run.taken(step), lesson.reached(run, step), lesson.walls(run, step));
    let fault = lesson.fault.as_ref().filter(|_| node.is_some());
    let edge_class = |edge: Edge| match taken.iter().position(|step| step.edge == edge) {
        _ if fault.is_some_and(|fault| fault.edge == edge) => Some("wrong"),
        Some(index) if index + 1 == step && step < run.steps.len() => Some("chosen"),
        Some(_) => Some("tree"),
        None if fault.is_some_and(|fault| fault.cheaper == Some(edge)) => Some("better"),
        None if walls.is_some() => None,
        None if lesson.skeleton.as_ref().is_some_and(|edges| !edges.contains(&edge)) => None,
        None => {
            let [a, b] = graph.ends(edge).map(|end| reached.contains(&end));
            Some(if a != b && run.algorithm != Rival::Kruskal { "candidate" } else { "plain" })
        }
    };
    let vertex_class =
        |vertex| Some(if reached.contains(&vertex) { "visited" } else { "unvisited" });
    let mut diagram =
        Diagram::new(graph, layout, "The graph, with the tree so far", &edge_class, &vertex_class);
    (diagram.node, diagram.on_edge) = (node.cloned().unwrap_or_default(), on_edge);
    diagram.underlay = walls.clone().map(|walls| path("grid-walls", walls)).unwrap_or_default();
    diagram.view()
}

fn too_large_for_labels(lesson: &Lesson, run: &Run) -> Html {
    if lesson.exercise().subject.grid_size().is_some() {
        let id = run.algorithm.name();
        return html! { <canvas {id} class="flood" role="img" aria-label="The tree so far" /> };
    }
    let total = lesson.graph.total(&run.steps);
    let words = format!("This graph is too large to draw. Its whole tree weighs {total}.");
    paragraph("card centred", &words)
}

pub fn paint_floods(lesson: &Lesson) {
    let runs = [&lesson.prim].into_iter().chain(lesson.rival.iter().flatten());
    for run in runs.filter(|_| lesson.layout.is_none()) {
        if let Some((extent, pixels)) = lesson.flood(run) {
            bitmap::paint(run.algorithm.name(), extent, &pixels);
        }
    }
}

pub fn thumbnail() -> Html {
    let (lesson, _) = Lesson::new(Exercise::default());
    picture(&lesson, &lesson.prim, 5, None, None)
}
