//! Stands in for something that takes a while, and shows how far along it is.

use yew::prelude::*;

use crate::gradual::Headway;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub headway: Headway,
}

#[component]
pub fn Progress(&Props { headway: Headway { doing, done, total } }: &Props) -> Html {
    html! {
        <div class="progress">
            <p role="status">{doing}{"…"}</p>
            <progress aria-label={doing} value={done.to_string()} max={total.to_string()} />
        </div>
    }
}
