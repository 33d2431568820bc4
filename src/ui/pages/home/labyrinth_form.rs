//! The form that creates a labyrinth.

use yew::prelude::*;

use crate::maze::{Algorithm, Draft, MazeSpec, Shape, Size};
use crate::route::{DEFAULT_LABYRINTH, Route};
use crate::ui::browser;
use crate::ui::components::controls::{button, form};
use crate::ui::components::maze_fields;
use crate::ui::components::text::group;

const PRESETS: [(&str, usize); 4] = [("Tiny", 5), ("Small", 10), ("Large", 20), ("Huge", 50)];

#[component]
pub fn LabyrinthForm() -> Html {
    let draft = use_state(|| {
        let seed = browser::random_seed();
        Draft::of(&MazeSpec { seed, size: DEFAULT_LABYRINTH, algorithm: Algorithm::Prim })
    });
    let setter = draft.setter();
    let on_edit = Callback::from(move |edited| setter.set(edited));

    let presets = PRESETS.map(|(name, side)| {
        let size = Size::preset(Shape::Square, side, side);
        let mut resized = (*draft).clone();
        resized.resize(size);
        button(name, on_edit.reform(move |_| resized.clone()))
            .pressed(draft.size() == Ok(size))
            .view()
    });
    let label = match draft.size() {
        Ok(size) => format!("Create a {size} labyrinth"),
        Err(_) => "Create a labyrinth".to_owned(),
    };
    let fields = vec![group("chips", presets.into()), maze_fields(&draft, &on_edit)];
    form(fields, label, draft.spec().ok().map(Route::Labyrinth))
}
