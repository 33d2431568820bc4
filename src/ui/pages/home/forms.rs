//! The forms that make a labyrinth and a dungeon to order.

use yew::prelude::*;
use yew_router::prelude::*;

use crate::app::forms::{DungeonEdit, HomeEdit, HomeForm};
use crate::app::link::PageLink;
use crate::app::saves::HOME_FORM;
use crate::dungeon::{VaultRooms, VaultSpec};
use crate::maze::Loops;
use crate::play::labyrinth::Extras;
use crate::ui::browser::{address, focus, random_seed, tab_notes};
use crate::ui::components::{
    ButtonLink, Folded, MazeFields, RoomsSlider, SeedField, Slider, Toggle,
};
use crate::ui::hooks::use_form;

const VAULTS: [(&str, usize); 3] = [("Small vault", 8), ("Medium vault", 12), ("Large vault", 20)];

/// What is typed is noted in the tab, so that Back finds it there.
#[component]
pub fn OwnPuzzles() -> Html {
    let (form, on_edit) = use_form(|| {
        HomeForm::restored(&tab_notes::read(HOME_FORM).unwrap_or_default(), random_seed())
    });
    use_memo(form.written(), |note| tab_notes::write(HOME_FORM, Some(note)));
    html! {
        <div class="own-puzzles">
            <NewLabyrinth form={form.clone()} on_edit={&on_edit} />
            <NewDungeon {form} {on_edit} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    form: HomeForm,
    on_edit: Callback<HomeEdit>,
}

#[component]
fn NewLabyrinth(Props { form, on_edit }: &Props) -> Html {
    let label = match form.maze.size() {
        Some(size) => format!("Create a {size} labyrinth"),
        None => "Create a labyrinth".to_owned(),
    };
    let extras = form.extras;
    let starts_open = use_state(|| extras != Extras::default() || form.loops != Loops::NONE);
    let set_extras = on_edit.reform(HomeEdit::Extras);
    html! {
        <StartForm title="Your own labyrinth" {label} to={form.labyrinth_address()}>
            <MazeFields form={form.maze.clone()} on_edit={on_edit.reform(HomeEdit::Maze)} />
            <Folded label="Keys, gems, loops and more" open={*starts_open}>
                <Slider
                    label="Keys"
                    value={extras.keys}
                    max={Extras::MOST_KEYS}
                    reading={extras.keys.to_string()}
                    on_slide={set_extras.reform(move |keys| Extras { keys, ..extras })}
                />
                <Slider
                    label="Gems"
                    value={extras.gems}
                    max={Extras::MOST_GEMS}
                    reading={extras.gems.to_string()}
                    on_slide={set_extras.reform(move |gems| Extras { gems, ..extras })}
                />
                <Slider
                    label="Loops"
                    value={form.loops.0}
                    max=100
                    reading={format!("{}%", form.loops)}
                    on_slide={on_edit.reform(HomeEdit::Loops)}
                />
                <Toggle
                    label="Lantern"
                    checked={extras.has_lantern}
                    on_toggle={set_extras.reform(move |has_lantern| Extras { has_lantern, ..extras })}
                />
                <Toggle
                    label="Look first, then walk it from memory"
                    checked={extras.has_look}
                    on_toggle={set_extras.reform(move |has_look| Extras { has_look, ..extras })}
                />
            </Folded>
            if let Some(problem) = form.look_problem() {
                <p class="problem" role="alert">{problem.to_string()}</p>
            }
        </StartForm>
    }
}

#[component]
fn NewDungeon(Props { form, on_edit }: &Props) -> Html {
    let on_edit = on_edit.reform(HomeEdit::Dungeon);
    let problem = form.dungeon.spec().err();
    let spare_seed = use_state(random_seed);
    let seed = form.dungeon.spec().map_or((*spare_seed).clone(), |spec| spec.seed);
    let vault =
        |rooms| VaultSpec { seed: seed.clone(), rooms: VaultRooms::nearest(rooms) }.address();
    html! {
        <StartForm title="Your own dungeon" label="Enter the dungeon" to={form.dungeon_address()}>
            <RoomsSlider rooms={form.dungeon.rooms} on_slide={on_edit.reform(DungeonEdit::Rooms)} />
            <Folded label="A seed, or a vault of another size">
                <SeedField
                    label="Dungeon seed"
                    text={form.dungeon.seed.clone()}
                    {problem}
                    on_text={on_edit.reform(DungeonEdit::Seed)}
                />
                <div class="chips">
                    for (label, rooms) in VAULTS {
                        <ButtonLink {label} to={vault(rooms)} />
                    }
                </div>
            </Folded>
        </StartForm>
    }
}

#[derive(PartialEq, Properties)]
struct StartFormProps {
    title: AttrValue,
    label: AttrValue,
    /// While there is no address to go to, the button goes to the field at fault.
    to: Option<String>,
    children: Html,
}

#[component]
fn StartForm(StartFormProps { title, label, to, children }: &StartFormProps) -> Html {
    let navigator = use_navigator().expect("there is a router");
    let form = use_node_ref();
    // Enter in a field clicks the button too. A sandboxed frame would block the form's own event.
    let onclick = use_callback((to.clone(), form.clone()), move |click: MouseEvent, (to, form)| {
        click.prevent_default();
        match to {
            Some(to) => navigator.push(&address::route(to)),
            None => _ = focus::reveal_fault_in(form),
        }
    });
    html! {
        <form ref={form} class="card stack">
            <h2>{title}</h2>
            {children.clone()}
            <button {onclick}>{label}</button>
        </form>
    }
}
