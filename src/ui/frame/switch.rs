//! The pages of each program. A program calls only its own function, so the other pages are left out
//! of its wasm.

use yew::prelude::*;

use super::linked::{Linked, Respelt};
use crate::app::link::{
    AdventureLink, AnyLink, ClassLink, DailyLink, DungeonLink, GameLink, HomeLink, LabyrinthLink,
    LearnLink, NewWorksheetLink, PageLink, PictureLink,
};
use crate::dungeon::VaultSpec;
use crate::play::adventure;
use crate::print;
use crate::ui::browser;
use crate::ui::pages::{
    AdventurePage, ClassPage, DailyPage, DungeonPage, HomePage, LabyrinthPage, LearnPage,
    LevelPage, PageProps, PicturePage, VaultPage, WorksheetPage,
};
use crate::ui::route::Route;

pub fn labyrinth_page(route: &Route) -> Option<Html> {
    let is_labyrinth = matches!(route, Route::NewLabyrinth | Route::Labyrinth { .. });
    is_labyrinth.then(page::<GameLink<LabyrinthLink>, LabyrinthPage>)
}

pub fn games_page(route: &Route) -> Option<Html> {
    use Route::*;
    Some(match route {
        Home => page::<HomeLink, HomePage>(),
        NewDungeon | Dungeon { .. } | OwnDungeon => page::<GameLink<DungeonLink>, DungeonPage>(),
        NewVault | Vault { .. } => page::<GameLink<VaultSpec>, VaultPage>(),
        Adventure => page::<AdventureLink, AdventurePage>(),
        Level { .. } => page::<GameLink<adventure::AdventureLevel>, LevelPage>(),
        Today | Daily { .. } => page::<DailyLink, DailyPage>(),
        _ => return None,
    })
}

pub fn workbench_page(route: &Route) -> Option<Html> {
    use Route::*;
    Some(match route {
        NewPicture | Picture { .. } => page::<GameLink<PictureLink>, PicturePage>(),
        NewWorksheet => page::<NewWorksheetLink, FreshWorksheet>(),
        Worksheet { .. } => page::<print::Worksheet, WorksheetPage>(),
        Learn => page::<LearnLink, LearnPage>(),
        NewClass | Class { .. } => page::<ClassLink, ClassPage>(),
        Unmatched => page::<AnyLink, Respelt<AnyLink>>(),
        _ => return None,
    })
}

#[component]
fn FreshWorksheet(PageProps { link }: &PageProps<NewWorksheetLink>) -> Html {
    html! { <Respelt<print::Worksheet> link={link.worksheet(browser::language())} /> }
}

fn page<L, Page>() -> Html
where
    L: PageLink,
    Page: BaseComponent<Properties = PageProps<L>>,
{
    html! { <Linked<L, Page> /> }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use yew_router::Routable;

    use super::*;
    use crate::app::link;

    /// Each path of the table, and its program.
    fn table() -> Vec<(&'static str, &'static str)> {
        let rows = include_str!("../../../routes.tsv").lines().filter(|row| !row.starts_with('#'));
        let cells = rows.map(|row| Vec::from_iter(row.split('\t')));
        cells.map(|cells| (cells[0], cells[1])).collect()
    }

    fn fixed_part(pattern: &str) -> &str {
        pattern.split_once([':', '*']).map_or(pattern, |(fixed, _)| fixed.trim_end_matches('/'))
    }

    fn programs_with(path: &str) -> Vec<&'static str> {
        let route = Route::recognize(path).unwrap();
        let pages = [
            ("labyrinth", labyrinth_page(&route)),
            ("games", games_page(&route)),
            ("workbench", workbench_page(&route)),
        ];
        pages.into_iter().filter(|(_, page)| page.is_some()).map(|(name, _)| name).collect()
    }

    #[test]
    fn each_page_is_in_the_program_that_the_table_names_and_no_other() {
        for (path, program) in table() {
            assert_eq!(programs_with(path), [program], "{path}");
        }
        for pattern in Route::routes() {
            let row = table().into_iter().find(|&(path, _)| path == fixed_part(pattern));
            let (_, program) = row.unwrap_or_else(|| panic!("routes.tsv lacks {pattern}"));
            assert_eq!(programs_with(&pattern.replace([':', '*'], "")), [program], "{pattern}");
        }
    }

    #[test]
    fn the_link_reader_knows_each_route_of_the_table_with_a_capital_too() {
        let routes = BTreeSet::from_iter(Route::routes().into_iter().map(fixed_part));
        for (path, _) in table().into_iter().filter(|(path, _)| !["/404", "/api"].contains(path)) {
            let (initial, rest) = path.split_at(path.len().min(2));
            let address = format!("{}{rest}?edges=0_1_2&vertices=A~B", initial.to_uppercase());
            let respelt = match link::read::<AnyLink>(&address, 7.into()) {
                Ok(parsed) => parsed.link.address(),
                Err(bad_link) => bad_link.nearest_address,
            };
            assert!(routes.contains(path) && respelt.starts_with(path), "{path}: {respelt}");
        }
    }
}
