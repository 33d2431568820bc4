//! The whole vault from above. Its rooms and the prices on its doors are buttons.

use std::rc::Rc;

use yew::prelude::*;

use crate::draw::{Point, point};
use crate::graph::diagram::EdgeLook;
use crate::graph::{Edge, Graph, Vertex};
use crate::play::quest::{Quest, QuestMove};
use crate::ui::browser::pointer;
use crate::ui::components::PlayerFace;
use crate::ui::hooks::use_effect_on_change;

/// A target narrower than this is too easily missed for one tap to pay for a door.
const SAFE_TARGET_PIXELS: i32 = 44;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub quest: Rc<Quest>,
    pub places: Vec<[i32; 2]>,
    /// The number of the fatal purchase to mark.
    #[prop_or_default]
    pub mistake: Option<usize>,
    #[prop_or_default]
    pub on_move: Callback<QuestMove>,
}

impl Props {
    fn place(&self, room: Vertex) -> Point {
        point(self.places[room][0], self.places[room][1])
    }

    fn ends(&self, door: Edge) -> [Point; 2] {
        self.quest.doors().ends(door).map(|room| self.place(room))
    }

    fn middle(&self, door: Edge) -> Point {
        let [from, to] = self.ends(door);
        from.towards(to, 0.5)
    }

    fn look(&self, door: Edge) -> EdgeLook {
        self.quest
            .door_look_in_vault(door, self.mistake.map(|number| &self.quest.purchases()[number]))
    }
}

#[component]
pub fn VaultMap(props: &Props) -> Html {
    let (aimed, on_press) = use_aim(props);
    let rooms = 0..props.places.len();
    let doors = 0..props.quest.doors().edges().len();
    // The first room's distance from the corner is the margin, which the far sides get too.
    let [width, height] = [0, 1].map(|axis| {
        props.places.iter().map(|place| place[axis] + props.places[0][axis]).max().unwrap_or(0)
    });
    let mood = if props.quest.is_won() {
        "beaming"
    } else if props.mistake.is_some() {
        "wincing"
    } else {
        "curious"
    };
    html! {
        <div
            class="vault-map"
            style={format!("--across:{width};--down:{height}")}
            role="group"
            aria-label="Map of the vault"
        >
            <svg class="corridors" viewBox={format!("0 0 {width} {height}")} aria-hidden="true">
                {for doors.clone().map(|door| view_corridor(props, door))}
            </svg>
            {for rooms.map(|room| view_room(props, room, &on_press))}
            {for doors.map(|door| view_door(props, door, aimed == Some(door), &on_press))}
            <PlayerFace class={mood} style={placed_at(props.place(props.quest.room()))} />
            if let Some(door) = aimed {
                <p class={classes!("aim", (props.middle(door).y < height / 2).then_some("low"))} role="alert">
                    {format!("Tap again to pay {}", props.quest.doors().weight(door))}
                </p>
            }
        </div>
    }
}

/// A press of a room or a door, and the move that it asks for.
type OnPress = Callback<(MouseEvent, QuestMove)>;

/// On a small map, the first tap only aims at a door, and the second pays for it. Returns the door
/// that is aimed at.
#[hook]
fn use_aim(props: &Props) -> (Option<Edge>, OnPress) {
    let aimed = use_state_eq(|| None);
    use_effect_on_change(props.quest.clone(), {
        let aimed = aimed.setter();
        move |_| aimed.set(None)
    });
    let quest = props.quest.clone();
    let on_move = props.on_move.clone();
    let door_aimed_at = *aimed;
    let on_press = move |(press, next): (MouseEvent, QuestMove)| {
        let is_risky = press.detail() > 0 && pointer::button_width(&press) < SAFE_TARGET_PIXELS;
        match next {
            QuestMove::Door(door)
                if is_risky && quest.would_pay_for(door) && *aimed != Some(door) =>
            {
                aimed.set(Some(door))
            }
            _ => {
                aimed.set(None);
                on_move.emit(next);
            }
        }
    };
    (door_aimed_at, on_press.into())
}

fn view_corridor(props: &Props, door: Edge) -> Html {
    let [from, to] = props.ends(door);
    let d = format!("M{} {}L{} {}", from.x, from.y, to.x, to.y);
    html! { <path class={<&str>::from(props.look(door))} {d} /> }
}

/// Only the doors that lead on are tab stops, as a large vault has 56 buttons.
fn view_door(props: &Props, door: Edge, is_aimed_at: bool, on_press: &OnPress) -> Html {
    let quest = &props.quest;
    let look = props.look(door);
    let leads_on = matches!(look, EdgeLook::Candidate | EdgeLook::Better);
    html! {
        <button
            class={classes!("toll", <&str>::from(look), is_aimed_at.then_some("aimed"))}
            style={placed_at(props.middle(door))}
            tabindex={(!leads_on).then_some("-1")}
            aria-label={quest.describe_door(door)}
            onclick={on_press.reform(move |press| (press, QuestMove::Door(door)))}
        >
            <span aria-hidden="true">{quest.doors().weight(door).to_string()}</span>
        </button>
    }
}

fn view_room(props: &Props, room: Vertex, on_press: &OnPress) -> Html {
    let quest = &props.quest;
    let is_entered = quest.visited().contains(&room);
    let has_orb = quest.dungeon().has_orb(room);
    let class = classes!(
        "chamber-top",
        is_entered.then_some("entered"),
        (room == quest.room()).then_some("here"),
        (!has_orb).then_some("empty"),
        (quest.hinted_room() == Some(room)).then_some("hinted"),
    );
    let way_in = quest.way_into(room);
    html! {
        <button
            {class}
            style={placed_at(props.place(room))}
            tabindex="-1"
            aria-label={quest.describe_room(room)}
            onclick={on_press.reform(move |press| (press, way_in))}
        >
            if has_orb && !is_entered {
                <span class="orb" />
            }
            <span class="letter" aria-hidden="true">{quest.doors().name(room)}</span>
        </button>
    }
}

fn placed_at(Point { x, y }: Point) -> String {
    format!("--left:{x};--top:{y}")
}
