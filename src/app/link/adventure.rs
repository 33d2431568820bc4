//! `/adventure`, and `/adventure/{level}`

use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use crate::play::adventure::AdventureLevel;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct AdventureLink;

impl PageLink for AdventureLink {
    fn read(_: &mut LinkReader) -> Result<Self, OtherPage> {
        Ok(Self)
    }

    fn address(&self) -> String {
        "/adventure".to_owned()
    }

    fn title(&self) -> String {
        "The adventure".to_owned()
    }
}

impl PageLink for AdventureLevel {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let number = reader.part_or(Self::FIRST);
        reader.check(number.parse()).ok_or_else(|| OtherPage(AdventureLink.address()))
    }

    fn address(&self) -> String {
        format!("/adventure/{self}")
    }

    fn title(&self) -> String {
        format!("Level {self}: {}", self.name())
    }
}
