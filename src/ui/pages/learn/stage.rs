//! The figure, the sentence under it, and the controls that move them on.

use yew::prelude::*;

use super::distances::{DistanceTableView, view_tags};
use super::edge_choices::EdgeChoices;
use super::figure::{FigureView, FloodCanvas, view_legend};
use super::workings::view_sorted_edges;
use crate::app::learn::LessonAction;
use crate::draw::Point;
use crate::graph::{Edge, Vertex};
use crate::lesson::{Choices, RunPicture, RunView, StepView};
use crate::ui::components::{Status, StepControls};

#[derive(PartialEq, Properties)]
pub struct LessonStageProps {
    pub step: StepView,
    pub on_lesson: Callback<LessonAction>,
}

#[component]
pub fn LessonStage(LessonStageProps { step, on_lesson }: &LessonStageProps) -> Html {
    let on_pick = on_lesson.reform(LessonAction::Pick);
    let on_drag = on_lesson.reform(|(vertex, to)| LessonAction::Drag(vertex, to));
    html! {
        <>
            <div class="runs">
                <RunPanel
                    run={step.own.clone()}
                    on_pick={step.choices.is_some().then(|| on_pick.clone())}
                    on_drag={step.has_movable_vertices.then_some(on_drag)}
                >
                    // A wrong pick's message takes the sentence's place, so the choices stay put.
                    <div class="said">
                        <Status text={step.own.sentence.clone()} />
                        if let Some(fault) = &step.fault {
                            <p class="problem" role="alert">{fault}</p>
                        }
                    </div>
                </RunPanel>
                if let Some(Ok(rival)) = &step.rival {
                    <RunPanel run={rival.clone()}>
                        <p class="status">{&rival.sentence}</p>
                    </RunPanel>
                }
            </div>
            <div class="remarks stack">
                if let Some(Err(reason)) = &step.rival {
                    <p class="problem" role="alert">{reason}</p>
                }
                {step.choices.clone().map(|choices| view_choices(choices, on_pick))}
                if let Some(parts) = &step.parts {
                    <p class="centred">{parts}</p>
                }
                if let Some(caveat) = &step.caveat {
                    <p class="muted centred">{caveat}</p>
                }
            </div>
            <StepControls position={step.position} length={step.length} on_seek={on_lesson.reform(LessonAction::Seek)} />
            if let Some(tie) = &step.tie {
                <p class="centred muted tie">{tie}</p>
            }
            {step.sorted_edges.as_ref().map(view_sorted_edges)}
            if let RunPicture::Figure(figure) = &step.own.picture {
                {view_legend(figure)}
            }
        </>
    }
}

fn view_choices(choices: Choices, on_pick: Callback<Edge>) -> Html {
    match choices {
        Choices::InFigure => html! {
            <p class="caption centred">{"Which entry is ringed next? Tap it in the table."}</p>
        },
        Choices::InTable(table) => html! {
            <div class="picking">
                <p class="caption centred">{"Which edge next? Tap its weight, above or in this table."}</p>
                <DistanceTableView table={table.clone()} {on_pick} />
                {view_tags(&table)}
            </div>
        },
        Choices::Buttons { graph, taken } => html! { <EdgeChoices {graph} {taken} {on_pick} /> },
    }
}

#[derive(PartialEq, Properties)]
struct RunPanelProps {
    run: RunView,
    #[prop_or_default]
    on_pick: Option<Callback<Edge>>,
    #[prop_or_default]
    on_drag: Option<Callback<(Vertex, Point)>>,
    /// Goes under the picture.
    children: Html,
}

/// One algorithm's name, total and picture, and when two are compared, its edges so far.
#[component]
fn RunPanel(RunPanelProps { run, on_pick, on_drag, children }: &RunPanelProps) -> Html {
    let picture = match run.picture.clone() {
        RunPicture::Figure(figure) => html! {
            <FigureView {figure} on_pick={on_pick.clone()} on_drag={on_drag.clone()} />
        },
        RunPicture::Flood(flood) => html! { <FloodCanvas {flood} /> },
        RunPicture::TooLarge { whole_total } => html! {
            <p class="card centred">
                {format!("This graph is too large to draw. Its whole tree weighs {whole_total}.")}
            </p>
        },
    };
    html! {
        <div>
            <div class="page-heading tally">
                <p>{run.rule.to_string()}</p>
                <p>{format!("Total {}", run.total)}</p>
            </div>
            {picture}
            {children.clone()}
            if let Some(order) = &run.order {
                <div class="muted centred workings">
                    <p class="order">{order}</p>
                    if let Some(distances) = &run.distances {
                        <p>{distances}</p>
                    }
                </div>
            }
        </div>
    }
}
