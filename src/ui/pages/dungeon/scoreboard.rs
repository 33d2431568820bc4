//! The scores and the menu, over the top of the room.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::app::games::dungeon::Verdicts;
use crate::app::link::PuzzleLesson;
use crate::graph::Graph;
use crate::play::quest::{Quest, QuestMove};
use crate::ui::components::{LessonButton, Menu, MenuItem, ShareButton, Toggle};
use crate::ui::hooks::UseGameHandle;
use crate::ui::route::Route;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: UseGameHandle<Quest>,
    pub lesson: PuzzleLesson,
    pub verdicts: Verdicts,
    pub on_wait_for_end: Callback<bool>,
    pub on_help: Callback<MouseEvent>,
    pub on_move: Callback<QuestMove>,
}

#[component]
pub fn Scoreboard(props: &Props) -> Html {
    let navigator = use_navigator().expect("there is a router");
    let session = props.handle.borrow();
    let quest = session.game();
    html! {
        <div class="scoreboard">
            <div class="scores">
                <p>{format!("Points {}", quest.points())}</p>
                <p>{format!("Rooms {} / {}", quest.visited().len(), quest.doors().vertex_count())}</p>
            </div>
            <Menu label="Menu">
                <MenuItem
                    label="Reset"
                    disabled={session.is_replay()}
                    onclick={props.handle.callback(|session, _| session.restart())}
                />
                if session.has_earlier_try() {
                    <MenuItem label="Switch to another try" onclick={props.handle.callback(|session, _| session.switch_try())} />
                }
                <MenuItem
                    label="Previous room"
                    disabled={!quest.has_previous_room()}
                    onclick={props.on_move.reform(|_| QuestMove::PreviousRoom)}
                />
                <MenuItem label="Back to menu" onclick={move |_| navigator.push(&Route::Home)} />
                <MenuItem label="How to play" onclick={&props.on_help} />
                <ShareButton label="Share this dungeon" address={session.address().to_owned()} />
                if let Some(address) = session.replay_address() {
                    <ShareButton label="Share a replay" {address} />
                }
                <div class="stack" onclick={props.handle.callback(|session, _| session.leave_for_answer())}>
                    <LessonButton lesson={props.lesson.clone()} warns={!session.shows_answer()} />
                </div>
                <Toggle
                    label="Tell me of mistakes at once"
                    checked={props.verdicts == Verdicts::AtOnce}
                    on_toggle={props.on_wait_for_end.reform(|at_once: bool| !at_once)}
                />
                <p class="muted">
                    {"Keys: type a room's letter to take its door. Backspace undoes, and ? hints."}
                </p>
            </Menu>
        </div>
    }
}
