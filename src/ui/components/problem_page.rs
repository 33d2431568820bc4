//! Says why a page cannot be shown.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub problems: Vec<String>,
    /// The ways on.
    pub children: Html,
}

#[component]
pub fn ProblemPage(Props { title, problems, children }: &Props) -> Html {
    html! {
        <div class="problem-page">
            <h1>{title}</h1>
            <div class="stack" role="alert">
                for problem in problems {
                    <p>{problem}</p>
                }
            </div>
            <div class="row centred">{children.clone()}</div>
        </div>
    }
}
