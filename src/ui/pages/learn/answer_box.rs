//! The box in which a learner types an answer and has it checked.

use yew::prelude::*;

use crate::app::learn::Marking;
use crate::lesson::Method;
use crate::ui::components::TextField;

const NO_WORKER: &str = "The part of Primrose that checks answers could not be loaded. Check the \
                         connection and try again.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub method: Method,
    pub text: AttrValue,
    pub marking: Marking,
    pub on_text: Callback<String>,
    pub on_check: Callback<()>,
}

#[component]
pub fn AnswerBox(Props { method, text, marking, on_text, on_check }: &Props) -> Html {
    let onsubmit = on_check.reform(|submit: SubmitEvent| submit.prevent_default());
    let label = match method {
        Method::Table => "Your edges in order, such as AB, BC, or your vertices, such as A, B, C",
        Method::Prim | Method::Kruskal => "Your edges in order, such as AB, BC",
    };
    let problem = match marking {
        Marking::Unreadable(problem) => Some(problem.clone()),
        _ => None,
    };
    let feedback = match marking {
        Marking::Awaited => Some(("working", "Checking…")),
        Marking::Given(checked) if checked.is_faultless => {
            Some(("verdict right", &*checked.explanation))
        }
        Marking::Given(checked) => Some(("verdict", &*checked.explanation)),
        Marking::WorkerFailed => Some(("problem", NO_WORKER)),
        Marking::Unasked | Marking::Unreadable(_) => None,
    };
    html! {
        <section class="purpose">
            <h2>{"Check an answer"}</h2>
            <form class="stack" {onsubmit}>
                <TextField {label} {text} {problem} {on_text} />
                <button>{"Check my answer"}</button>
                <div aria-live="polite">
                    if let Some((class, text)) = feedback {
                        <p {class}>{text}</p>
                    }
                </div>
            </form>
        </section>
    }
}
