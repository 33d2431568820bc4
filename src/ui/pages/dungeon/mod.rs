//! The dungeon's page.

mod ending;
mod map;
mod panels;
mod room;

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use crate::dungeon::{Dungeon, Move, Quest};
use crate::graph::Vertex;
use crate::graph::layout::Layout;
use crate::route::Route;
use crate::ui::browser::storage::{KNOWS_DUNGEON, VERDICTS_AT_END};
use crate::ui::browser::{self, events};
use crate::ui::components::text::{group, heading};
use crate::ui::session::{Request, Session};
pub use room::thumbnail;

pub fn page(dungeon: Dungeon, route: Route, replay: Option<AttrValue>) -> Html {
    html! { <DungeonPage dungeon={Rc::new(dungeon)} {route} {replay} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    dungeon: Rc<Dungeon>,
    route: Route,
    replay: Option<AttrValue>,
}

#[derive(Clone)]
enum Intent {
    Play(Move),
    /// The door of this room to the room whose name starts with a typed letter.
    Letter(String),
    Session(Request),
    TellAtOnce(bool),
    ShowIntroduction(bool),
    SwapMapAndList,
}

struct DungeonPage {
    quest: Session<Quest>,
    layout: Layout,
    left: Option<Vertex>,
    arrivals: usize,
    tells_at_once: bool,
    shows_introduction: bool,
    /// On a phone there is room for the map or the list, not both.
    prefers_list: bool,
    on_move: Callback<Move>,
    _keys: EventListener,
}

impl Component for DungeonPage {
    type Message = Intent;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (Props { dungeon, route, replay }, scope) = (context.props(), context.link());
        Self {
            quest: Session::open(
                Quest::new(dungeon.clone()),
                route.clone(),
                replay.as_deref(),
                scope.callback(Intent::Session),
            ),
            layout: Layout::automatic(dungeon.doors(), 1.0),
            left: None,
            arrivals: 0,
            tells_at_once: !VERDICTS_AT_END.is_on() || replay.is_some(),
            shows_introduction: !KNOWS_DUNGEON.is_on() && replay.is_none(),
            prefers_list: false,
            on_move: scope.callback(Intent::Play),
            _keys: events::listen_for_keys(intent_for, scope.callback(|intent| intent)),
        }
    }

    fn update(&mut self, _: &Context<Self>, intent: Intent) -> bool {
        let room = self.quest.room();
        match intent {
            Intent::Play(_) if self.quest.sitting.is_replay() => {
                browser::notify("This is a replay. Choose “Play it yourself” to open doors.")
            }
            Intent::Play(next) => self.play(next),
            Intent::Letter(letter) => {
                if let Some(door) = self.quest.door_by_initial(&letter) {
                    self.play(Move::Door(door));
                }
            }
            Intent::Session(request) => self.quest.serve(request),
            Intent::TellAtOnce(at_once) => {
                self.tells_at_once = at_once;
                VERDICTS_AT_END.set(!at_once);
            }
            Intent::ShowIntroduction(shown) => self.show_introduction(shown),
            Intent::SwapMapAndList => self.prefers_list ^= true,
        }
        if self.quest.room() != room {
            self.left = Some(room);
            self.arrivals += 1;
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (quest, route) = (&self.quest, &context.props().route);
        let stage = vec![
            self.scoreboard(context),
            room::view(quest, self.left, self.arrivals, &self.on_move),
        ];
        let mut play = vec![
            group("for-readers", vec![heading(&route.title(), "", Html::default())]),
            group("stage", stage),
            self.commentary(context),
        ];
        let is_replay = quest.sitting.is_replay();
        play.extend(
            quest
                .sitting
                .replay_controls()
                .or_else(|| (!quest.is_won()).then(|| self.tools(context))),
        );
        let (class, beside) = if quest.is_over() {
            play.push(ending::choices(quest));
            ("beside", vec![ending::trees(quest, &self.layout), ending::verdicts(quest)])
        } else {
            let map = map::map(quest, &self.layout, self.known_mistake(), &self.on_move);
            let class = if self.prefers_list { "beside listing" } else { "beside mapping" };
            (
                class,
                vec![
                    map,
                    if is_replay {
                        ending::verdicts(quest)
                    } else {
                        map::door_list(quest, &self.on_move)
                    },
                ],
            )
        };
        quest
            .sitting
            .refusal()
            .unwrap_or_else(|| group("dungeon", vec![group("play", play), group(class, beside)]))
    }

    fn rendered(&mut self, _: &Context<Self>, first: bool) {
        if !first {
            browser::rescue_focus(".room");
        }
    }
}

impl DungeonPage {
    fn play(&mut self, next: Move) {
        self.quest.play(&[next]);
        if self.shows_introduction {
            self.show_introduction(false);
        }
    }

    fn show_introduction(&mut self, shown: bool) {
        self.shows_introduction = shown;
        KNOWS_DUNGEON.set(true);
    }
}

fn intent_for(key: &KeyboardEvent) -> Option<Intent> {
    let key = key.key();
    match key.as_str() {
        "Backspace" => Some(Intent::Play(Move::Undo)),
        "?" => Some(Intent::Play(Move::Hint)),
        _ => (key.len() == 1 && key.as_bytes()[0].is_ascii_alphanumeric())
            .then_some(Intent::Letter(key)),
    }
}
