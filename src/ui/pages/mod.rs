//! A page for each kind of link.

mod adventure;
mod bad_link;
mod class;
mod daily;
mod dungeon;
mod home;
mod labyrinth;
mod learn;
mod level;
mod picture;
mod vault;
mod worksheet;

use yew::Properties;

pub(crate) use adventure::AdventurePage;
pub(crate) use bad_link::{BAD_LINK_TITLE, BadLinkPage};
pub(crate) use class::ClassPage;
pub(crate) use daily::DailyPage;
pub(crate) use dungeon::DungeonPage;
pub(crate) use home::HomePage;
pub(crate) use labyrinth::LabyrinthPage;
pub(crate) use learn::LearnPage;
pub(crate) use level::LevelPage;
pub(crate) use picture::PicturePage;
pub(crate) use vault::VaultPage;
pub(crate) use worksheet::WorksheetPage;

/// The link that the user arrived by. It never changes: another arrival makes another page.
#[derive(PartialEq, Properties)]
pub struct PageProps<L: PartialEq> {
    pub link: L,
}
