//! The labyrinth's page.

mod ending;
mod map;
mod pad;
mod tools;
mod viewport;

use std::rc::Rc;

use yew::prelude::*;

use super::PageProps;
use crate::app::link::{GameLink, LabyrinthLink};
use crate::app::saves::Preference;
use crate::app::session::Session;
use crate::maze::Maze;
use crate::play::labyrinth::{Labyrinth, Move};
use crate::ui::browser::keyboard;
use crate::ui::components::{BrokenReplay, Growing, Heading, ReplayControls, Status};
use crate::ui::hooks::{use_focus_rescue, use_game, use_keys, use_maze, use_preference};
use ending::{EndingChoices, EndingPicture};
use map::Map;
use tools::Tools;
pub use viewport::LabyrinthThumbnail;
use viewport::Viewport;

#[component]
pub(crate) fn LabyrinthPage(PageProps { link }: &PageProps<GameLink<LabyrinthLink>>) -> Html {
    let LabyrinthLink(spec) = &link.puzzle;
    let maze = use_maze(spec);
    html! {
        if let Some(maze) = maze {
            <Board {maze} link={link.clone()} />
        } else {
            <Growing size={spec.size} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct BoardProps {
    maze: Rc<Maze>,
    link: GameLink<LabyrinthLink>,
}

#[component]
fn Board(BoardProps { maze, link }: &BoardProps) -> Html {
    let handle = use_game(link, || Labyrinth::new(maze.clone()));
    let (hides_map, on_hide_map) = use_preference(Preference::NoMap);
    // These stay the same from move to move, so that the controls need not render again.
    let on_move = use_state(|| handle.callback(Session::<Labyrinth>::attempt));
    let on_restart = use_state(|| handle.callback(|session, _| session.restart()));
    let on_leave = use_state(|| handle.callback(|session, _| session.leave_for_answer()));
    let replay = use_callback((), {
        let handle = handle.clone();
        move |(), ()| handle.borrow().replay_address()
    });
    use_keys(move_for, (*on_move).clone());
    use_focus_rescue(handle.clone(), "main");

    let session = handle.borrow();
    let (game, puzzle) = (session.game(), session.address().to_owned());
    if let Some(why) = session.replay_fault() {
        return html! { <BrokenReplay {puzzle} {why} /> };
    }
    let has_no_map = hides_map && !session.is_replay() && !game.is_over();
    html! {
        <div class={classes!("labyrinth", game.is_over().then_some("over"), has_no_map.then_some("no-map"))}>
            <Heading title="Labyrinth" detail={maze.spec().size.to_string()}>
                <p class="score">{game.score()}</p>
            </Heading>
            <div class="board">
                <Viewport
                    surroundings={game.surroundings()}
                    last={session.last()}
                    beat={session.beat()}
                    on_move={(!session.is_replay()).then(|| (*on_move).clone())}
                />
                if game.is_over() {
                    <EndingPicture {maze} trail={game.whole_trail()} />
                } else if !has_no_map {
                    <Map chart={game.chart()} bearing={game.bearing()} on_move={&*on_move} />
                }
            </div>
            <Status text={session.status()} triumph={game.is_won()} beat={session.beat()} />
            if let Some((position, length)) = session.replay_progress() {
                <ReplayControls {puzzle} {position} {length} on_seek={handle.callback(Session::seek)} />
            } else if game.is_over() {
                <EndingChoices handle={&handle} />
            } else {
                <Tools
                    spec={maze.spec().clone()}
                    can_undo={session.can_undo()}
                    {hides_map}
                    {on_hide_map}
                    on_move={&*on_move}
                    {replay}
                    on_restart={&*on_restart}
                    on_leave_for_answer={&*on_leave}
                />
            }
        </div>
    }
}

fn move_for(key: &KeyboardEvent) -> Option<Move> {
    match (keyboard::direction_of(key), key.key().as_str()) {
        (Some(way), _) if key.shift_key() => Some(Move::Run(way)),
        (Some(way), _) => Some(Move::Step(way)),
        (_, "u" | "U" | "Backspace") => Some(Move::Undo),
        (_, "h" | "H") => Some(Move::Hint),
        _ => None,
    }
}
