//! Stands in for something that takes a while, and shows how far along it is.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    pub done: usize,
    pub total: usize,
}

#[component]
pub fn Progress(Props { label, done, total }: &Props) -> Html {
    html! {
        <div class="progress">
            <p role="status">{label}{"…"}</p>
            <progress aria-label={label} value={done.to_string()} max={total.to_string()} />
        </div>
    }
}
