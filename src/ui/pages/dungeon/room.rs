//! One room, with its banner, its doors and its orb.

use std::rc::Rc;

use yew::prelude::*;

use crate::dungeon::{DungeonSpec, Move, Quest};
use crate::graph::{Graph, Step, Vertex};
use crate::ui::browser::events;
use crate::ui::components::diagram::hue;
use crate::ui::components::icons;
use crate::ui::components::text::{art, group};

/// The player's room. `left` is the one just left, which grows and fades as this one appears;
/// `arrivals` counts such moves, and as a key it makes each one start its animation afresh.
pub fn view(
    quest: &Quest,
    left: Option<Vertex>,
    arrivals: usize,
    on_move: &Callback<Move>,
) -> Html {
    let doors = quest.doors_of(quest.room());
    // Up to four stand in a row. More share two or three rows evenly.
    let rows = doors.len().div_ceil(4).clamp(1, 3);
    let style = format!(
        "{};--rows:{rows};--columns:{}",
        hue(quest.room()),
        doors.len().div_ceil(rows).max(1)
    );
    let name = quest.doors().name(quest.room());
    let is_fresh = quest.has_just_taken_orb() || (quest.purchases().is_empty() && arrivals == 0);
    let room = html! {
        <section key={arrivals} class="room" {style} tabindex="-1" aria-label={format!("Room {name}")}>
            {chamber(name)}
            {group("doors", doors.into_iter().map(|step| door(quest, step, on_move)).collect())}
            {group(if is_fresh { "pedestal collecting" } else { "pedestal" }, vec![group("orb", vec![])])}
            if let Some(left) = left {
                <div class="leaving" aria-hidden="true"><div style={hue(left)}>{chamber(quest.doors().name(left))}</div></div>
            }
        </section>
    };
    [room].into_iter().collect()
}

fn chamber(name: &str) -> Html {
    html! { <>{art(include_str!("../../art/room.svg"))}<div class="banner" aria-hidden="true">{name}</div></> }
}

fn door(quest: &Quest, door: Step, on_move: &Callback<Move>) -> Html {
    let (to, cost) = (quest.doors().name(door.to), quest.doors().weight(door.edge));
    let (is_open, is_emptied) = (quest.is_open(door.edge), quest.visited().contains(&door.to));
    let lock = match (is_open, quest.can_pass(door.edge)) {
        (true, _) => "open and free",
        (false, true) => "locked",
        (false, false) => "locked and too dear",
    };
    let orb = if is_emptied { "orb taken" } else { "orb inside" };
    let class = [
        if is_open { "door open" } else { "door" },
        if is_emptied { " emptied" } else { "" },
        if quest.hinted_door() == Some(door) { " hinted" } else { "" },
    ];
    html! {
        <button class={class.concat()} style={hue(door.to)} onclick={on_door(door, on_move)}
            aria-label={format!("Door to {to}, cost {cost}, {lock}, {orb}")}>
            <span class="sign">{to}</span>
            <span class="price">{if is_open { icons::NONE } else { icons::LOCK }.view()}{cost.to_string()}</span>
            <span class={if is_emptied { "taken" } else { "orb" }}>{if is_emptied { "visited" } else { "" }}</span>
        </button>
    }
}

/// The second half of a double click would land on a door that the player has not yet seen.
pub fn on_door(door: Step, on_move: &Callback<Move>) -> Callback<MouseEvent> {
    let on_move = on_move.clone();
    Callback::from(move |click: MouseEvent| {
        if !events::is_repeat_click(&click) {
            on_move.emit(Move::Door(door.edge));
        }
    })
}

pub fn thumbnail() -> Html {
    let quest =
        Quest::new(Rc::new(DungeonSpec { seed: 5.into(), rooms: Default::default() }.generate()));
    group("stage", vec![view(&quest, None, 0, &Callback::noop())])
}
