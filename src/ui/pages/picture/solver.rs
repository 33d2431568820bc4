//! The maze, with a line to draw through it.

use std::rc::Rc;

use yew::prelude::*;

use super::paper::MazePaper;
use crate::app::games::solver::{Input, Solver};
use crate::app::link::{AnyLink, GameLink, PictureLink};
use crate::app::session::Session;
use crate::draw::{Frame, Point, point};
use crate::maze::{Maze, Style};
use crate::play::Puzzle;
use crate::play::trace::Trace;
use crate::print::Poster;
use crate::ui::browser::{self, keyboard, pointer, random_seed};
use crate::ui::components::{
    BrokenRecording, Button, EndingPanel, MazePicture, MenuItem, MuteButton, RaceRoutes,
    ReplayControls, ShareReplay, icons, view_dare, view_face_in, view_narration,
};
use crate::ui::hooks::{UseGameHandle, use_game, use_keys, use_printout};

const KEYS: &str = "Keys: arrows or WASD draw, with Q, E, Z and C for diagonals. Backspace goes \
                    back; + and - zoom.";
const FACE_EXTENT: Point = point(84, 84);
const ZOOM_IN: Input = Input::ZoomOnHead(2.0);
const ZOOM_OUT: Input = Input::ZoomOnHead(0.5);

/// What the page's own buttons need to know of the game.
pub struct SolverState {
    pub has_ending: bool,
    /// The game's items for a menu.
    pub menu: Html,
    /// Notes that the player is leaving for a view that shows the answer.
    pub on_peek: Callback<()>,
}

#[derive(PartialEq, Properties)]
pub struct MazeSolverProps {
    pub maze: Rc<Maze>,
    /// The maze's style and paper, which the next maze is given too.
    pub look: PictureLink,
    /// Whether the answer was on show while the maze was being designed.
    #[prop_or_default]
    pub was_shown: bool,
    pub link: GameLink<AnyLink>,
    /// Draws the page's own buttons.
    pub actions: Callback<SolverState, Html>,
    /// The page's heading.
    pub children: Html,
}

#[component]
pub fn MazeSolver(
    MazeSolverProps { maze, look, was_shown, link, actions, children }: &MazeSolverProps,
) -> Html {
    let style = look.style;
    let handle = use_game(link, || Trace::new(maze.clone()));
    let solver = use_mut_ref(|| Solver::new(maze, style));
    let picture = use_node_ref();
    let on_input = handle.callback({
        let solver = solver.clone();
        let picture = picture.clone();
        move |session, input| {
            if let Some(element) = pointer::frame_on_screen(&picture) {
                let mut solver = solver.borrow_mut();
                solver.handle(input, element, session);
                browser::scroll_down(solver.take_scroll());
            }
        }
    });
    use_effect({
        let handle = handle.clone();
        let shows_answer = style.solution || *was_shown;
        move || {
            if shows_answer {
                handle.take(Session::see_answer);
            }
        }
    });
    use_keys(input_for, on_input.clone());
    let poster = Rc::new(Poster { maze: maze.clone(), style, paper: look.paper });
    use_printout(move || poster.clone());

    let session = handle.borrow();
    let trace = session.game();
    let puzzle_address = session.address().to_owned();
    if let Some(fault) = session.recording_fault() {
        return html! { <BrokenRecording {puzzle_address} {fault} /> };
    }
    let view = solver.borrow_mut().view(trace);
    let is_hidden = maze.plan().stages().is_hidden;
    let head = trace.head_place();
    let has_ending = trace.is_won() && !session.is_replay();
    // The face would cover part of a hidden picture.
    let mood = if trace.is_won() { "beaming" } else { "curious" };
    let face = if is_hidden {
        Html::default()
    } else {
        view_face_in(Frame::centred(head, FACE_EXTENT), mood)
    };
    let menu = html! {
        <>
            <ShareReplay replay={let handle = handle.clone(); move |()| handle.borrow().replay_address()} />
            if session.has_earlier_try() && !has_ending {
                <MenuItem label="Switch to another try" onclick={handle.callback(|session, _| session.switch_try())} />
            }
            <p class="muted keys">{KEYS}</p>
        </>
    };
    html! {
        <div class={classes!("picture", "traced", is_hidden.then_some("revealing"))}>
            <div class="above-paper stack">
                {children.clone()}
                {view_dare(session.dare())}
            </div>
            if let Some((result, race)) = session.race_result().zip(session.race()) {
                <RaceRoutes {result} routes={[trace, &race.rival].map(|it| view_route(it, style))} />
            } else {
                <MazePaper on_input={&on_input}>
                    <MazePicture {maze} {style} {view} node={picture} topmost={face}>
                        <path
                            class={classes!("line", trace.is_won().then_some("solved"))}
                            d={maze.geometry().route_path(trace.line()).to_string()}
                        />
                        <path class="line head" d={format!("M{} {}h0", head.x, head.y)} />
                    </MazePicture>
                </MazePaper>
            }
            <div class="below-paper stack">
                <div class="traced-words">{view_narration(session.status(), trace.is_won(), 0)}</div>
                if has_ending {
                    <SolverEnding handle={&handle} look={look.clone()} />
                } else {
                    <div class="line-tools">
                        <Button
                            label="Bring the line back"
                            icon={icons::UNDO}
                            icon_only=true
                            disabled={!session.can_bring_back()}
                            onclick={handle.callback(|session, _| session.bring_back())}
                        />
                        <Button
                            label="Restart"
                            icon={icons::RESTART}
                            icon_only=true
                            disabled={trace.steps() == 0 || session.is_replay()}
                            onclick={handle.callback(|session, _| session.restart())}
                        />
                        <Button
                            label="Zoom out"
                            icon={icons::MINUS}
                            icon_only=true
                            disabled={view.is_none()}
                            onclick={on_input.reform(|_| ZOOM_OUT)}
                        />
                        <Button label="Zoom in" icon={icons::PLUS} icon_only=true onclick={on_input.reform(|_| ZOOM_IN)} />
                        if session.has_sound() {
                            <MuteButton />
                        }
                    </div>
                }
                if let Some((position, length)) = session.replay_progress() {
                    <ReplayControls {puzzle_address} {position} {length} on_seek={handle.callback(Session::seek)} />
                }
                {actions.emit(SolverState { has_ending, menu, on_peek: handle.callback(|session, ()| session.leave_for_answer()) })}
            </div>
        </div>
    }
}

/// One side of a race. The wrong turnings are drawn too, as they are what sets two lines apart.
fn view_route(trace: &Trace, style: Style) -> Html {
    let maze = trace.maze();
    html! {
        <div class="paper">
            <MazePicture {maze} {style}>
                <path class="line strayed" d={trace.everywhere_drawn().to_string()} />
                <path class="line solved" d={maze.geometry().route_path(trace.line()).to_string()} />
            </MazePicture>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SolverEndingProps {
    handle: UseGameHandle<Trace>,
    look: PictureLink,
}

#[component]
fn SolverEnding(SolverEndingProps { handle, look }: &SolverEndingProps) -> Html {
    let next_seed = use_state(random_seed);
    let session = handle.borrow();
    let like = Puzzle::Picture(look.plan.clone().with_next_secret());
    let score = session.game().verdict() + &session.best_sentence("step");
    html! {
        if let Some(ending) = session.ending(like, (*next_seed).clone(), &|next| AnyLink::in_look_of(look, next)) {
            <EndingPanel {ending} {score} again="Play again" on_again={handle.callback(|session, _| session.restart())} />
        }
    }
}

fn input_for(key: &KeyboardEvent) -> Option<Input> {
    Some(match (key.key().as_str(), key.code().as_str()) {
        ("Backspace", _) => Input::Back,
        ("+" | "=", _) => ZOOM_IN,
        ("-", _) => ZOOM_OUT,
        (_, "KeyQ") => Input::Toward(point(-1, -1)),
        (_, "KeyE") => Input::Toward(point(1, -1)),
        (_, "KeyZ") => Input::Toward(point(-1, 1)),
        (_, "KeyC") => Input::Toward(point(1, 1)),
        _ => Input::Toward(keyboard::direction_of(key)?.offset()),
    })
}
