//! Sharing a game's moves, and watching them, whatever its rules.

use yew::prelude::*;

use super::{ButtonLink, ProblemPage, Share, Transport};
use crate::app::playback::Seek;
use crate::play::Unplayable;

#[derive(PartialEq, Properties)]
pub struct ShareReplayProps {
    /// Gives the moves so far. It is asked when this is shown, so a menu need not follow each move.
    pub replay: Callback<(), Option<String>>,
}

/// For a game that is not over, so that a player who is stuck can show someone.
#[component]
pub fn ShareReplay(ShareReplayProps { replay }: &ShareReplayProps) -> Html {
    html! {
        if let Some(address) = replay.emit(()) {
            <Share label="Share a replay" {address} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ReplayControlsProps {
    pub puzzle: String,
    pub position: usize,
    pub length: usize,
    pub on_seek: Callback<Seek>,
}

#[component]
pub fn ReplayControls(props: &ReplayControlsProps) -> Html {
    html! {
        <div class="replay">
            <Transport
                position={props.position}
                length={props.length}
                on_seek={&props.on_seek}
                starts_playing=true
            />
            <div class="row centred">
                <p class="muted">{"This is a replay."}</p>
                <ButtonLink label="Play it yourself" to={props.puzzle.clone()} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BrokenReplayProps {
    pub puzzle: String,
    pub why: Unplayable,
}

#[component]
pub fn BrokenReplay(BrokenReplayProps { puzzle, why }: &BrokenReplayProps) -> Html {
    html! {
        <ProblemPage title="This replay does not work" problems={vec![why.to_string()]}>
            <ButtonLink label="Play it yourself" to={puzzle.clone()} primary=true />
        </ProblemPage>
    }
}
