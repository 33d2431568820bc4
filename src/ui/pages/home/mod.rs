//! Home: what this is, and a card for each activity.

mod forms;
mod resume;

use std::cell::Cell;

use yew::prelude::*;

use super::{dungeon, labyrinth, learn, picture};
use crate::dungeon::RoomCount;
use crate::maze::{Algorithm, Draft, MazeSpec, Size};
use crate::route::DEFAULT_LABYRINTH;
use crate::ui::browser::random_seed;
use crate::ui::components::controls::anchor;
use crate::ui::components::text::{activity, group, heading, paragraph};

thread_local! {
    /// Someone who comes back for another game wants a new seed, but the size that they chose.
    static LAST_SIZES: Cell<(Size, RoomCount)> = Cell::new((DEFAULT_LABYRINTH, RoomCount::default()));
}

pub fn page() -> Html {
    html! { <Home /> }
}

#[derive(Clone)]
enum Edit {
    Labyrinth(Draft),
    Dungeon((String, RoomCount)),
}

struct Home {
    labyrinth: Draft,
    dungeon: (String, RoomCount),
    resume: Html,
    thumbnails: [Html; 4],
}

impl Component for Home {
    type Message = Edit;
    type Properties = ();

    fn create(_: &Context<Self>) -> Self {
        let (size, rooms) = LAST_SIZES.get();
        Self {
            labyrinth: Draft::of(&MazeSpec {
                seed: random_seed(),
                size,
                algorithm: Algorithm::Prim,
            }),
            dungeon: (random_seed().to_string(), rooms),
            resume: resume::view(),
            thumbnails: [
                labyrinth::thumbnail(),
                dungeon::thumbnail(),
                picture::thumbnail(),
                learn::thumbnail(),
            ],
        }
    }

    fn update(&mut self, _: &Context<Self>, edit: Edit) -> bool {
        match edit {
            Edit::Labyrinth(draft) => self.labyrinth = draft,
            Edit::Dungeon(draft) => self.dungeon = draft,
        }
        LAST_SIZES.set((self.labyrinth.size().unwrap_or(DEFAULT_LABYRINTH), self.dungeon.1));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let activities = [
            (
                "Labyrinth",
                "Find the way out when you can see only one step around you.",
                self.labyrinth_form(context),
            ),
            (
                "Dungeon",
                "Collect every orb with only just enough points to pay for the doors.",
                self.dungeon_form(context),
            ),
            (
                "Picture",
                "A whole maze to solve, print or download. Or a set of worksheets, with answers.",
                group(
                    "stack",
                    vec![
                        anchor("button", "Print worksheets", "/worksheet"),
                        anchor("button primary", "Draw a maze", "/maze"),
                    ],
                ),
            ),
            (
                "Learn",
                "Watch Prim's algorithm choose each edge, on any graph, and check your own answer.",
                group("stack", vec![anchor("button primary", "Step through Prim", "/learn")]),
            ),
        ];
        let cards = activities
            .into_iter()
            .zip(self.thumbnails.clone())
            .map(|((title, pitch, start), picture)| activity(title, pitch, picture, start));
        let hero = vec![
            heading("Mazes and dungeons to play, print and learn from", "", Html::default()),
            paragraph(
                "",
                "All grown by Prim's algorithm. The same link always gives the same puzzle.",
            ),
        ];
        let footer = paragraph(
            "site-footer muted",
            "No accounts and no tracking. Your games stay in this browser.",
        );
        group(
            "",
            vec![
                group("hero", hero),
                self.resume.clone(),
                group("activities", cards.collect()),
                footer,
            ],
        )
    }
}
