//! For each route, the link that is read and the page that shows it.

use yew::prelude::*;

use super::linked::{Linked, Respelt};
use crate::app::link::{
    AdventureLink, AnyLink, ClassLink, DailyLink, DungeonLink, GameLink, HomeLink, LabyrinthLink,
    LearnLink, PictureLink,
};
use crate::dungeon::VaultSpec;
use crate::play::adventure::Level;
use crate::print::Worksheet;
use crate::ui::pages::{
    AdventurePage, ClassPage, DailyPage, DungeonPage, HomePage, LabyrinthPage, LearnPage,
    LevelPage, PicturePage, VaultPage, WorksheetPage,
};
use crate::ui::route::Route;

pub fn switch(route: Route) -> Html {
    match route {
        Route::Home => html! { <Linked<HomeLink, HomePage> /> },
        Route::NewLabyrinth | Route::Labyrinth { .. } => {
            html! { <Linked<GameLink<LabyrinthLink>, LabyrinthPage> /> }
        }
        Route::NewDungeon | Route::Dungeon { .. } | Route::OwnDungeon => {
            html! { <Linked<GameLink<DungeonLink>, DungeonPage> /> }
        }
        Route::NewVault | Route::Vault { .. } => {
            html! { <Linked<GameLink<VaultSpec>, VaultPage> /> }
        }
        Route::Adventure => html! { <Linked<AdventureLink, AdventurePage> /> },
        Route::Level { .. } => html! { <Linked<GameLink<Level>, LevelPage> /> },
        Route::NewPicture | Route::Picture { .. } => {
            html! { <Linked<GameLink<PictureLink>, PicturePage> /> }
        }
        Route::NewWorksheet | Route::Worksheet { .. } => {
            html! { <Linked<Worksheet, WorksheetPage> /> }
        }
        Route::Learn => html! { <Linked<LearnLink, LearnPage> /> },
        Route::NewClass | Route::Class { .. } => html! { <Linked<ClassLink, ClassPage> /> },
        Route::Today | Route::Daily { .. } => html! { <Linked<DailyLink, DailyPage> /> },
        Route::Unmatched => html! { <Linked<AnyLink, Respelt<AnyLink>> /> },
    }
}
