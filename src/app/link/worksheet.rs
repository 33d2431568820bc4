//! `/worksheet/{seed}`

use super::address::{Address, escape};
use super::page_link::{OtherPage, PageLink};
use super::reader::Reader;
use crate::print::Worksheet;

impl PageLink for Worksheet {
    fn read(reader: &mut Reader) -> Result<Self, OtherPage> {
        let (seed, level, shape) =
            (reader.seed(), reader.choice("difficulty"), reader.choice("shape"));
        let mut worksheet = Self {
            seed,
            level,
            shape,
            stages: reader.stages(shape),
            look: reader.look(),
            count: reader.value("count", Self::read_count).unwrap_or(Self::DEFAULT_COUNT),
            per_page: reader.choice("per-page"),
            title: reader.value("title", Self::read_title).unwrap_or_default(),
            has_name_line: reader.switch("name-line", true),
            has_answers: reader.switch("answers", true),
        };
        if reader.check(worksheet.check()).is_none() {
            worksheet.settle();
        }
        Ok(worksheet)
    }

    fn address(&self) -> String {
        Address::new(format!("/worksheet/{}", escape(self.seed.as_str())))
            .with_choice("difficulty", self.level)
            .with_choice("shape", self.shape)
            .with_stages(&self.stages)
            .with_look(self.look)
            .with_unless_default("count", self.count, Self::DEFAULT_COUNT)
            .with_choice("per-page", self.per_page)
            .with_text("title", &self.title)
            .with_switch("name-line", self.has_name_line, true)
            .with_switch("answers", self.has_answers, true)
            .finish()
    }

    fn title(&self) -> String {
        format!("Worksheet {}", self.seed)
    }
}
