//! The figure, the sentence under it, and the controls that move them on.

use yew::prelude::*;

use super::distances::{Distances, view_tags};
use super::edge_choices::EdgeChoices;
use super::figure::{FigureView, view_key};
use super::picture::Flood;
use super::props::{LearnHandle, LearnProps};
use super::workings::view_sorted_edges;
use crate::app::learn::Work;
use crate::gradual::Headway;
use crate::lesson::Figure;
use crate::ui::components::{Progress, Status, Transport};
use crate::ui::hooks::use_slices;

#[component]
pub fn Stage(LearnProps { learn }: &LearnProps) -> Html {
    use_slices(learn, |learn| learn.lesson.progress().is_some(), |learn| learn.lesson.advance());
    let lesson = &learn.borrow().lesson;
    if let Some((done, total)) = lesson.progress() {
        let headway = Headway { doing: "Working out every step", done, total };
        return html! { <Progress {headway} /> };
    }
    let on_pick = learn.on_work().reform(Work::Pick);
    let figure_of = |run| if lesson.is_flooded() { None } else { lesson.figure(run) };
    let figure = figure_of(&lesson.run);
    html! {
        <>
            <div class="runs">
                <Panel {learn} is_rival=false figure={figure.clone()}>
                    // A wrong pick is told in the sentence's place, so that the choices stay put.
                    <div class="said">
                        <Status text={lesson.sentence(&lesson.run)} />
                        if let Some(fault) = lesson.fault.as_ref().filter(|_| lesson.awaits_a_pick()) {
                            <p class="problem" role="alert">{&fault.why}</p>
                        }
                    </div>
                </Panel>
                if let Some(Ok(rival)) = &lesson.rival {
                    <Panel {learn} is_rival=true figure={figure_of(rival)}>
                        <p class="status">{lesson.sentence(rival)}</p>
                    </Panel>
                }
            </div>
            <div class="remarks stack">
                if let Some(Err(reason)) = &lesson.rival {
                    <p class="problem" role="alert">{reason}</p>
                }
                if let Some(table) = lesson.table_to_pick_from() {
                    <div class="picking">
                        <p class="caption centred">{"Which edge next? Tap its weight, above or in this table."}</p>
                        <Distances table={table.clone()} {on_pick} />
                        {view_tags(&table)}
                    </div>
                } else if lesson.awaits_a_pick() && lesson.is_on_table() {
                    <p class="caption centred">{"Which entry is ringed next? Tap it in the table."}</p>
                } else if let Some(drawn) = lesson.drawn.as_ref().filter(|_| lesson.awaits_a_pick()) {
                    <EdgeChoices graph={&drawn.graph} taken={lesson.run.taken(lesson.step()).to_vec()} {on_pick} />
                }
                if let Some(parts) = &lesson.parts {
                    <p class="centred">{parts}</p>
                }
                if let Some(caveat) = lesson.caveat() {
                    <p class="muted centred">{caveat}</p>
                }
            </div>
            <Transport
                position={lesson.step()}
                length={lesson.run.length()}
                on_seek={learn.on_work().reform(Work::Seek)}
            />
            if let Some(tie) = lesson.tie() {
                <p class="centred muted tie">{tie}</p>
            }
            {lesson.short_list().as_ref().map(view_sorted_edges)}
            {figure.as_ref().map(view_key)}
        </>
    }
}

#[derive(PartialEq, Properties)]
struct PanelProps {
    learn: LearnHandle,
    is_rival: bool,
    figure: Option<Figure>,
    /// Goes under the picture.
    children: Html,
}

/// One algorithm's name, total and picture, and when two are compared, its edges so far.
#[component]
fn Panel(&PanelProps { ref learn, is_rival, ref figure, ref children }: &PanelProps) -> Html {
    let lesson = &learn.borrow().lesson;
    let run = lesson.side(is_rival);
    let on_work = learn.on_work();
    let on_pick = (lesson.awaits_a_pick() && !is_rival).then(|| on_work.reform(Work::Pick));
    let on_drag = (lesson.has_movable_vertices() && !is_rival)
        .then(|| on_work.reform(|(vertex, to)| Work::Drag(vertex, to)));
    html! {
        <div>
            <div class="page-heading tally">
                <p>{run.rule.to_string()}</p>
                <p>{format!("Total {}", lesson.graph.total(run.taken(lesson.step())))}</p>
            </div>
            if lesson.is_flooded() {
                <Flood {learn} {is_rival} />
            } else if let Some(figure) = figure.clone() {
                <FigureView {figure} {on_pick} {on_drag} />
            } else {
                <p class="card centred">
                    {format!("This graph is too large to draw. Its whole tree weighs {}.", lesson.graph.total(&run.steps))}
                </p>
            }
            {children.clone()}
            if lesson.rival.is_some() && lesson.is_drawn() {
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
