//! For each route: the program that has its page, the link that is read, and the page.

use yew::prelude::*;

use super::handover::InOtherProgram;
use super::linked::{Linked, Respelt};
use crate::app::link::{
    AdventureLink, AnyLink, ClassLink, DailyLink, DungeonLink, GameLink, HomeLink, LabyrinthLink,
    LearnLink, PageLink, PictureLink,
};
use crate::dungeon::VaultSpec;
use crate::play::adventure;
use crate::print;
use crate::ui::pages::{
    AdventurePage, ClassPage, DailyPage, DungeonPage, HomePage, LabyrinthPage, LearnPage,
    LevelPage, PageProps, PicturePage, VaultPage, WorksheetPage,
};
use crate::ui::route::Route;

/// Each program passes `true` for itself alone, so the other's pages are left out of its wasm.
pub fn switch<const GAMES: bool, const WORKBENCH: bool>(route: Route) -> Html {
    use Route::*;
    match route {
        Home => page::<GAMES, HomeLink, HomePage>(),
        NewLabyrinth | Labyrinth { .. } => page::<GAMES, GameLink<LabyrinthLink>, LabyrinthPage>(),
        NewDungeon | Dungeon { .. } => page::<GAMES, GameLink<DungeonLink>, DungeonPage>(),
        OwnDungeon => page::<GAMES, GameLink<DungeonLink>, DungeonPage>(),
        NewVault | Vault { .. } => page::<GAMES, GameLink<VaultSpec>, VaultPage>(),
        Adventure => page::<GAMES, AdventureLink, AdventurePage>(),
        Level { .. } => page::<GAMES, GameLink<adventure::Level>, LevelPage>(),
        Today | Daily { .. } => page::<GAMES, DailyLink, DailyPage>(),
        NewPicture | Picture { .. } => page::<WORKBENCH, GameLink<PictureLink>, PicturePage>(),
        NewWorksheet | Worksheet { .. } => page::<WORKBENCH, print::Worksheet, WorksheetPage>(),
        Learn => page::<WORKBENCH, LearnLink, LearnPage>(),
        NewClass | Class { .. } => page::<WORKBENCH, ClassLink, ClassPage>(),
        Unmatched => page::<WORKBENCH, AnyLink, Respelt<AnyLink>>(),
    }
}

fn page<const IS_HERE: bool, L, Page>() -> Html
where
    L: PageLink,
    Page: BaseComponent<Properties = PageProps<L>>,
{
    if IS_HERE {
        html! { <Linked<L, Page> /> }
    } else {
        html! { <InOtherProgram /> }
    }
}
