//! The diagram, the sentence under it, and the controls that move them on.

use yew::prelude::*;

use super::picture::picture;
use super::{Intent, LearnPage};
use crate::graph::Edge;
use crate::input::Choice;
use crate::lesson::{Lesson, Rival, Run};
use crate::ui::browser::events;
use crate::ui::components::Transport;
use crate::ui::components::controls::button;
use crate::ui::components::text::{alert, group, key, paragraph, status};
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
        // A wrong pick is told in the sentence's place, so that the choices below stay put.
        let mut said = vec![status(&lesson.sentence(&lesson.prim), false, 0)];
        said.extend(
            lesson.fault.iter().filter(|_| on_edge.is_some()).map(|fault| alert(&fault.why)),
        );
        let mut runs = vec![panel(lesson, &lesson.prim, prim, group("said", said))];
        let mut parts = Vec::new();
        match &lesson.rival {
            Some(Ok(run)) => {
                let drawn = picture(lesson, run, lesson.step(), None, None);
                runs.push(panel(lesson, run, drawn, paragraph("status", &lesson.sentence(run))));
            }
            Some(Err(reason)) => parts.push(alert(reason)),
            None => {}
        }
        parts.extend(on_edge.map(|on_edge| choices(lesson, &on_edge)));
        parts.extend(lesson.parts.as_deref().map(|parts| paragraph("centred", parts)));
        parts.extend(lesson.skeleton.as_ref().map(|_| {
            paragraph(
                "muted centred",
                "With so many edges, only the lightest are drawn. All of them count.",
            )
        }));
        let (position, length) = (lesson.step(), lesson.prim.steps.len());
        let transport = html! { <Transport {position} {length} on_seek={&self.on_seek} /> };
        let key = lesson.layout.as_ref().map(|_| key(&meanings(lesson))).unwrap_or_default();
        group(
            "shown stack",
            vec![group("runs", runs), group("remarks stack", parts), transport, key],
        )
    }
}

fn meanings(lesson: &Lesson) -> Vec<(&'static str, &'static str)> {
    let mut meanings =
        vec![("tree", "In the tree"), ("chosen", "Just chosen"), ("candidate", "Candidate")];
    match &lesson.fault {
        Some(fault) => {
            meanings.push(("wrong", "Yours"));
            meanings.extend(fault.cheaper.map(|_| ("better", "Cheaper")));
        }
        None => meanings.push(("plain", "Other")),
    }
    meanings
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
