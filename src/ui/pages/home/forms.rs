//! The forms that start a labyrinth, a dungeon and a vault.

use std::cell::Cell;

use yew::prelude::*;
use yew_router::prelude::*;

use crate::app::forms::{DungeonForm, MazeEdit, MazeForm};
use crate::app::link::{DEFAULT_LABYRINTH, DungeonLink, LabyrinthLink, PageLink};
use crate::dungeon::{DungeonSpec, RoomCount, VaultRooms, VaultSpec};
use crate::maze::{Algorithm, Loops, MazeSpec, Shape, Size, Stages};
use crate::play::labyrinth::Extras;
use crate::ui::browser::{address, focus, random_seed};
use crate::ui::components::{
    Button, ButtonLink, DungeonFields, Folded, MazeFields, Slider, Toggle,
};
use crate::ui::hooks::use_form;

const PRESETS: [(&str, Size); 4] = [
    ("Tiny", Size::preset(Shape::Square, 5, 5)),
    ("Small", Size::preset(Shape::Square, 10, 10)),
    ("Large", Size::preset(Shape::Square, 20, 20)),
    ("Huge", Size::preset(Shape::Square, 50, 50)),
];
const VAULTS: [(&str, usize); 3] = [("Small vault", 8), ("Medium vault", 12), ("Large vault", 20)];

thread_local! {
    // Someone who comes back for another game wants a new seed, but the size that they chose.
    static CHOSEN_SIZE: Cell<Option<Size>> = Cell::default();
    static CHOSEN_ROOMS: Cell<RoomCount> = Cell::default();
}

#[component]
pub fn NewLabyrinth() -> Html {
    let (form, on_edit) = use_form(|| {
        let size = CHOSEN_SIZE.get().unwrap_or(DEFAULT_LABYRINTH);
        MazeForm::of(&MazeSpec { seed: random_seed(), size, algorithm: Algorithm::Prim })
    });
    use_effect_with(form.size(), |&size| CHOSEN_SIZE.set(size));

    let extras = use_state(Extras::default);
    let loops = use_state(Loops::default);
    let plan =
        form.spec().ok().and_then(|spec| spec.with(Stages::default().with_loops(*loops)).ok());
    let to = plan.map(|plan| LabyrinthLink { plan, extras: *extras }.address());
    let label = match form.size() {
        Some(size) => format!("Create a {size} labyrinth"),
        None => "Create a labyrinth".to_owned(),
    };
    html! {
        <StartForm {label} {to}>
            <div class="chips">
                for (label, size) in PRESETS {
                    <Button
                        {label}
                        pressed={form.size() == Some(size)}
                        onclick={on_edit.reform(move |_| MazeEdit::Size(size))}
                    />
                }
            </div>
            <MazeFields form={form.clone()} on_edit={&on_edit} />
            <Folded label="Keys, gems, a lantern and loops">
                {view_extras(&extras)}
                <Slider
                    label="Loops"
                    value={loops.0}
                    max=100
                    reading={format!("{}%", *loops)}
                    on_slide={let loops = loops.setter(); move |percent| loops.set(Loops(percent))}
                />
            </Folded>
        </StartForm>
    }
}

fn view_extras(extras: &UseStateHandle<Extras>) -> Html {
    let now = **extras;
    let setter = extras.setter();
    let set = Callback::from(move |extras| setter.set(extras));
    html! {
        <>
            <Slider
                label="Keys"
                value={now.keys}
                max={Extras::MOST_KEYS}
                reading={now.keys.to_string()}
                on_slide={set.reform(move |keys| Extras { keys, ..now })}
            />
            <Slider
                label="Gems"
                value={now.gems}
                max={Extras::MOST_GEMS}
                reading={now.gems.to_string()}
                on_slide={set.reform(move |gems| Extras { gems, ..now })}
            />
            <Toggle
                label="Lantern"
                checked={now.has_lantern}
                on_toggle={set.reform(move |has_lantern| Extras { has_lantern, ..now })}
            />
        </>
    }
}

#[component]
pub fn NewDungeon() -> Html {
    let (form, on_edit) = use_form(|| {
        DungeonForm::of(&DungeonSpec { seed: random_seed(), rooms: CHOSEN_ROOMS.get() })
    });
    use_effect_with(form.rooms, |&rooms| CHOSEN_ROOMS.set(rooms));

    let to = form.spec().ok().map(|spec| DungeonLink::Seeded(spec).address());
    html! {
        <StartForm label="Enter the dungeon" {to}>
            <DungeonFields {form} {on_edit} />
        </StartForm>
    }
}

#[component]
pub fn NewVault() -> Html {
    let seed = use_state(random_seed);
    let address =
        |rooms| VaultSpec { seed: (*seed).clone(), rooms: VaultRooms::nearest(rooms) }.address();
    html! {
        <div class="stack">
            <div class="chips">
                for (label, rooms) in VAULTS {
                    <ButtonLink {label} to={address(rooms)} />
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct StartFormProps {
    label: AttrValue,
    /// While there is no address to go to, submitting goes to the field at fault.
    to: Option<String>,
    children: Html,
}

#[component]
fn StartForm(StartFormProps { label, to, children }: &StartFormProps) -> Html {
    let navigator = use_navigator().expect("there is a router");
    let onsubmit = use_callback(to.clone(), move |submit: SubmitEvent, to| {
        submit.prevent_default();
        match to {
            Some(to) => navigator.push(&address::route(to)),
            None => focus::move_to("form:focus-within [aria-invalid]"),
        }
    });
    html! {
        <form class="stack" {onsubmit}>
            {children.clone()}
            <button>{label}</button>
        </form>
    }
}
