//! The vault's page. Its rules, its referee and most of its buttons are the dungeon's.

mod map;

use std::rc::Rc;

use yew::prelude::*;

use super::PageProps;
use super::dungeon::{Commentary, QuestEnding, QuestTools};
use crate::app::link::{AnyLink, GameLink};
use crate::app::saves::Preference;
use crate::app::session::Session;
use crate::dungeon::{Vault, VaultSpec};
use crate::play::Puzzle;
use crate::play::quest::{Quest, QuestMove};
use crate::ui::components::{
    BrokenRecording, Button, Heading, Menu, MenuItem, MuteButton, RaceRoutes, ReplayControls,
    ShareButton, Toggle, icons, view_dare,
};
use crate::ui::hooks::{use_focus_rescue, use_game, use_keys, use_preference};
use map::VaultMap;

const HELP: &str = "Tap a door's price to open it from any room that you have entered. For three \
                    stars, take no hint and no door back. On a keyboard, type a room's letter to \
                    take the cheapest door into it; Backspace undoes, and ? hints.";

#[component]
pub(crate) fn VaultPage(PageProps { link }: &PageProps<GameLink<VaultSpec>>) -> Html {
    html! { <VaultGame spec={link.puzzle.clone()} link={AnyLink::to_game(link)} /> }
}

#[derive(PartialEq, Properties)]
pub struct VaultGameProps {
    pub spec: VaultSpec,
    pub link: GameLink<AnyLink>,
}

#[component]
pub fn VaultGame(VaultGameProps { spec, link }: &VaultGameProps) -> Html {
    let vault = use_memo((), |()| spec.generate());
    let handle = use_game(link, || Quest::new(Rc::new(vault.dungeon().clone())));
    let (waits_for_end, on_wait_for_end) = use_preference(Preference::VerdictsAtEnd);
    let on_move = handle.callback(Session::<Quest>::attempt);
    let move_for_key = {
        let handle = handle.clone();
        move |key: &KeyboardEvent| move_for(key, &handle.borrow())
    };
    use_keys(move_for_key, on_move.clone());
    use_focus_rescue(handle.clone(), "main");

    let session = handle.borrow();
    let puzzle_address = session.address().to_owned();
    if let Some(fault) = session.recording_fault() {
        return html! { <BrokenRecording {puzzle_address} {fault} /> };
    }
    let quest = Rc::new(session.game().clone());
    let verdicts = session.verdicts(waits_for_end);
    let mistake = session.known_mistake(verdicts);
    html! {
        <div class={classes!("vault", quest.is_won().then_some("won"))}>
            <Heading title={session.name_or("Vault")}>
                <p class="score">
                    <span>{format!("Orbs {} / {}", quest.orbs_taken(), vault.orbs().len())}</span>
                    <span class="purse">{format!("Points {}", quest.points())}</span>
                    if session.has_sound() {
                        <MuteButton />
                    }
                </p>
            </Heading>
            {view_dare(session.dare())}
            if let Some((result, race)) = session.race_result().zip(session.race()) {
                <RaceRoutes {result} routes={[session.game(), &race.rival].map(|it| view_route(it, &vault))} />
            } else {
                <VaultMap quest={&quest} places={vault.places()} {mistake} on_move={&on_move} />
            }
            <Commentary handle={&handle} {verdicts} />
            if let Some((position, length)) = session.replay_progress() {
                <ReplayControls {puzzle_address} {position} {length} on_seek={handle.callback(Session::seek)} />
            } else if !quest.is_won() {
                <QuestTools can_undo={session.can_undo()} can_rewind={mistake.is_some()} {on_move}>
                    <Button label="Restart" icon={icons::RESTART} onclick={handle.callback(|session, _| session.restart())} />
                    <Menu label="Options">
                        if session.has_earlier_try() {
                            <MenuItem label="Switch to another try" onclick={handle.callback(|session, _| session.switch_try())} />
                        }
                        <ShareButton label="Share this vault" address={puzzle_address} />
                        if let Some(address) = session.replay_address() {
                            <ShareButton label="Share a replay" {address} />
                        }
                        if !session.is_silent_level() {
                            <Toggle
                                label="Tell me of mistakes at once"
                                checked={!waits_for_end}
                                on_toggle={on_wait_for_end.reform(|at_once: bool| !at_once)}
                            />
                        }
                        <p class="muted">{HELP}</p>
                    </Menu>
                </QuestTools>
            }
            if quest.is_won() {
                <QuestEnding handle={&handle} like={Puzzle::Vault(spec.clone())} />
            }
        </div>
    }
}

fn view_route(quest: &Quest, vault: &Vault) -> Html {
    html! { <div inert=true><VaultMap quest={Rc::new(quest.clone())} places={vault.places()} /></div> }
}

/// A letter enters a room, except in a replay, whose own controls use letters.
fn move_for(key: &KeyboardEvent, session: &Session<Quest>) -> Option<QuestMove> {
    match key.key().as_str() {
        "Backspace" => Some(QuestMove::Undo),
        "?" => Some(QuestMove::Hint),
        letter if !session.is_replay() => {
            let quest = session.game();
            let names = quest.doors().names();
            let room = names.iter().position(|name| name.eq_ignore_ascii_case(letter))?;
            Some(quest.way_into(room))
        }
        _ => None,
    }
}
