//! The form that opens a dungeon.

use yew::prelude::*;

use crate::dungeon::{DungeonSpec, RoomCount};
use crate::route::Route;
use crate::ui::browser::random_seed;
use crate::ui::components::controls::form;
use crate::ui::components::fields::{Field, slider};

pub enum Edit {
    Seed(String),
    Rooms(String),
}

pub struct DungeonForm {
    seed: String,
    rooms: RoomCount,
}

impl Component for DungeonForm {
    type Message = Edit;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        Self { seed: random_seed().to_string(), rooms: RoomCount::default() }
    }

    fn update(&mut self, _: &Context<Self>, edit: Edit) -> bool {
        match edit {
            Edit::Seed(text) => self.seed = text,
            Edit::Rooms(text) => self.rooms = text.parse().unwrap_or(self.rooms),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (seed, rooms) = (self.seed.parse(), self.rooms);
        let range = RoomCount::FEWEST..=RoomCount::MOST;
        let on_text = context.link().callback(Edit::Seed);
        let fields = vec![
            slider(
                "Rooms",
                rooms.get(),
                range,
                &rooms.to_string(),
                &context.link().callback(Edit::Rooms),
            ),
            Field {
                label: "Dungeon seed",
                text: &self.seed,
                problem: &seed.clone().err(),
                on_text,
            }
            .seed(),
        ];
        let route = seed.ok().map(|seed| Route::Dungeon(DungeonSpec { seed, rooms }));
        form(fields, "Enter the dungeon".to_owned(), route)
    }
}
