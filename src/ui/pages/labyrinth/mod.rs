//! The labyrinth's page.

mod ending;
mod map;
mod pad;
mod viewport;

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use crate::history::Game;
use crate::maze::labyrinth::{Labyrinth, Move, Refusal};
use crate::maze::{Maze, MazeSpec, Style};
use crate::route::Route;
use crate::ui::browser::storage::NO_MAP;
use crate::ui::browser::{self, events};
use crate::ui::components::controls::{button, lesson_link, link, menu};
use crate::ui::components::fields::toggle;
use crate::ui::components::text::{group, heading, paragraph, status};
use crate::ui::components::{Grown, Share, icons};
use crate::ui::send;
use crate::words::count;
pub use viewport::thumbnail;

pub fn page(spec: MazeSpec) -> Html {
    html! { <Grown {spec} view={|maze| html! { <LabyrinthPage {maze} /> }} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    maze: Rc<Maze>,
}

#[derive(Clone)]
enum Intent {
    Play(Move),
    Restart,
    ShowMap(bool),
}

struct LabyrinthPage {
    game: Labyrinth,
    last: Option<Result<Move, Refusal>>,
    /// Counts intents, so that each one can start its animation afresh.
    beat: usize,
    shows_map: bool,
    map: NodeRef,
    on_move: Callback<Move>,
    _keys: EventListener,
}

impl Component for LabyrinthPage {
    type Message = Intent;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let on_move = context.link().callback(Intent::Play);
        let play = on_move.clone();
        Self {
            game: Labyrinth::new(context.props().maze.clone()),
            last: None,
            beat: 0,
            shows_map: !NO_MAP.is_on(),
            map: NodeRef::default(),
            on_move,
            _keys: events::listen_for_keys(Box::new(move |key| {
                move_for(key).map(|next| play.emit(next)).is_some()
            })),
        }
    }

    fn update(&mut self, _: &Context<Self>, intent: Intent) -> bool {
        match intent {
            Intent::Play(_) if self.game.is_over() => return false,
            Intent::Play(next) => {
                let next = match next {
                    Move::WalkTo(tile) => Move::WalkTo(self.game.tapped(tile)),
                    other => other,
                };
                self.last = Some(self.game.play(next).map(|()| next));
                self.beat += 1;
            }
            Intent::Restart => {
                self.game.restart();
                self.last = None;
            }
            Intent::ShowMap(shown) => {
                self.shows_map = shown;
                NO_MAP.set(!shown);
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let game = &self.game;
        let (class, beside, below) = if game.is_over() {
            (
                "labyrinth over",
                ending::picture(game),
                ending::choices(game, send(context, Intent::Restart)),
            )
        } else if self.shows_map {
            ("labyrinth", map::view(game, &self.map, &self.on_move), self.tools(context))
        } else {
            ("labyrinth no-map", Html::default(), self.tools(context))
        };
        let viewport = viewport::view(game, self.last, self.beat, Some(&self.on_move));
        let parts = vec![
            title(game),
            group("board", vec![viewport, beside]),
            status(&game.narrate(self.last), game.is_won(), self.beat),
            below,
        ];
        group(class, parts)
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
        let tools = vec![
            button("Undo", play(Move::Undo)).icon(icons::UNDO).enabled(self.game.can_undo()).view(),
            button("Hint", play(Move::Hint)).icon(icons::HINT).view(),
            button("Restart", send(context, Intent::Restart)).icon(icons::RESTART).view(),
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
