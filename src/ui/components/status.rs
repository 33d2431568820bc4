//! What just happened, in a region that screen readers announce.

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    #[prop_or_default]
    pub triumph: bool,
    /// Counts the things that have happened.
    #[prop_or_default]
    pub beat: usize,
}

#[component]
pub fn Status(Props { text, triumph, beat }: &Props) -> Html {
    // Screen readers skip a repeat, so every other message has an invisible ending.
    let ending = if beat.is_multiple_of(2) { "" } else { "\u{a0}" };
    html! {
        <p class={classes!("status", triumph.then_some("triumph"))} role="status">
            {format!("{text}{ending}")}
        </p>
    }
}
