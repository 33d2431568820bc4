//! The forms that start a labyrinth and a dungeon.

use yew::prelude::*;

use super::{Edit, Home};
use crate::dungeon::DungeonSpec;
use crate::maze::{Shape, Size};
use crate::route::Route;
use crate::ui::components::controls::{button, form};
use crate::ui::components::text::group;
use crate::ui::components::{dungeon_fields, maze_fields};
use crate::ui::send;

const PRESETS: [(&str, usize); 4] = [("Tiny", 5), ("Small", 10), ("Large", 20), ("Huge", 50)];

impl Home {
    pub(super) fn labyrinth_form(&self, context: &Context<Self>) -> Html {
        let draft = &self.labyrinth;
        let presets = PRESETS.map(|(name, side)| {
            let (size, mut resized) = (Size::preset(Shape::Square, side, side), draft.clone());
            resized.resize(size);
            button(name, send(context, Edit::Labyrinth(resized)))
                .pressed(draft.size() == Ok(size))
                .view()
        });
        let label = match draft.size() {
            Ok(size) => format!("Create a {size} labyrinth"),
            Err(_) => "Create a labyrinth".to_owned(),
        };
        let fields = vec![
            group("chips", presets.into()),
            maze_fields(draft, &context.link().callback(Edit::Labyrinth)),
        ];
        form(fields, label, draft.spec().ok().map(Route::Labyrinth))
    }

    pub(super) fn dungeon_form(&self, context: &Context<Self>) -> Html {
        let (seed, rooms) = (self.dungeon.0.parse().ok(), self.dungeon.1);
        let fields = dungeon_fields(&self.dungeon, &context.link().callback(Edit::Dungeon));
        form(
            fields,
            "Enter the dungeon".to_owned(),
            seed.map(|seed| Route::Dungeon(DungeonSpec { seed, rooms })),
        )
    }
}
