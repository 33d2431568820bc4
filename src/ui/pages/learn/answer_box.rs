//! Check my answer.

use yew::prelude::*;

use super::props::LearnProps;
use crate::app::learn::{Action, Marking, Work};
use crate::lesson::Method;
use crate::ui::components::TextField;

const NO_WORKER: &str = "The part of Primrose that checks answers could not be loaded. Check the \
                         connection and try again.";

#[component]
pub fn AnswerBox(LearnProps { learn }: &LearnProps) -> Html {
    let onsubmit = learn.on_work().reform(|submit: SubmitEvent| {
        submit.prevent_default();
        Work::CheckAnswer
    });
    let state = learn.borrow();
    let answer = &state.answer;
    let label = match state.lesson.method() {
        Method::Table => "Your edges in order, such as AB, BC, or your vertices, such as A, B, C",
        Method::Prim | Method::Kruskal => "Your edges in order, such as AB, BC",
    };
    let problem = match &answer.marking {
        Marking::Unreadable(problem) => Some(problem.clone()),
        _ => None,
    };
    let said = match &answer.marking {
        Marking::Awaited => Some(("working", "Checking…")),
        Marking::Given(it) if it.is_faultless => Some(("verdict right", &*it.explanation)),
        Marking::Given(it) => Some(("verdict", &*it.explanation)),
        Marking::WorkerFailed => Some(("problem", NO_WORKER)),
        Marking::Unasked | Marking::Unreadable(_) => None,
    };
    html! {
        <form class="stack" {onsubmit}>
            <TextField
                {label}
                text={answer.text.clone()}
                {problem}
                on_text={learn.on_action().reform(Action::TypeAnswer)}
            />
            <button>{"Check my answer"}</button>
            <div aria-live="polite">
                if let Some((class, text)) = said {
                    <p {class}>{text}</p>
                }
            </div>
        </form>
    }
}
