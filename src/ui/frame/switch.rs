//! For each route, the link that is read and the page that shows it.

use yew::prelude::*;

use super::linked::{Linked, Respelt};
use crate::app::link::{
    AnyLink, DailyLink, DungeonLink, GameLink, HomeLink, LabyrinthLink, PictureLink,
};
use crate::lesson::Exercise;
use crate::print::Worksheet;
use crate::ui::pages::{
    DailyPage, DungeonPage, HomePage, LabyrinthPage, LearnPage, PicturePage, WorksheetPage,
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
        Route::NewPicture | Route::Picture { .. } => {
            html! { <Linked<GameLink<PictureLink>, PicturePage> /> }
        }
        Route::NewWorksheet | Route::Worksheet { .. } => {
            html! { <Linked<Worksheet, WorksheetPage> /> }
        }
        Route::Learn => html! { <Linked<Exercise, LearnPage> /> },
        Route::Today | Route::Daily { .. } => html! { <Linked<DailyLink, DailyPage> /> },
        Route::Unmatched => html! { <Linked<AnyLink, Respelt<AnyLink>> /> },
    }
}
