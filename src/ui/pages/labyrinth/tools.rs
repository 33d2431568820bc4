//! The buttons under the board, and the menu.

use yew::prelude::*;

use crate::app::link::{PageLink, PictureLink, PuzzleLesson};
use crate::maze::MazePlan;
use crate::play::labyrinth::LabyrinthMove;
use crate::ui::components::{
    Button, ButtonLink, LessonButton, Menu, MenuItem, ShareButton, ShareReplay, Toggle, icons,
};

const HELP: &str = "Tap an arrow to step, hold it to keep going, or swipe to run. Tap the map to walk \
                    back. For three stars, waste few moves, find every gem and take no hints. On a \
                    keyboard, arrows or WASD step, with Shift to run; U undoes and H hints.";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub plan: MazePlan,
    pub puzzle_address: String,
    pub has_look: bool,
    pub is_looking: bool,
    pub can_undo: bool,
    pub hides_map: bool,
    pub on_hide_map: Callback<bool>,
    pub on_move: Callback<LabyrinthMove>,
    pub replay: Callback<(), Option<String>>,
    pub on_restart: Callback<MouseEvent>,
    /// This is given only if the puzzle has an earlier try.
    pub on_switch_try: Option<Callback<MouseEvent>>,
    pub on_leave_for_answer: Callback<MouseEvent>,
}

#[component]
pub fn LabyrinthTools(props: &Props) -> Html {
    let plan = &props.plan;
    let lesson = PuzzleLesson::on_maze(plan);
    let play = |next: LabyrinthMove| props.on_move.reform(move |_| next);
    html! {
        <div class="tools">
            <Button label="Undo" icon={icons::UNDO} disabled={!props.can_undo} onclick={play(LabyrinthMove::Undo)} />
            <Button label="Hint" icon={icons::HINT} onclick={play(LabyrinthMove::Hint)} />
            if props.has_look {
                <Button label="Look again" icon={icons::EYE} disabled={props.is_looking} onclick={play(LabyrinthMove::LookAgain)} />
            }
            <Button label="Restart" icon={icons::RESTART} onclick={&props.on_restart} />
            <Menu label="Give up" icon={icons::FLAG} close_label="Keep playing">
                <p>{"Giving up shows you the answer. If you win after that, you get one star."}</p>
                <MenuItem label="Show the answer" onclick={play(LabyrinthMove::GiveUp)} />
            </Menu>
            <Menu label="Options">
                <Toggle label="No map" checked={props.hides_map} on_toggle={&props.on_hide_map} />
                if let Some(onclick) = &props.on_switch_try {
                    <MenuItem label="Switch to another try" {onclick} />
                }
                <ShareButton label="Share this labyrinth" address={props.puzzle_address.clone()} />
                <ShareReplay replay={&props.replay} />
                <div class="stack" onclick={lesson.builds_this_puzzle.then_some(&props.on_leave_for_answer).cloned()}>
                    <LessonButton lesson={lesson.clone()} warns=true />
                </div>
                <div class="stack" onclick={&props.on_leave_for_answer}>
                    <ButtonLink label="See the whole maze (shows the answer)" to={PictureLink::plain(plan.clone()).address()} />
                </div>
                <p class="muted">{HELP}</p>
            </Menu>
        </div>
    }
}
