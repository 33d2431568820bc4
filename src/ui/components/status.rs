//! What just happened, in a region that screen readers announce.
//! MERGED: Stands in for something that takes a while, and shows how far along it is.

use yew::prelude::*;

use crate::gradual::Progress;

#[derive(PartialEq, Properties)]
pub struct StatusProps {
    pub text: AttrValue,
    #[prop_or_default]
    pub triumph: bool,
    /// Counts the things that have happened.
    #[prop_or_default]
    pub beat: usize,
}

#[component]
pub fn Status(StatusProps { text, triumph, beat }: &StatusProps) -> Html {
    // Screen readers skip a repeat, so every other message has an invisible ending.
    let ending = if beat.is_multiple_of(2) { "" } else { "\u{a0}" };
    html! {
        <p class={classes!("status", triumph.then_some("triumph"))} role="status">
            {format!("{text}{ending}")}
        </p>
    }
}

#[derive(PartialEq, Properties)]
pub struct ProgressBarProps {
    pub progress: Progress,
}

#[component]
pub fn ProgressBar(
    &ProgressBarProps { progress: Progress { doing, done, total } }: &ProgressBarProps,
) -> Html {
    html! {
        <div class="progress">
            <p role="status">{doing}{"…"}</p>
            <progress aria-label={doing} value={done.to_string()} max={total.to_string()} />
        </div>
    }
}
