//! Home: what this is, and a card for each activity.

mod dungeon_form;
mod labyrinth_form;

use yew::prelude::*;

use super::{dungeon, labyrinth, picture};
use crate::ui::components::controls::anchor;
use crate::ui::components::text::{group, paragraph};
use dungeon_form::DungeonForm;
use labyrinth_form::LabyrinthForm;

pub fn page() -> Html {
    html! {
        <>
            <div class="hero">
                <h1>{"Mazes and dungeons to play, print and learn from"}</h1>
                <p>{"All grown by Prim's algorithm. The same link always gives the same puzzle."}</p>
            </div>
            <div class="activities">
                {card(
                    "Labyrinth",
                    "Find the way out when you can see only one step around you.",
                    labyrinth::thumbnail(),
                    html! { <LabyrinthForm /> },
                )}
                {card(
                    "Dungeon",
                    "Collect every orb with only just enough points to pay for the doors.",
                    dungeon::thumbnail(),
                    html! { <DungeonForm /> },
                )}
                {card(
                    "Picture",
                    "A whole maze to solve, print or download. Or a set of worksheets, with answers.",
                    picture::thumbnail(),
                    group("stack", vec![anchor("button", "Print worksheets", "/worksheet"), anchor("button primary", "Draw a maze", "/maze")]),
                )}
            </div>
            {paragraph("site-footer muted", "No accounts and no tracking. Your games stay in this browser.")}
        </>
    }
}

fn card(title: &'static str, pitch: &'static str, picture: Html, start: Html) -> Html {
    html! {
        <section class="card activity">
            <div class="thumbnail" inert=true>{picture}</div>
            <header><h2>{title}</h2><p>{pitch}</p></header>
            {start}
        </section>
    }
}
