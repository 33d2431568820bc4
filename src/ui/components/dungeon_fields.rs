//! The fields that choose a dungeon's rooms and seed.

use yew::prelude::*;

use super::fields::{Field, slider};
use crate::Seed;
use crate::dungeon::RoomCount;

/// The draft is the seed as typed, and the rooms.
pub fn dungeon_fields(
    (seed, rooms): &(String, RoomCount),
    on_edit: &Callback<(String, RoomCount)>,
) -> Vec<Html> {
    let (same_seed, rooms) = (seed.clone(), *rooms);
    let on_rooms =
        on_edit.reform(move |text: String| (same_seed.clone(), text.parse().unwrap_or(rooms)));
    let on_text = on_edit.reform(move |seed| (seed, rooms));
    vec![
        slider(
            "Rooms",
            rooms.get(),
            RoomCount::FEWEST..=RoomCount::MOST,
            &rooms.to_string(),
            &on_rooms,
        ),
        Field { label: "Dungeon seed", text: seed, problem: &seed.parse::<Seed>().err(), on_text }
            .seed(),
    ]
}
