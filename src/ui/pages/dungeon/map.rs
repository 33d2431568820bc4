//! What has been discovered, as a map and as a list of doors.

use yew::prelude::*;

use super::room::on_door;
use crate::dungeon::{Move, Quest, Verdict};
use crate::graph::layout::Layout;
use crate::graph::{Edge, Graph, Step, Vertex};
use crate::ui::components::diagram::Diagram;
use crate::ui::components::text::paragraph;

/// The layout is that of the whole dungeon, so nothing moves as the map grows.
pub fn map(
    quest: &Quest,
    layout: &Layout,
    mistake: Option<usize>,
    on_move: &Callback<Move>,
) -> Html {
    let (doors, visited) = (quest.doors(), quest.visited());
    let mistake = mistake.map(|index| &quest.purchases()[index]);
    let missed = match mistake.map(|purchase| &purchase.verdict) {
        Some(Verdict::Fatal { missed, .. }) => &missed[..],
        _ => &[],
    };
    let edge_class = |edge: Edge| match edge {
        _ if mistake.is_some_and(|purchase| purchase.door.edge == edge) => Some("wrong"),
        _ if missed.iter().chain(&quest.hinted_door()).any(|step| step.edge == edge) => {
            Some("better")
        }
        _ if quest.is_open(edge) => Some("tree"),
        _ => match doors.ends(edge).map(|room| visited.contains(&room)) {
            [true, true] => Some("plain"),
            [false, false] => None,
            _ => Some("candidate"),
        },
    };
    let vertex_class = |room: Vertex| match room {
        _ if room == quest.room() => Some("visited here"),
        _ if visited.contains(&room) => Some("visited"),
        _ => doors.links(room).iter().find_map(|link| edge_class(link.edge)).map(|_| "unvisited"),
    };
    let walk =
        |room: Vertex| visited.contains(&room).then(|| format!("Walk to {}", doors.name(room)));
    let mut diagram =
        Diagram::new(doors, layout, "Map of the dungeon so far", &edge_class, &vertex_class);
    diagram.on_vertex = Some((on_move.reform(Move::WalkTo), &walk));
    diagram.view()
}

pub fn door_list(quest: &Quest, on_move: &Callback<Move>) -> Html {
    let (doors, visited) = (quest.doors(), quest.visited());
    let item = |door: Step| {
        let (from, to, cost) =
            (doors.name(door.from), doors.name(door.to), doors.weight(door.edge));
        let (class, orb) = match door {
            _ if visited.contains(&door.to) => ("emptied", "orb taken"),
            _ if quest.hinted_door() == Some(door) => ("hinted", "orb inside"),
            _ => ("", "orb inside"),
        };
        html! {
            <li>
                <button {class} aria-label={format!("From {from} to {to}, cost {cost}, {orb}")}
                    onclick={on_door(door, on_move)}>
                    {doors.step_name(door)}<b>{cost.to_string()}</b>
                </button>
            </li>
        }
    };
    html! {
        <div class="door-list">
            {paragraph("caption", "Locked doors out of the rooms you have visited")}
            <ul>{for quest.locked_doors().into_iter().map(item)}</ul>
        </div>
    }
}
