//! `/worksheet/{seed}`

use super::address::{Address, escape};
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use crate::choice::Choice;
use crate::maze::{Level, Shape};
use crate::print::{Series, Worksheet};

impl PageLink for Worksheet {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let seed = reader.seed();
        let mut usual = Self::on(reader.choice("paper"), seed);
        let series = read_series(reader, &usual.series);
        if let Some(per_page) = reader.value("per-page", Self::read_per_page) {
            usual.set_per_page(per_page);
        }
        let answers_per_page = reader.value("answers-per-page", Self::read_answers_per_page);
        Ok(Self {
            series,
            look: reader.look(),
            answers_per_page: answers_per_page.unwrap_or(usual.answers_per_page),
            title: reader.value("title", Self::read_title).unwrap_or_default(),
            author: reader.value("author", Self::read_author).unwrap_or_default(),
            instruction: reader.value("instruction", Self::read_instruction).unwrap_or_default(),
            has_title_page: reader.switch("title-page", usual.has_title_page),
            has_page_numbers: reader.switch("page-numbers", usual.has_page_numbers),
            has_name_line: reader.switch("name-line", usual.has_name_line),
            has_answers: reader.switch("answers", usual.has_answers),
            is_plain: reader.switch("plain", usual.is_plain),
            ..usual
        })
    }

    fn address(&self) -> String {
        let mut usual = Self::on(self.paper, self.series.seed.clone());
        let address = series_address(&self.series, &usual.series)
            .with_look(self.look)
            .with_choice("paper", self.paper)
            .with_unless_default("per-page", self.per_page, usual.per_page);
        usual.set_per_page(self.per_page);
        address
            .with_unless_default("answers-per-page", self.answers_per_page, usual.answers_per_page)
            .with_text("title", &self.title)
            .with_text("author", &self.author)
            .with_text("instruction", &self.instruction)
            .with_switch("title-page", self.has_title_page, usual.has_title_page)
            .with_switch("page-numbers", self.has_page_numbers, usual.has_page_numbers)
            .with_switch("name-line", self.has_name_line, usual.has_name_line)
            .with_switch("answers", self.has_answers, usual.has_answers)
            .with_switch("plain", self.is_plain, usual.is_plain)
            .finish()
    }

    fn title(&self) -> String {
        format!("Worksheet {}", self.series.seed)
    }
}

fn read_series(reader: &mut LinkReader, usual: &Series) -> Series {
    let [mixes_shapes, mixes_outlines] = ["shape", "outline"]
        .map(|key| matches!(reader.query.text(key), Ok(Some(name)) if Series::is_mixture(&name)));
    let level = reader.choice("difficulty");
    let last_level = reader.value("to", Level::from_name);
    let shape = if mixes_shapes { Shape::default() } else { reader.choice("shape") };
    let mut series = Series {
        seed: usual.seed.clone(),
        level,
        last_level,
        shape,
        stages: if mixes_outlines { reader.stages_with(None, shape) } else { reader.stages(shape) },
        count: reader.value("count", Series::read_count).unwrap_or(usual.count),
        mixes_shapes,
        mixes_outlines,
    };
    if reader.check(series.check()).is_none() {
        series.drop_conflicts();
    }
    series
}

fn series_address(series: &Series, usual: &Series) -> Address {
    let shape = if series.mixes_shapes { Series::MIXED } else { series.shape.name() };
    Address::new(format!("/worksheet/{}", escape(series.seed.as_str())))
        .with_choice("difficulty", series.level)
        .with_text("to", series.last_level.map_or("", Choice::name))
        .with_unless_default("shape", shape, usual.shape.name())
        .with_text("outline", if series.mixes_outlines { Series::MIXED } else { "" })
        .with_stages(&series.stages)
        .with_unless_default("count", series.count, usual.count)
}
