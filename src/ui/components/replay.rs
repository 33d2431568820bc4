//! Sharing a game's moves, and watching them, whatever its rules.

use yew::prelude::*;

use super::{ButtonLink, ProblemPage, Share, Transport};
use crate::app::playback::Seek;

#[derive(PartialEq, Properties)]
pub struct ShareResultProps {
    pub line: AttrValue,
    pub puzzle: String,
    /// Someone who is watching has no result of their own.
    pub replay: Option<String>,
}

#[component]
pub fn ShareResult(ShareResultProps { line, puzzle, replay }: &ShareResultProps) -> Html {
    html! {
        if let Some(replay) = replay {
            <Share label="Share" {line} address={puzzle.clone()} />
            <Share label="Share a replay" {line} address={replay.clone()} />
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
}

#[component]
pub fn BrokenReplay(BrokenReplayProps { puzzle }: &BrokenReplayProps) -> Html {
    let why =
        "Its moves are cut short, or cannot be played in this puzzle. Ask for the link again.";
    html! {
        <ProblemPage title="This replay does not work" problems={vec![why.to_owned()]}>
            <ButtonLink label="Play it yourself" to={puzzle.clone()} primary=true />
        </ProblemPage>
    }
}
