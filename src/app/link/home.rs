//! `/`

use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HomeLink;

impl PageLink for HomeLink {
    fn read(_: &mut LinkReader) -> Result<Self, OtherPage> {
        Ok(Self)
    }

    fn address(&self) -> String {
        "/".to_owned()
    }

    fn title(&self) -> String {
        "Mazes and dungeons".to_owned()
    }
}
