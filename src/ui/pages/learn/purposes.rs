//! A lesson's controls, by what someone came to do: watch, try, check an answer or set work.

use yew::prelude::*;

use super::answer_box::AnswerBox;
use super::props::LearnProps;
use super::slides::ForSlides;
use super::workings::{Pseudocode, WorkingsTable};
use crate::app::learn::Work;
use crate::app::link::{ClassLink, PageLink, TestLink};
use crate::lesson::{Comparison, Method};
use crate::ui::browser::random_seed;
use crate::ui::browser::text::composed;
use crate::ui::components::{
    ButtonLink, ChoiceSelect, Options, Outputs, PrintButton, Select, Share, TextField, Toggle,
};

#[component]
pub fn Watch(LearnProps { learn }: &LearnProps) -> Html {
    let lesson = &learn.borrow().lesson;
    html! {
        <Options label="Watch the working">
            <Pseudocode lines={lesson.pseudocode()} current={lesson.current_lines()} />
            if lesson.method() == Method::Prim {
                <ChoiceSelect<Comparison>
                    label="Beside Prim"
                    chosen={lesson.exercise().comparison}
                    on_choice={learn.on_work().reform(Work::Compare)}
                />
            }
            for table in lesson.workings() {
                <WorkingsTable key={table.headings[0]} table={table.clone()} />
            }
        </Options>
    }
}

#[component]
pub fn StartChoice(LearnProps { learn }: &LearnProps) -> Html {
    let state = learn.borrow();
    let on_work = learn.on_work();
    let lesson = &state.lesson;
    let option = |name: &String| (name.clone().into(), name.clone().into());
    html! {
        if !lesson.method().has_start() {
        } else if let Some(drawn) = &lesson.drawn {
            <div class="start">
                <Select
                    label="Start"
                    options={drawn.graph.names().iter().map(option).collect::<Vec<_>>()}
                    chosen={lesson.start_name()}
                    on_choice={on_work.reform(Work::Start)}
                />
                if let Some(problem) = &state.start_problem {
                    <p class="problem" role="alert">{problem.to_string()}</p>
                }
            </div>
        } else {
            // A graph too large to draw has too many vertices to list.
            <TextField
                label="Start"
                text={state.start.clone()}
                problem={state.start_problem.clone()}
                on_text={on_work.reform(|name: String| Work::Start(composed(&name)))}
            />
        }
    }
}

#[component]
pub fn Try(LearnProps { learn }: &LearnProps) -> Html {
    let state = learn.borrow();
    let is_drawn = state.lesson.is_drawn();
    let game = state.game();
    html! {
        <section class="purpose">
            <h2>{"Try it"}</h2>
            if is_drawn {
                <Toggle
                    label="You choose each edge"
                    checked={state.lesson.exercise().chooses}
                    on_toggle={learn.on_work().reform(Work::LetChoose)}
                />
            }
            if !state.is_refused() {
                <div class="chips">
                    if let Some(link) = state.link().filter(|_| is_drawn) {
                        <ButtonLink label="Take a test" to={TestLink::on(link).address()} />
                    }
                    if let Ok((label, address)) = &game {
                        <ButtonLink label={*label} to={address.clone()} />
                    }
                </div>
                if let Err(why_not) = &game {
                    <p class="muted">{why_not.to_string()}</p>
                }
            }
        </section>
    }
}

#[component]
pub fn CheckAnswer(LearnProps { learn }: &LearnProps) -> Html {
    html! {
        // An answer would be checked against an earlier graph.
        if !learn.borrow().is_refused() {
            <section class="purpose">
                <h2>{"Check an answer"}</h2>
                <AnswerBox {learn} />
            </section>
        }
    }
}

#[component]
pub fn SetWork(LearnProps { learn }: &LearnProps) -> Html {
    let class_seed = use_state(random_seed);
    let state = learn.borrow();
    let class = ClassLink::on((*class_seed).clone(), state.lesson.method());
    html! {
        <section class="purpose">
            <h2>{"Set work"}</h2>
            <Outputs is_refused={state.is_refused()}>
                <div class="chips">
                    if state.lesson.is_drawn() {
                        <PrintButton primary=false />
                    }
                    if let Some(link) = state.link().filter(|link| link.step > 0) {
                        <Share label="Share from the start" address={link.at_start().address()} />
                        <Share label="Share this step" address={link.address()} />
                    } else if let Some(link) = state.link() {
                        <Share label="Share" address={link.at_start().address()} />
                    }
                    <ButtonLink label="Set a class" to={class.address()} />
                </div>
                if state.link().is_none() {
                    <p class="muted">{"This graph is too long for a link. Share its file instead."}</p>
                }
                <ForSlides {learn} />
            </Outputs>
        </section>
    }
}
