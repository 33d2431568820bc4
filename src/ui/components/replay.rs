//! Sharing a game's moves, and watching them, whatever its rules.

use yew::prelude::*;

use super::{ButtonLink, ProblemPage, ShareButton, StepControls};
use crate::app::playback::Seek;
use crate::app::session::RecordingFault;

#[derive(PartialEq, Properties)]
pub struct ShareReplayProps {
    /// Returns the address of a replay of the moves so far. It is called only when the button is
    /// shown, so a closed menu need not render at each move.
    pub replay: Callback<(), Option<String>>,
}

/// Shares a game that is not over, so that a player who is stuck can show someone.
#[component]
pub fn ShareReplay(ShareReplayProps { replay }: &ShareReplayProps) -> Html {
    html! {
        if let Some(address) = replay.emit(()) {
            <ShareButton label="Share a replay" {address} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ReplayControlsProps {
    pub puzzle_address: String,
    pub position: usize,
    pub length: usize,
    pub on_seek: Callback<Seek>,
}

#[component]
pub fn ReplayControls(props: &ReplayControlsProps) -> Html {
    html! {
        <div class="replay">
            <StepControls
                position={props.position}
                length={props.length}
                on_seek={&props.on_seek}
                starts_playing=true
            />
            <div class="row centred">
                <p class="muted">{"This is a replay."}</p>
                <ButtonLink label="Play it yourself" to={props.puzzle_address.clone()} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BrokenRecordingProps {
    pub puzzle_address: String,
    pub fault: RecordingFault,
}

#[component]
pub fn BrokenRecording(
    BrokenRecordingProps { puzzle_address, fault }: &BrokenRecordingProps,
) -> Html {
    html! {
        <ProblemPage title={format!("This {} does not work", fault.kind)} problems={vec![fault.why.to_string()]}>
            <ButtonLink label="Play it yourself" to={puzzle_address.clone()} primary=true />
        </ProblemPage>
    }
}
