//! A page's title.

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
