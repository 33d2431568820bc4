//! A link to whichever page, however it is spelt.

use super::page_link::{OtherPage, PageLink};
use super::reader::Reader;
use super::{DailyLink, DungeonLink, GameLink, HomeLink, LabyrinthLink, PictureLink};
use crate::lesson::Exercise;
use crate::print::Worksheet;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AnyLink {
    address: String,
    title: String,
}

impl AnyLink {
    fn of(link: impl PageLink) -> Self {
        Self { address: link.address(), title: link.title() }
    }
}

impl PageLink for AnyLink {
    fn read(reader: &mut Reader) -> Result<Self, OtherPage> {
        match reader.page.to_ascii_lowercase().as_str() {
            "" | "index.html" => HomeLink::read(reader).map(Self::of),
            "game" => GameLink::<LabyrinthLink>::read(reader).map(Self::of),
            "dungeon" => GameLink::<DungeonLink>::read(reader).map(Self::of),
            "maze" => GameLink::<PictureLink>::read(reader).map(Self::of),
            "api" if reader.is_next("maze") => GameLink::<PictureLink>::read(reader).map(Self::of),
            "worksheet" => Worksheet::read(reader).map(Self::of),
            "learn" if reader.is_next("dungeon") => {
                GameLink::<DungeonLink>::read(reader).map(Self::of)
            }
            "learn" => Exercise::read(reader).map(Self::of),
            "daily" => DailyLink::read(reader).map(Self::of),
            _ => {
                reader.refuse_page();
                Err(OtherPage(HomeLink.address()))
            }
        }
    }

    fn address(&self) -> String {
        self.address.clone()
    }

    fn title(&self) -> String {
        self.title.clone()
    }
}
