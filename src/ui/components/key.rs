//! A diagram's key.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The class of each kind of line, and its meaning.
    pub entries: Vec<(&'static str, &'static str)>,
}

#[component]
pub fn Key(Props { entries }: &Props) -> Html {
    html! {
        <ul class="key">
            for &(class, meaning) in entries {
                <li>
                    <svg viewBox="0 0 40 20" aria-hidden="true"><path {class} d="M6 10h28" /></svg>
                    {meaning}
                </li>
            }
        </ul>
    }
}
