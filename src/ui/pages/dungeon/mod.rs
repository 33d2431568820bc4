//! The dungeon's page.

mod commentary;
mod doors;
mod ending;
mod map;
mod room;
mod scoreboard;
mod tools;

use std::rc::Rc;

use yew::prelude::*;

use super::PageProps;
use crate::app::link::{AnyLink, DungeonLink, GameLink, PageLink};
use crate::app::saves::Preference;
use crate::app::session::Session;
use crate::graph::layout::Layout;
use crate::play::quest::{Quest, QuestMove, RULE};
use crate::ui::components::{
    BrokenRecording, Button, Heading, LessonButton, MuteButton, PlayerFace, RaceRoutes,
    ReplayControls, icons, view_dare,
};
use crate::ui::hooks::{use_focus_rescue, use_game, use_keys, use_preference};
pub use commentary::Commentary;
use commentary::use_introduction;
use doors::DoorList;
pub use ending::QuestEnding;
use ending::{FinalMap, VerdictList, view_route};
use map::DungeonMap;
use room::RoomView;
use scoreboard::Scoreboard;
pub use tools::QuestTools;

#[component]
pub(crate) fn DungeonPage(PageProps { link }: &PageProps<GameLink<DungeonLink>>) -> Html {
    html! { <DungeonGame source={link.puzzle.clone()} link={AnyLink::to_game(link)} /> }
}

#[derive(PartialEq, Properties)]
pub struct DungeonGameProps {
    pub source: DungeonLink,
    pub link: GameLink<AnyLink>,
}

#[component]
pub fn DungeonGame(DungeonGameProps { source, link }: &DungeonGameProps) -> Html {
    let handle = use_game(link, || Quest::new(Rc::new(source.dungeon())));
    let layout = use_memo((), |()| Layout::automatic(handle.borrow().game().doors(), 1.0));
    let (waits_for_end, on_wait_for_end) = use_preference(Preference::VerdictsAtEnd);
    let (shows_introduction, on_introduction) = use_introduction(!link.is_replay());
    // On a phone there is room for the map or the list, not both.
    let prefers_list = use_state(|| false);

    let on_move = handle.callback({
        let on_introduction = on_introduction.clone();
        move |session, next| {
            session.attempt(next);
            if shows_introduction {
                on_introduction.emit(false);
            }
        }
    });
    let move_for_key = {
        let handle = handle.clone();
        move |key: &KeyboardEvent| move_for(key, &handle.borrow())
    };
    use_keys(move_for_key, on_move.clone());
    use_focus_rescue((handle.clone(), shows_introduction), ".room");

    let session = handle.borrow();
    let puzzle_address = session.address().to_owned();
    if let Some(fault) = session.recording_fault() {
        return html! { <BrokenRecording {puzzle_address} {fault} /> };
    }
    let quest = Rc::new(session.game().clone());
    let verdicts = session.verdicts(waits_for_end);
    let mistake = session.known_mistake(verdicts);
    let on_swap = {
        let prefers_list = prefers_list.clone();
        move |_| prefers_list.set(!*prefers_list)
    };
    html! {
        <div class="dungeon">
            <div class="play">
                <div class="for-readers"><Heading title={link.puzzle.title()} /></div>
                {view_dare(session.dare())}
                <div class="stage">
                    <Scoreboard
                        handle={&handle}
                        lesson={source.lesson()}
                        {verdicts}
                        {on_wait_for_end}
                        on_help={on_introduction.reform(|_| true)}
                        on_move={&on_move}
                    />
                    <RoomView quest={&quest} on_move={&on_move} />
                    if quest.is_won() {
                        <div class="cheer"><PlayerFace class="beaming" /></div>
                    }
                </div>
                if let Some((result, race)) = session.race_result().zip(session.race()) && session.shows_answer() {
                    <RaceRoutes {result} routes={[session.game(), &race.rival].map(|it| view_route(it, &layout))} />
                }
                <Commentary
                    handle={&handle}
                    {verdicts}
                    {shows_introduction}
                    on_got_it={on_introduction.reform(|_| false)}
                />
                if let Some((position, length)) = session.replay_progress() {
                    <ReplayControls {puzzle_address} {position} {length} on_seek={handle.callback(Session::seek)} />
                } else if !quest.is_won() {
                    <QuestTools can_undo={session.can_undo()} can_rewind={mistake.is_some()} is_over={quest.is_over()} on_move={&on_move}>
                        if !quest.is_over() {
                            <div class="swap">
                                <Button
                                    label={if *prefers_list { "Show map" } else { "List doors" }}
                                    icon={icons::LIST}
                                    onclick={on_swap}
                                />
                            </div>
                        }
                        if session.has_sound() {
                            <MuteButton />
                        }
                    </QuestTools>
                }
                if quest.is_over() {
                    <QuestEnding handle={&handle} like={source.similar_puzzle()} />
                }
            </div>
            if session.shows_answer() {
                <div class="beside">
                    <p class="rule">{format!("Prim's rule: {RULE}")}</p>
                    <FinalMap quest={&quest} {layout} />
                    <VerdictList {quest} />
                    if !session.is_replay() {
                        <LessonButton lesson={source.lesson()} />
                    }
                </div>
            } else {
                <div class={classes!("beside", if *prefers_list { "listing" } else { "mapping" })}>
                    <DungeonMap quest={&quest} {layout} {mistake} on_move={&on_move} />
                    if session.is_replay() {
                        <VerdictList {quest} />
                    } else {
                        <DoorList {quest} {on_move} />
                    }
                </div>
            }
        </div>
    }
}

/// A letter takes a door, except in a replay, whose own controls use letters.
fn move_for(key: &KeyboardEvent, session: &Session<Quest>) -> Option<QuestMove> {
    match key.key().as_str() {
        "Backspace" => Some(QuestMove::Undo),
        "?" => Some(QuestMove::Hint),
        letter if !session.is_replay() => {
            session.game().door_by_initial(letter).map(QuestMove::Door)
        }
        _ => None,
    }
}
