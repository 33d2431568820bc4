//! One room, with its banner, its doors and its orb.

use std::rc::Rc;

use yew::prelude::*;

use super::doors::Door;
use crate::dungeon::{DungeonSpec, RoomCount};
use crate::graph::Vertex;
use crate::play::quest::{Move, Quest};
use crate::ui::components::hue;

const CHAMBER: &str = include_str!("../../art/room.svg");
const DOORS_IN_A_ROW: usize = 4;
const MOST_ROWS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub quest: Rc<Quest>,
    #[prop_or_default]
    pub on_move: Callback<Move>,
}

#[component]
pub fn Room(Props { quest, on_move }: &Props) -> Html {
    let Arrival { room, left, number } = use_arrival(quest.room());
    let doors = quest.doors_of(room);
    let rows = doors.len().div_ceil(DOORS_IN_A_ROW).clamp(1, MOST_ROWS);
    let columns = doors.len().div_ceil(rows).max(1);
    let name = quest.doors().name(room).to_owned();
    let is_first_sight = quest.purchases().is_empty() && left.is_none();
    let is_collecting = is_first_sight || quest.has_just_taken_orb();
    html! {
        // The key makes each arrival start its animation afresh.
        <section
            key={number}
            class="room"
            style={format!("{};--rows:{rows};--columns:{columns}", hue(room))}
            tabindex="-1"
            aria-label={format!("Room {name}")}
        >
            <Chamber {name} />
            <div class="doors">
                for door in doors {
                    <Door {quest} {door} {on_move} />
                }
            </div>
            <div class={classes!("pedestal", is_collecting.then_some("collecting"))}>
                <div class="orb" />
            </div>
            if let Some(left) = left {
                <div class="leaving" aria-hidden="true">
                    <div style={hue(left)}><Chamber name={quest.doors().name(left).to_owned()} /></div>
                </div>
            }
        </section>
    }
}

#[derive(Clone, Copy)]
struct Arrival {
    room: Vertex,
    /// This one grows and fades as the new one appears.
    left: Option<Vertex>,
    number: usize,
}

#[hook]
fn use_arrival(room: Vertex) -> Arrival {
    let latest = use_mut_ref(|| Arrival { room, left: None, number: 0 });
    let mut latest = latest.borrow_mut();
    if latest.room != room {
        *latest = Arrival { room, left: Some(latest.room), number: latest.number + 1 };
    }
    *latest
}

#[derive(PartialEq, Properties)]
struct ChamberProps {
    name: AttrValue,
}

#[component]
fn Chamber(ChamberProps { name }: &ChamberProps) -> Html {
    html! {
        <>
            {Html::from_html_unchecked(CHAMBER.into())}
            <div class="banner" aria-hidden="true">{name}</div>
        </>
    }
}

#[component]
pub fn DungeonThumbnail() -> Html {
    let dungeon = DungeonSpec { seed: 5.into(), rooms: RoomCount::default() }.generate();
    html! { <div class="stage"><Room quest={Rc::new(Quest::new(Rc::new(dungeon)))} /></div> }
}
