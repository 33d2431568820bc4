//! The diagram, the sentence under it, and the controls that move them on.

use yew::prelude::*;

use super::{Intent, LearnPage};
use crate::graph::{Edge, Graph};
use crate::input::Choice;
use crate::lesson::{Exercise, Lesson, Rival, Run};
use crate::ui::browser::{bitmap, events};
use crate::ui::components::Transport;
use crate::ui::components::controls::button;
use crate::ui::components::diagram::Diagram;
use crate::ui::components::text::{alert, group, key, paragraph, path, status};
use crate::ui::send;

impl LearnPage {
    pub(super) fn stage(&self, context: &Context<Self>) -> Html {
        let (lesson, scope) = (&self.lesson, context.link());
        let on_edge =
            (lesson.exercise().chooses && !lesson.is_done()).then(|| scope.callback(Intent::Pick));
        let onpointerdown = scope.callback(|press: PointerEvent| {
            events::capture(&press);
            Intent::Grab(events::on_screen(&press))
        });
        let (onpointermove, release) = (
            scope.callback(|drag: PointerEvent| Intent::Drag(events::on_screen(&drag))),
            send(context, Intent::Drop),
        );
        let class = if lesson.exercise().subject.grid_size().is_none() { "movable" } else { "" };
        let prim = html! {
            <div {class} {onpointerdown} {onpointermove} onpointerup={&release} onpointercancel={release}>
                {picture(lesson, &lesson.prim, lesson.step(), Some(&self.diagram), on_edge.clone())}
            </div>
        };
        let said = status(&lesson.sentence(&lesson.prim), false, 0);
        let mut runs = vec![panel(lesson, &lesson.prim, prim, said)];
        let mut parts = Vec::new();
        match &lesson.rival {
            Some(Ok(run)) => {
                let drawn = picture(lesson, run, lesson.step(), None, None);
                runs.push(panel(lesson, run, drawn, paragraph("status", &lesson.sentence(run))));
            }
            Some(Err(reason)) => parts.push(alert(reason)),
            None => {}
        }
        parts.extend(
            lesson.fault.iter().filter(|_| on_edge.is_some()).map(|fault| alert(&fault.why)),
        );
        parts.extend(on_edge.map(|on_edge| choices(lesson, &on_edge)));
        parts.extend(lesson.parts.as_deref().map(|parts| paragraph("centred", parts)));
        parts.extend(lesson.skeleton().map(|_| {
            paragraph(
                "muted centred",
                "With so many edges, only the lightest are drawn. All of them count.",
            )
        }));
        let transport = html! { <Transport position={lesson.step()} length={lesson.prim.steps.len()} on_seek={&self.on_seek} /> };
        let mut meanings =
            vec![("tree", "In the tree"), ("chosen", "Just chosen"), ("candidate", "Candidate")];
        match &lesson.fault {
            Some(fault) => {
                meanings.push(("wrong", "Yours"));
                meanings.extend(fault.cheaper.map(|_| ("better", "Cheaper")));
            }
            None => meanings.push(("plain", "Other")),
        }
        let key = if lesson.layout.is_some() { key(&meanings) } else { Html::default() };
        group(
            "shown stack",
            vec![group("runs", runs), group("remarks stack", parts), transport, key],
        )
    }
}

fn panel(lesson: &Lesson, run: &Run, picture: Html, said: Html) -> Html {
    let name = if run.algorithm == Rival::None { "Prim" } else { run.algorithm.label() };
    let total = lesson.graph.total(run.taken(lesson.step()));
    let tally = group(
        "page-heading tally",
        vec![paragraph("", name), paragraph("", &format!("Total {total}"))],
    );
    let mut parts = vec![tally, picture, said];
    if lesson.rival.is_some() && lesson.layout.is_some() {
        let order: Vec<_> =
            run.taken(lesson.step()).iter().map(|&step| lesson.graph.priced(step)).collect();
        let distances = lesson.distances(run).map(|distances| paragraph("", &distances));
        let lines = [paragraph("order", &order.join(", "))].into_iter().chain(distances);
        parts.push(group("muted centred workings", lines.collect()));
    }
    group("", parts)
}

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
        return match lesson.exercise().subject.grid_size() {
            Some(_) => {
                html! { <canvas id={run.algorithm.name()} class="flood" role="img" aria-label="The tree so far" /> }
            }
            None => {
                let total = graph.total(&run.steps);
                paragraph(
                    "card centred",
                    &format!("This graph is too large to draw. Its whole tree weighs {total}."),
                )
            }
        };
    };
    let (taken, reached, walls) =
        (run.taken(step), lesson.reached(run, step), lesson.walls(run, step));
    let skeleton = lesson.skeleton();
    let fault = lesson.fault.as_ref().filter(|_| node.is_some());
    let edge_class = |edge: Edge| match taken.iter().position(|step| step.edge == edge) {
        _ if fault.is_some_and(|fault| fault.edge == edge) => Some("wrong"),
        Some(index) if index + 1 == step && step < run.steps.len() => Some("chosen"),
        Some(_) => Some("tree"),
        None if fault.is_some_and(|fault| fault.cheaper == Some(edge)) => Some("better"),
        None if walls.is_some() => None,
        None if skeleton.as_ref().is_some_and(|edges| !edges.contains(&edge)) => None,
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

/// Every edge not yet taken, for keyboards and small screens. Tapping a weight does the same.
fn choices(lesson: &Lesson, on_edge: &Callback<Edge>) -> Html {
    let (graph, taken) = (&lesson.graph, lesson.prim.taken(lesson.step()));
    let choice = |edge: Edge| {
        let is_free = taken.iter().all(|step| step.edge != edge);
        button(graph.priced(graph.step_along(edge)), on_edge.reform(move |_| edge))
            .enabled(is_free)
            .view()
    };
    let buttons = group("chips edge-choices", (0..graph.edges().len()).map(choice).collect());
    group(
        "",
        vec![
            paragraph("caption centred", "Which edge next? Tap its weight, or pick it here."),
            buttons,
        ],
    )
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
