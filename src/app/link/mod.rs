//! Links: every page's address, under the site's base. `docs/reference/links.md` lists them.

mod address;
mod adventure;
mod any;
mod class;
mod daily;
mod dungeon;
mod game;
mod home;
mod labyrinth;
mod learn;
mod lesson;
mod mask;
mod page_link;
mod picture;
mod reader;
mod spelling;
#[cfg(test)]
mod stage_tests;
mod test_link;
#[cfg(test)]
mod tests;
mod values;
mod worksheet;

pub(crate) use adventure::AdventureLink;
pub(crate) use any::AnyLink;
pub(crate) use class::{ClassLink, Correction};
pub(crate) use daily::DailyLink;
pub(crate) use dungeon::DungeonLink;
pub(crate) use game::{Challenge, GameLink, Recording};
pub(crate) use home::HomeLink;
pub(crate) use labyrinth::{DEFAULT_LABYRINTH, LabyrinthLink};
pub(crate) use learn::LearnLink;
pub(crate) use lesson::{PuzzleLesson, fits_in_a_link};
pub(crate) use page_link::{BadLink, PageLink, read, read_own};
pub(crate) use picture::{PictureLink, PictureStart};
pub(crate) use spelling::{shared_link, short_request, usual_spelling};
pub(crate) use test_link::TestLink;
pub(crate) use values::is_far_too_long;
pub(crate) use worksheet::NewWorksheetLink;
