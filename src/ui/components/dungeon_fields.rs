//! The fields that choose a dungeon's rooms and seed.

use yew::prelude::*;

use super::{SeedField, Slider};
use crate::app::forms::{DungeonEdit, DungeonForm};
use crate::dungeon::RoomCount;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: DungeonForm,
    pub on_edit: Callback<DungeonEdit>,
}

#[component]
pub fn DungeonFields(Props { form, on_edit }: &Props) -> Html {
    html! {
        <>
            <Slider
                label="Rooms"
                value={form.rooms.get()}
                min={RoomCount::FEWEST}
                max={RoomCount::MOST}
                reading={form.rooms.to_string()}
                on_slide={on_edit.reform(DungeonEdit::Rooms)}
            />
            <SeedField
                label="Dungeon seed"
                text={form.seed.clone()}
                problem={form.spec().err()}
                on_text={on_edit.reform(DungeonEdit::Seed)}
            />
        </>
    }
}
