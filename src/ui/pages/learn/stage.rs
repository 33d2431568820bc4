//! The diagram, the sentence under it, and the controls that move them on.

use yew::prelude::*;

use super::picture::RunPicture;
use super::props::{LearnHandle, LearnProps};
use super::touch::Touchable;
use crate::app::learn::Work;
use crate::graph::diagram::EdgeLook;
use crate::lesson::{Lesson, Method};
use crate::ui::components::{Button, Key, Status, Transport};

#[component]
pub fn Stage(LearnProps { learn }: &LearnProps) -> Html {
    let diagram = use_node_ref();
    let lesson = &learn.borrow().lesson;
    html! {
        <>
            <div class="runs">
                <Panel {learn} method={Method::Prim}>
                    <Touchable {learn} diagram={&diagram}>
                        <RunPicture {learn} method={Method::Prim} node={&diagram} />
                    </Touchable>
                    // A wrong pick is told in the sentence's place, so that the choices stay put.
                    <div class="said">
                        <Status text={lesson.sentence(&lesson.prim)} />
                        if let Some(fault) = lesson.fault.as_ref().filter(|_| lesson.awaits_a_pick()) {
                            <p class="problem" role="alert">{&fault.why}</p>
                        }
                    </div>
                </Panel>
                if let Some(Ok(rival)) = &lesson.rival {
                    <Panel {learn} method={rival.method}>
                        <RunPicture {learn} method={rival.method} />
                        <p class="status">{lesson.sentence(rival)}</p>
                    </Panel>
                }
            </div>
            <div class="remarks stack">
                if let Some(Err(reason)) = &lesson.rival {
                    <p class="problem" role="alert">{reason}</p>
                }
                if lesson.awaits_a_pick() {
                    <EdgeChoices {learn} />
                }
                if let Some(parts) = &lesson.parts {
                    <p class="centred">{parts}</p>
                }
                if lesson.skeleton.is_some() {
                    <p class="muted centred">
                        {"With so many edges, only the lightest are drawn. All of them count."}
                    </p>
                }
            </div>
            <Transport
                position={lesson.step()}
                length={lesson.prim.steps.len()}
                on_seek={learn.on_work().reform(Work::Seek)}
            />
            if lesson.layout.is_some() {
                <Key entries={key_entries(lesson)} />
            }
        </>
    }
}

fn key_entries(lesson: &Lesson) -> Vec<(&'static str, &'static str)> {
    let mut entries = vec![
        (EdgeLook::Tree, "In the tree"),
        (EdgeLook::Chosen, "Just chosen"),
        (EdgeLook::Candidate, "Candidate"),
    ];
    match &lesson.fault {
        Some(fault) => {
            entries.push((EdgeLook::Wrong, "Yours"));
            entries.extend(fault.cheaper.map(|_| (EdgeLook::Better, "Cheaper")));
        }
        None => entries.push((EdgeLook::Plain, "Other")),
    }
    entries.into_iter().map(|(look, meaning)| (look.into(), meaning)).collect()
}

#[derive(PartialEq, Properties)]
struct PanelProps {
    learn: LearnHandle,
    method: Method,
    children: Html,
}

/// One method's name and total, and when two are compared, its workings.
#[component]
fn Panel(PanelProps { learn, method, children }: &PanelProps) -> Html {
    let lesson = &learn.borrow().lesson;
    let run = lesson.run(*method);
    html! {
        <div>
            <div class="page-heading tally">
                <p>{method.to_string()}</p>
                <p>{format!("Total {}", lesson.graph.total(run.taken(lesson.step())))}</p>
            </div>
            {children.clone()}
            if lesson.rival.is_some() && lesson.layout.is_some() {
                <div class="muted centred workings">
                    <p class="order">{lesson.order(run)}</p>
                    if let Some(distances) = lesson.distances(run) {
                        <p>{distances}</p>
                    }
                </div>
            }
        </div>
    }
}

/// Every edge, for keyboards and small screens. Tapping a weight does the same.
#[component]
fn EdgeChoices(LearnProps { learn }: &LearnProps) -> Html {
    let lesson = &learn.borrow().lesson;
    let (graph, taken) = (&lesson.graph, lesson.prim.taken(lesson.step()));
    html! {
        <div>
            <p class="caption centred">{"Which edge next? Tap its weight, or pick it here."}</p>
            <div class="chips edge-choices">
                for edge in 0..graph.edges().len() {
                    <Button
                        label={graph.priced(graph.step_along(edge))}
                        disabled={taken.iter().any(|step| step.edge == edge)}
                        onclick={learn.on_work().reform(move |_| Work::Pick(edge))}
                    />
                }
            </div>
        </div>
    }
}
