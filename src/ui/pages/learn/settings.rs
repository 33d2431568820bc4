//! The lesson's settings, and the ways to take it elsewhere.

use yew::prelude::*;

use super::props::LearnProps;
use crate::app::learn::Work;
use crate::app::link::PageLink;
use crate::lesson::Comparison;
use crate::ui::browser::text::composed;
use crate::ui::components::{
    ButtonLink, ChoiceSelect, Outputs, PrintButton, Select, Share, TextField, Toggle,
};

#[component]
pub fn Settings(LearnProps { learn }: &LearnProps) -> Html {
    let on_work = learn.on_work();
    let state = learn.borrow();
    let lesson = &state.lesson;
    let comparison = html! {
        <ChoiceSelect<Comparison>
            label="Beside Prim"
            chosen={lesson.exercise().comparison}
            on_choice={on_work.reform(Work::Compare)}
        />
    };
    // A graph too large to draw has too many vertices to list, and no edges to pick.
    if lesson.layout.is_none() {
        return html! {
            <div class="fields">
                <TextField
                    label="Start"
                    text={state.start.clone()}
                    problem={state.start_problem.clone()}
                    on_text={on_work.reform(|name: String| Work::Start(composed(&name)))}
                />
                {comparison}
            </div>
        };
    }
    let vertices =
        lesson.graph.names().iter().map(|name| (name.clone().into(), name.clone().into()));
    html! {
        <div>
            <div class="fields">
                <Select
                    label="Start"
                    options={vertices.collect::<Vec<_>>()}
                    chosen={lesson.graph.name(lesson.start).to_owned()}
                    on_choice={on_work.reform(Work::Start)}
                />
                {comparison}
            </div>
            if let Some(problem) = &state.start_problem {
                <p class="problem" role="alert">{problem.to_string()}</p>
            }
            <Toggle
                label="You choose each edge"
                checked={lesson.exercise().chooses}
                on_toggle={on_work.reform(Work::LetChoose)}
            />
        </div>
    }
}

#[component]
pub fn WaysOut(LearnProps { learn }: &LearnProps) -> Html {
    let state = learn.borrow();
    let (link, game) = (state.link(), state.game());
    html! {
        <Outputs is_refused={state.is_refused()}>
            <div class="chips">
                if state.lesson.layout.is_some() {
                    <PrintButton />
                }
                if let Some(link) = link.filter(|link| link.step > 0) {
                    <Share label="Share from the start" address={link.at_start().address()} />
                    <Share label="Share this step" address={link.address()} />
                } else if let Some(link) = link {
                    <Share label="Share" address={link.at_start().address()} />
                }
                if let Ok((label, address)) = &game {
                    <ButtonLink label={*label} to={address.clone()} />
                }
            </div>
            <div>
                if link.is_none() {
                    <p class="muted">{"This graph is too long for a link. Share its file instead."}</p>
                }
                if let Err(why_not) = &game {
                    <p class="muted">{why_not.to_string()}</p>
                }
            </div>
        </Outputs>
    }
}
