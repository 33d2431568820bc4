//! The labyrinth's page.

mod ending;
mod map;
mod pad;
mod viewport;

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use crate::maze::labyrinth::{Labyrinth, Move};
use crate::maze::{Maze, MazeSpec, Style};
use crate::route::Route;
use crate::ui::browser::storage::NO_MAP;
use crate::ui::browser::{self, events};
use crate::ui::components::controls::{button, lesson_link, link, menu};
use crate::ui::components::fields::toggle;
use crate::ui::components::text::{group, heading, paragraph, status};
use crate::ui::components::{Grown, Share, icons};
use crate::ui::send;
use crate::ui::session::{Request, Session};
use crate::words::count;
pub use viewport::thumbnail;

pub fn page(spec: MazeSpec, replay: Option<AttrValue>) -> Html {
    html! { <Grown {spec} view={move |maze| html! { <LabyrinthPage {maze} replay={replay.clone()} /> }} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    maze: Rc<Maze>,
    replay: Option<AttrValue>,
}

#[derive(Clone)]
enum Intent {
    Play(Move),
    Session(Request),
    ShowMap(bool),
}

struct LabyrinthPage {
    game: Session<Labyrinth>,
    shows_map: bool,
    map: NodeRef,
    on_move: Callback<Move>,
    _keys: EventListener,
}

impl Component for LabyrinthPage {
    type Message = Intent;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (Props { maze, replay }, scope) = (context.props(), context.link());
        let (puzzle, play) = (Route::Labyrinth(maze.spec().clone()), scope.callback(Intent::Play));
        Self {
            game: Session::open(
                Labyrinth::new(maze.clone()),
                puzzle,
                replay.as_deref(),
                scope.callback(Intent::Session),
            ),
            shows_map: !NO_MAP.is_on() || replay.is_some(),
            map: NodeRef::default(),
            on_move: play.clone(),
            _keys: events::listen_for_keys(move_for, play),
        }
    }

    fn update(&mut self, _: &Context<Self>, intent: Intent) -> bool {
        match intent {
            Intent::Play(next) if self.game.is_over() && next != Move::Undo => return false,
            Intent::Play(Move::Undo) if self.game.sitting.can_bring_back() => {
                self.game.serve(Request::BringBack)
            }
            Intent::Play(Move::WalkTo(tile)) => {
                self.game.play(&[Move::WalkTo(self.game.tapped(tile))])
            }
            Intent::Play(next) => self.game.play(&[next]),
            Intent::Session(request) => self.game.serve(request),
            Intent::ShowMap(shown) => {
                self.shows_map = shown;
                NO_MAP.set(!shown);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (game, sitting) = (&self.game, &self.game.sitting);
        let (class, beside) = match (game.is_over(), self.shows_map) {
            (true, _) => ("labyrinth over", ending::picture(game)),
            (_, true) => ("labyrinth", map::view(game, &self.map, &self.on_move)),
            _ => ("labyrinth no-map", Html::default()),
        };
        let own_controls = || {
            if game.is_over() { ending::choices(game, &self.on_move) } else { self.tools(context) }
        };
        let on_move = Some(&self.on_move).filter(|_| !sitting.is_replay());
        let mut said = game.narrate(game.last);
        if sitting.can_bring_back() {
            said += " Undo takes back the restart.";
        }
        let parts = vec![
            title(game),
            group("board", vec![viewport::view(game, game.last, game.beat, on_move), beside]),
            status(&said, game.is_won(), game.beat),
            sitting.replay_controls().unwrap_or_else(own_controls),
        ];
        sitting.refusal().unwrap_or_else(|| group(class, parts))
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if !first {
            browser::rescue_focus("main");
        }
    }
}

impl LabyrinthPage {
    fn tools(&self, context: &Context<Self>) -> Html {
        let play = |next| send(context, Intent::Play(next));
        let spec = self.game.maze().spec();
        let options = vec![
            toggle(
                "No map",
                !self.shows_map,
                context.link().callback(|hidden: bool| Intent::ShowMap(!hidden)),
            ),
            html! { <Share label="Share this labyrinth" route={Route::Labyrinth(spec.clone())} /> },
            lesson_link(&Route::Labyrinth(spec.clone())),
            link("See the whole maze", &Route::Picture(spec.clone(), Style::default())),
            paragraph(
                "muted",
                "Tap a white tile to step, hold it to keep going, or swipe to run. Tap the map to \
                 walk back. Keys: arrows or WASD, with Shift to run; U undoes and H hints.",
            ),
        ];
        let can_undo = self.game.can_undo() || self.game.sitting.can_bring_back();
        let tools = vec![
            button("Undo", play(Move::Undo)).icon(icons::UNDO).enabled(can_undo).view(),
            button("Hint", play(Move::Hint)).icon(icons::HINT).view(),
            button("Restart", self.game.sitting.on_restart()).icon(icons::RESTART).view(),
            button("Give up", play(Move::GiveUp)).icon(icons::FLAG).view(),
            menu("Options", options),
        ];
        group("tools", tools)
    }
}

fn title(game: &Labyrinth) -> Html {
    let mut score = count(game.steps(), "move");
    if game.hints_taken() > 0 {
        score = format!("{score}, {}", count(game.hints_taken(), "hint"));
    }
    heading("Labyrinth", &game.maze().spec().size.to_string(), paragraph("score", &score))
}

fn move_for(key: &KeyboardEvent) -> Option<Move> {
    match (events::direction_of(key), key.key().as_str()) {
        (Some(way), _) if key.shift_key() => Some(Move::Run(way)),
        (Some(way), _) => Some(Move::Step(way)),
        (_, "u" | "U" | "Backspace") => Some(Move::Undo),
        (_, "h" | "H") => Some(Move::Hint),
        _ => None,
    }
}
