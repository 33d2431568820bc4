//! Telling the user how things stand: what just happened, how far long work has got, or why a page
//! cannot be shown.

use yew::prelude::*;

use crate::gradual::Progress;
use crate::play::Narration;

#[derive(PartialEq, Properties)]
pub struct StatusProps {
    pub text: AttrValue,
    /// Follows the text, for screen readers alone.
    #[prop_or_default]
    pub spoken: AttrValue,
    /// Shows the text as a win.
    #[prop_or_default]
    pub triumph: bool,
    /// Counts the things that have happened, so that a repeated text is announced again.
    #[prop_or_default]
    pub event_count: usize,
}

/// Says what just happened, in a region that screen readers announce.
#[component]
pub fn Status(StatusProps { text, spoken, triumph, event_count }: &StatusProps) -> Html {
    // Screen readers skip a repeat, so every other message has an invisible ending.
    let ending = if event_count.is_multiple_of(2) { "" } else { "\u{a0}" };
    let gap = if text.is_empty() || spoken.is_empty() { "" } else { " " };
    html! {
        <p class={classes!("status", triumph.then_some("triumph"))} role="status">
            {text}
            <span class="for-readers">{format!("{gap}{spoken}{ending}")}</span>
        </p>
    }
}

/// The status of a game.
pub fn view_narration(
    Narration { shown, spoken }: Narration,
    triumph: bool,
    event_count: usize,
) -> Html {
    html! { <Status text={shown} {spoken} {triumph} {event_count} /> }
}

#[derive(PartialEq, Properties)]
pub struct ProgressBarProps {
    pub progress: Progress,
}

/// Stands in for something that takes a while, and shows how far along it is.
#[component]
pub fn ProgressBar(ProgressBarProps { progress }: &ProgressBarProps) -> Html {
    let Progress { doing, done, total } = *progress;
    html! {
        <div class="progress">
            <p role="status">{doing}{"…"}</p>
            <progress aria-label={doing} value={done.to_string()} max={total.to_string()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ProblemPageProps {
    pub title: AttrValue,
    pub problems: Vec<String>,
    /// Links or buttons that lead somewhere that works.
    pub children: Html,
}

/// Stands in for a page that cannot be shown, and says why.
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
