//! Doors to press: in the room, and in the list of all that are still locked.

use std::rc::Rc;

use yew::prelude::*;

use crate::graph::{Graph, Step};
use crate::play::quest::{Quest, QuestMove};
use crate::ui::components::{Icon, hue, icons};

#[derive(PartialEq, Properties)]
pub struct DoorProps {
    pub quest: Rc<Quest>,
    pub door: Step,
    pub on_move: Callback<QuestMove>,
}

impl DoorProps {
    fn is_orb_taken(&self) -> bool {
        self.quest.visited().contains(&self.door.to)
    }

    fn orb_label(&self) -> &'static str {
        if self.is_orb_taken() { "orb taken" } else { "orb inside" }
    }

    fn classes(&self) -> Classes {
        let is_hinted = self.quest.hinted_door() == Some(self.door);
        classes!(self.is_orb_taken().then_some("emptied"), is_hinted.then_some("hinted"))
    }

    fn onclick(&self) -> Callback<MouseEvent> {
        let edge = self.door.edge;
        self.on_move.reform(move |_| QuestMove::Door(edge))
    }
}

#[component]
pub fn Door(props: &DoorProps) -> Html {
    let DoorProps { quest, door, .. } = props;
    let to = quest.doors().name(door.to);
    let cost = quest.doors().weight(door.edge);
    let is_open = quest.is_open(door.edge);
    let lock = match (is_open, quest.can_pass(door.edge)) {
        (true, _) => "open and free",
        (false, true) => "locked",
        (false, false) => "locked and too dear",
    };
    html! {
        <button
            class={classes!("door", is_open.then_some("open"), props.classes())}
            style={hue(door.to)}
            aria-label={format!("Door to {to}, cost {cost}, {lock}, {}", props.orb_label())}
            onclick={props.onclick()}
        >
            // The label holds these words in this order, so that a door can be chosen by voice.
            <span class="sign" style={lettering_style(to)}>{to}</span>
            <small class="cost">{" cost "}</small>
            <span class="price">
                if !is_open {
                    <Icon glyph={icons::LOCK} />
                }
                {cost.to_string()}
            </span>
            if props.is_orb_taken() {
                <span class="taken" />
            } else {
                <span class="orb" />
            }
        </button>
    }
}

/// The style that makes a name's letters small enough for its longest word to fit.
pub fn lettering_style(name: &str) -> String {
    let longest = name.split(' ').map(|word| word.chars().count()).max();
    format!("--letters:{}", longest.unwrap_or(1))
}

#[derive(PartialEq, Properties)]
pub struct DoorListProps {
    pub quest: Rc<Quest>,
    pub on_move: Callback<QuestMove>,
}

#[component]
pub fn DoorList(DoorListProps { quest, on_move }: &DoorListProps) -> Html {
    html! {
        <div class="door-list">
            <p class="caption">{"Locked doors out of the rooms you have visited"}</p>
            <ul>
                for door in quest.locked_doors() {
                    <li key={door.edge}><ListedDoor {quest} {door} {on_move} /></li>
                }
            </ul>
        </div>
    }
}

#[component]
fn ListedDoor(props: &DoorProps) -> Html {
    let doors = props.quest.doors();
    let door = props.door;
    let from = doors.name(door.from);
    let to = doors.name(door.to);
    let cost = doors.weight(door.edge);
    html! {
        <button
            class={props.classes()}
            aria-label={format!("From {from} to {to}, cost {cost}, {}", props.orb_label())}
            onclick={props.onclick()}
        >
            <span>{format!("{from} to {to}")}</span>
            <small class="cost">{" cost "}</small>
            <b>{cost.to_string()}</b>
        </button>
    }
}
