//! Check my answer.

use yew::prelude::*;

use super::props::LearnProps;
use crate::app::learn::{Action, Work};
use crate::ui::components::TextField;

#[component]
pub fn AnswerBox(LearnProps { learn }: &LearnProps) -> Html {
    let onsubmit = learn.on_work().reform(|submit: SubmitEvent| {
        submit.prevent_default();
        Work::CheckAnswer
    });
    let answer = &learn.borrow().answer;
    html! {
        <form class="stack" {onsubmit}>
            <TextField
                label="Your edges in order, such as AB, BC"
                text={answer.text.clone()}
                problem={answer.verdict.as_ref().and_then(|verdict| verdict.as_ref().err().cloned())}
                on_text={learn.on_action().reform(Action::TypeAnswer)}
            />
            <button>{"Check my answer"}</button>
            <div aria-live="polite">
                if let Some(Ok(check)) = &answer.verdict {
                    <p class={classes!("verdict", check.first_wrong_step.is_none().then_some("right"))}>
                        {&check.explanation}
                    </p>
                }
            </div>
        </form>
    }
}
