//! A page's title.
//! MERGED: Says why a page cannot be shown.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct HeadingProps {
    pub title: AttrValue,
    #[prop_or_default]
    pub detail: AttrValue,
    /// Goes at the other end of the line.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Heading(HeadingProps { title, detail, children }: &HeadingProps) -> Html {
    html! {
        <div class="page-heading">
            <h1>{title}{" "}<span class="muted">{detail}</span></h1>
            {children.clone()}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ProblemPageProps {
    pub title: AttrValue,
    pub problems: Vec<String>,
    /// The ways on.
    pub children: Html,
}

#[component]
pub fn ProblemPage(ProblemPageProps { title, problems, children }: &ProblemPageProps) -> Html {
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
