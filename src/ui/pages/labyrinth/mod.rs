//! The labyrinth's page.

mod ending;
mod guidance;
mod map;
mod pad;
mod things;
mod tools;
mod viewport;

use std::rc::Rc;

use yew::prelude::*;

use super::PageProps;
use crate::app::link::{AnyLink, GameLink, LabyrinthLink};
use crate::app::saves::Preference;
use crate::app::session::Session;
use crate::maze::MazePlan;
use crate::play::labyrinth::{Extras, Labyrinth, LabyrinthMove, LabyrinthSetup};
use crate::ui::browser::keyboard;
use crate::ui::components::{
    BrokenRecording, Heading, MuteButton, PlayerFace, ProgressBar, ReplayControls, view_dare,
    view_narration,
};
use crate::ui::hooks::{use_focus_rescue, use_game, use_gradual, use_keys, use_preference};
use ending::{EndingPicture, LabyrinthEnding};
use guidance::{view_look_table, view_ways_to_move};
use map::LabyrinthMap;
use things::InventoryList;
use tools::LabyrinthTools;
use viewport::LabyrinthViewport;

#[component]
pub(crate) fn LabyrinthPage(PageProps { link }: &PageProps<GameLink<LabyrinthLink>>) -> Html {
    let LabyrinthLink { plan, extras } = link.puzzle.clone();
    html! { <LabyrinthGame {plan} {extras} link={AnyLink::to_game(link)} /> }
}

#[derive(PartialEq, Properties)]
pub struct LabyrinthGameProps {
    pub plan: MazePlan,
    pub extras: Extras,
    pub link: GameLink<AnyLink>,
}

#[component]
pub fn LabyrinthGame(LabyrinthGameProps { plan, extras, link }: &LabyrinthGameProps) -> Html {
    let setup = use_gradual((plan.clone(), *extras), async |(plan, extras), pace| {
        let maze = Rc::new(plan.grow_gradually(pace).await);
        Rc::new(LabyrinthSetup::lay_out(maze, extras, pace).await)
    });
    match setup {
        Ok(setup) => html! { <LabyrinthBoard {setup} link={link.clone()} /> },
        Err(progress) => html! { <ProgressBar {progress} /> },
    }
}

#[derive(PartialEq, Properties)]
struct LabyrinthBoardProps {
    setup: Rc<LabyrinthSetup>,
    link: GameLink<AnyLink>,
}

#[component]
fn LabyrinthBoard(LabyrinthBoardProps { setup, link }: &LabyrinthBoardProps) -> Html {
    let handle = use_game(link, || Labyrinth::on(setup.clone()));
    let (hides_map, on_hide_map) = use_preference(Preference::NoMap);
    // These stay the same from move to move, so that the controls need not render again.
    let on_move = use_state(|| handle.callback(Session::<Labyrinth>::attempt));
    let on_restart = use_state(|| handle.callback(|session, _| session.restart()));
    let on_switch_try = use_state(|| handle.callback(|session, _| session.switch_try()));
    let on_leave = use_state(|| handle.callback(|session, _| session.leave_for_answer()));
    let replay = use_callback((), {
        let handle = handle.clone();
        move |(), ()| handle.borrow().replay_address()
    });
    use_keys(move_for, (*on_move).clone());
    use_focus_rescue(handle.clone(), "main");
    let prepare_ending = use_gradual(handle.borrow().game().is_over(), {
        let setup = setup.clone();
        async move |is_over, pace| {
            if is_over {
                setup.prepare_ending(pace).await;
            }
        }
    });

    let session = handle.borrow();
    let game = session.game();
    let puzzle_address = session.address().to_owned();
    if let Some(fault) = session.recording_fault() {
        return html! { <BrokenRecording {puzzle_address} {fault} /> };
    }
    let is_playing = !session.is_replay() && !game.is_over();
    let is_looking = game.is_looking() && !game.is_over();
    let has_no_map = hides_map && is_playing && !is_looking;
    // A level's name needs the room.
    let is_level = session.occasion().level().is_some();
    let detail = if is_level { String::new() } else { game.maze().size().to_string() };
    let class = classes!(
        "labyrinth",
        game.is_over().then_some("over"),
        game.is_won().then_some("won"),
        is_looking.then_some("looking"),
        has_no_map.then_some("no-map"),
    );
    html! {
        <div {class}>
            <Heading title={session.name_or("Labyrinth")} {detail}>
                <div class="row">
                    <p class="score">{game.score()}</p>
                    if session.has_sound() {
                        <MuteButton />
                    }
                </div>
            </Heading>
            {view_dare(session.dare())}
            <div class="board">
                if let Err(progress) = prepare_ending {
                    <ProgressBar {progress} />
                } else if game.is_over() {
                    <EndingPicture handle={&handle} />
                } else {
                    <div class="parts">
                        <LabyrinthViewport
                            surroundings={game.surroundings()}
                            ghost={session.ghost()}
                            last={session.last()}
                            event_count={session.event_count()}
                            on_move={is_playing.then(|| (*on_move).clone())}
                        />
                        if !game.extras().describe().is_empty() {
                            <InventoryList inventory={game.inventory()} />
                        }
                        if !has_no_map {
                            <LabyrinthMap
                                paths={game.map_paths()}
                                {is_looking}
                                bearing={game.bearing()}
                                on_move={&*on_move}
                            />
                        }
                        if is_looking {
                            {view_look_table(game.cells_in_words())}
                        }
                    </div>
                }
            </div>
            <div class="words">
                if game.is_won() {
                    <PlayerFace class="beaming" />
                }
                {view_narration(session.status(), game.is_won(), session.event_count())}
                if is_playing && game.steps_walked() == 0 && !session.has_earlier_try() {
                    {view_ways_to_move()}
                }
            </div>
            if let Some((position, length)) = session.replay_progress() {
                <ReplayControls {puzzle_address} {position} {length} on_seek={handle.callback(Session::seek)} />
            } else if game.is_over() {
                if prepare_ending.is_ok() {
                    <LabyrinthEnding handle={&handle} />
                }
            } else {
                <LabyrinthTools
                    plan={game.maze().plan().clone()}
                    {puzzle_address}
                    has_look={game.extras().has_look}
                    {is_looking}
                    can_undo={session.can_undo()}
                    {hides_map}
                    {on_hide_map}
                    on_move={&*on_move}
                    {replay}
                    on_restart={&*on_restart}
                    on_switch_try={session.has_earlier_try().then(|| (*on_switch_try).clone())}
                    on_leave_for_answer={&*on_leave}
                />
            }
        </div>
    }
}

fn move_for(key: &KeyboardEvent) -> Option<LabyrinthMove> {
    match (keyboard::direction_of(key), key.key().as_str()) {
        (Some(way), _) if key.shift_key() => Some(LabyrinthMove::Run(way)),
        (Some(way), _) => Some(LabyrinthMove::Step(way)),
        (_, "u" | "U" | "Backspace") => Some(LabyrinthMove::Undo),
        (_, "h" | "H") => Some(LabyrinthMove::Hint),
        _ => None,
    }
}
