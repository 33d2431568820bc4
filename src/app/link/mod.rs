//! Links: every page's address, under the site's base. `docs/reference/links.md` lists them.

mod address;
mod adventure;
mod any;
mod class;
mod classroom;
mod daily;
mod dungeon;
mod graph;
mod home;
mod labyrinth;
mod learn;
mod mask;
mod page_link;
mod picture;
mod reader;
mod replay;
mod stages;
mod test;
#[cfg(test)]
mod tests;
mod worksheet;

pub(crate) use address::short_request;
pub(crate) use adventure::AdventureLink;
pub(crate) use any::AnyLink;
pub(crate) use class::{ClassLink, Correction};
pub(crate) use classroom::LearnLink;
pub(crate) use daily::DailyLink;
pub(crate) use dungeon::DungeonLink;
pub(crate) use graph::is_far_too_long;
pub(crate) use home::HomeLink;
pub(crate) use labyrinth::{DEFAULT_LABYRINTH, LabyrinthLink};
pub(crate) use learn::{LessonLink, fits_in_a_link};
pub(crate) use page_link::{BadLink, PageLink, read, read_own};
pub(crate) use picture::PictureLink;
pub(crate) use replay::{GameLink, replay_address};
pub(crate) use test::TestLink;
