//! The whole vault from above. Its rooms and the prices on its doors are buttons.

use std::rc::Rc;

use yew::prelude::*;

use crate::draw::{Point, point};
use crate::graph::diagram::EdgeLook;
use crate::graph::{Edge, Graph, Vertex};
use crate::play::quest::{Quest, QuestMove};
use crate::ui::components::PlayerFace;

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

    fn look(&self, door: Edge) -> EdgeLook {
        self.quest
            .door_look_in_vault(door, self.mistake.map(|number| &self.quest.purchases()[number]))
    }
}

#[component]
pub fn VaultMap(props: &Props) -> Html {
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
        "thinking"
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
            {for rooms.map(|room| view_room(props, room))}
            {for doors.map(|door| view_door(props, door))}
            <PlayerFace class={mood} style={placed_at(props.place(props.quest.room()))} />
        </div>
    }
}

fn view_corridor(props: &Props, door: Edge) -> Html {
    let [from, to] = props.ends(door);
    let d = format!("M{} {}L{} {}", from.x, from.y, to.x, to.y);
    html! { <path class={<&str>::from(props.look(door))} {d} /> }
}

/// Only the doors that lead on are tab stops, as a large vault has 56 buttons.
fn view_door(props: &Props, door: Edge) -> Html {
    let quest = &props.quest;
    let [from, to] = props.ends(door);
    let look = props.look(door);
    let leads_on = matches!(look, EdgeLook::Candidate | EdgeLook::Better);
    html! {
        <button
            class={classes!("toll", <&str>::from(look))}
            style={placed_at(from.towards(to, 0.5))}
            tabindex={(!leads_on).then_some("-1")}
            aria-label={quest.describe_door(door)}
            onclick={props.on_move.reform(move |_| QuestMove::Door(door))}
        >
            <span aria-hidden="true">{quest.doors().weight(door).to_string()}</span>
        </button>
    }
}

fn view_room(props: &Props, room: Vertex) -> Html {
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
            onclick={props.on_move.reform(move |_| way_in)}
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
