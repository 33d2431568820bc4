//! One room, with its banner, its doors and its orb.

use std::rc::Rc;

use yew::prelude::*;

use super::doors::{Door, lettering_style};
use crate::graph::Vertex;
use crate::play::quest::{Quest, QuestMove};
use crate::ui::browser::focus;
use crate::ui::components::hue;
use crate::ui::hooks::use_effect_on_change;

const CHAMBER: &str = include_str!("../../art/room.svg");

#[derive(PartialEq, Properties)]
pub struct RoomViewProps {
    pub quest: Rc<Quest>,
    pub on_move: Callback<QuestMove>,
}

#[component]
pub fn RoomView(RoomViewProps { quest, on_move }: &RoomViewProps) -> Html {
    let RoomChange { room, left, number } = use_room_change(quest.room());
    // A door's button is used again in the next room, where a second Enter must not pay for it.
    use_effect_on_change(room, |_| {
        if focus::is_within(".doors") {
            focus::move_to(".room");
        }
    });
    let doors = quest.doors_of(room);
    // The doors that do not fit on the back wall stand in front, on either side of the orb.
    let front_count = match doors.len() {
        0..=5 => 0,
        6 | 7 => 2,
        _ => 4,
    };
    let (back, front) = doors.split_at(doors.len() - front_count);
    let name = quest.doors().name(room).to_owned();
    let is_first_sight = quest.purchases().is_empty() && left.is_none();
    let is_collecting = is_first_sight || quest.has_just_taken_orb();
    // The class alternates, so that each arrival starts the animations again.
    let beat = if number.is_multiple_of(2) { "beat-0" } else { "beat-1" };
    html! {
        <section
            class={classes!("room", (front_count > 0).then_some("crowded"))}
            tabindex="-1"
            aria-label={format!("Room {name}")}
        >
            <Chamber {room} />
            <div class="banner" style={format!("{};{}", hue(room), lettering_style(&name))} aria-hidden="true">{name}</div>
            for (row, doors) in [("back", back), ("front", front)] {
                <div class={classes!("doors", row)} style={format!("--doors:{}", doors.len())}>
                    for &door in doors {
                        <Door {quest} {door} {on_move} />
                    }
                </div>
            }
            <div class={classes!("pedestal", beat, is_collecting.then_some("collecting"))}>
                <div class="orb" />
            </div>
            if let Some(left) = left {
                <div class={classes!("leaving", beat)} aria-hidden="true">
                    <Chamber room={left} />
                </div>
            }
        </section>
    }
}

/// The player's latest move from one room to another.
#[derive(Clone, Copy)]
struct RoomChange {
    room: Vertex,
    /// The room that was left, which grows and fades as the new one appears.
    left: Option<Vertex>,
    /// How many changes of room there have been.
    number: usize,
}

#[hook]
fn use_room_change(room: Vertex) -> RoomChange {
    let latest = use_mut_ref(|| RoomChange { room, left: None, number: 0 });
    let mut latest = latest.borrow_mut();
    if latest.room != room {
        *latest = RoomChange { room, left: Some(latest.room), number: latest.number + 1 };
    }
    *latest
}

#[derive(PartialEq, Properties)]
struct ChamberProps {
    room: Vertex,
}

/// The hue is set here and not on the whole room, so that a change of it restyles little.
#[component]
fn Chamber(ChamberProps { room }: &ChamberProps) -> Html {
    html! { <div class="backdrop" style={hue(*room)}>{Html::from_html_unchecked(CHAMBER.into())}</div> }
}
