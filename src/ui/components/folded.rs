//! Sections that are folded away until the user opens them.

use yew::prelude::*;

use crate::ui::browser;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub label: AttrValue,
    #[prop_or_default]
    pub open: bool,
    pub children: Html,
}

#[component]
pub fn Folded(Props { label, open, children }: &Props) -> Html {
    html! {
        <details open={*open}>
            <summary>{label}</summary>
            <div class="stack">{children.clone()}</div>
        </details>
    }
}

/// Fields that start folded away on a phone, where the picture needs the room.
#[component]
pub fn FoldedOnPhone(props: &Props) -> Html {
    // The width is read once, or turning the phone would fold the fields under the user's fingers.
    let starts_open = use_state(browser::is_wide);
    html! { <Folded open={*starts_open} ..props.clone() /> }
}
