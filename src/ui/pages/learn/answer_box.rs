//! Check my answer.

use std::rc::Rc;

use yew::prelude::*;

use crate::Invalid;
use crate::graph::{Network, Vertex};
use crate::lesson::{Check, Marked, check};
use crate::ui::components::fields::Field;
use crate::ui::components::text::paragraph;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub graph: Rc<Network>,
    pub start: Vertex,
    pub on_marked: Callback<Marked>,
}

pub enum Intent {
    Type(String),
    Check,
}

#[derive(Default)]
pub struct AnswerBox {
    answer: String,
    verdict: Option<Result<Check, Invalid>>,
}

impl Component for AnswerBox {
    type Message = Intent;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.verdict = None;
        true
    }

    fn update(&mut self, context: &Context<Self>, intent: Intent) -> bool {
        let Props { graph, start, on_marked } = context.props();
        match intent {
            Intent::Type(answer) => (self.answer, self.verdict) = (answer, None),
            Intent::Check => {
                if let Ok(verdict) = self.verdict.insert(check(graph, Some(*start), &self.answer)) {
                    on_marked.emit(verdict.marked.clone());
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let onsubmit = context.link().callback(|submit: SubmitEvent| {
            submit.prevent_default();
            Intent::Check
        });
        let problem = self.verdict.clone().and_then(Result::err);
        let on_text = context.link().callback(Intent::Type);
        let label = "Your edges in order, such as AB, BC";
        let field = Field { label, text: &self.answer, problem: &problem, on_text };
        let verdict = match &self.verdict {
            Some(Ok(Check { first_wrong_step: None, explanation, .. })) => {
                paragraph("verdict right", explanation)
            }
            Some(Ok(Check { explanation, .. })) => paragraph("verdict", explanation),
            _ => Html::default(),
        };
        html! {
            <form class="stack" {onsubmit}>
                {field.words()}
                <button>{"Check my answer"}</button>
                <div aria-live="polite">{verdict}</div>
            </form>
        }
    }
}
