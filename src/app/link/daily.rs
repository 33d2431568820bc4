//! `/daily/{date}`

use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use crate::date::Date;

/// A link to one day's puzzles. With no date, it leads to today's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DailyLink(pub Option<Date>);

impl PageLink for DailyLink {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        Ok(Self(reader.next_part().and_then(|date| reader.check(date.parse()))))
    }

    fn address(&self) -> String {
        match self.0 {
            Some(date) => format!("/daily/{date}"),
            None => "/daily".to_owned(),
        }
    }

    fn title(&self) -> String {
        "Daily puzzles".to_owned()
    }
}
