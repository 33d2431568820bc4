//! A level of the adventure, which is a game of whichever kind.

use std::rc::Rc;

use yew::prelude::*;

use super::PageProps;
use super::dungeon::DungeonGame;
use super::labyrinth::LabyrinthGame;
use super::picture::{MazeSolver, SolverState};
use super::vault::VaultGame;
use crate::app::link::{AnyLink, DungeonLink, GameLink, PictureLink};
use crate::play::Puzzle;
use crate::play::adventure::AdventureLevel;
use crate::ui::components::{Heading, Menu};

#[component]
pub(crate) fn LevelPage(PageProps { link }: &PageProps<GameLink<AdventureLevel>>) -> Html {
    let level = link.puzzle;
    let link = AnyLink::to_game(link);
    let game = match level.puzzle() {
        Puzzle::Labyrinth(plan, extras) => html! { <LabyrinthGame {plan} {extras} {link} /> },
        Puzzle::Dungeon(spec) => {
            html! { <DungeonGame source={DungeonLink::Seeded(spec)} {link} /> }
        }
        Puzzle::Vault(spec) => html! { <VaultGame {spec} {link} /> },
        Puzzle::Picture(plan) => html! {
            <MazeSolver maze={Rc::new(plan.grow())} look={PictureLink::plain(plan)} {link} actions={view_options}>
                <Heading title={level.name()} />
            </MazeSolver>
        },
    };
    html! { <div class="scenery" data-materials={level.chapter().0.materials}>{game}</div> }
}

/// An ending has a menu of its own.
fn view_options(SolverState { has_ending, menu, .. }: SolverState) -> Html {
    html! {
        if !has_ending {
            <div class="tools"><Menu label="Options">{menu}</Menu></div>
        }
    }
}
