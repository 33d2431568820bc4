//! `/worksheet/{seed}`

use super::address::{Address, escape};
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use crate::app::starting_points::StartingPoint;
use crate::choice::Choice;
use crate::maze::{Level, Shape, Style};
use crate::print::{Extra, Language, Series, Wording, Words, Worksheet};

impl PageLink for Worksheet {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let seed = reader.seed();
        let mut usual = Self::on(reader.choice("paper"), seed);
        let series = read_series(reader, &usual.series);
        if let Some(per_page) = reader.value("per-page", Self::read_per_page) {
            usual.set_per_page(per_page);
        }
        let answers_per_page = reader.value("answers-per-page", Self::read_answers_per_page);
        let mixes_marks = is_mixed(reader, "marks");
        let mut words = Words::default();
        for &wording in Wording::ALL {
            words[wording] =
                reader.value(wording.name(), |text| wording.read(text)).unwrap_or_default();
        }
        let has_colour_key = reader.query.text("colour") != Ok(None);
        Ok(Self {
            series,
            look: if mixes_marks { reader.walls(Style::default()) } else { reader.look() },
            mixes_marks,
            language: reader.value("language", str::parse).unwrap_or_default(),
            answers_per_page: answers_per_page.unwrap_or(usual.answers_per_page),
            words,
            extras: Extra::ALL
                .iter()
                .copied()
                .filter(|extra| reader.switch(extra.name(), false))
                .collect(),
            has_title_page: reader.switch("title-page", usual.has_title_page),
            has_page_numbers: reader.switch("page-numbers", usual.has_page_numbers),
            has_name_line: reader.switch("name-line", usual.has_name_line),
            has_answers: reader.switch("answers", usual.has_answers),
            is_plain: reader.switch("plain", usual.is_plain),
            colour: has_colour_key.then(|| reader.switch("colour", false)),
            cover: reader.choice("cover"),
            printer: reader.choice("printer"),
            spine: reader.value("spine", str::parse),
            ..usual
        })
    }

    fn address(&self) -> String {
        let mut usual = Self::on(self.paper, self.series.seed.clone());
        let mut address = series_address(&self.series, &usual.series)
            .with_text("marks", if self.mixes_marks { Series::MIXED } else { "" })
            .with_look(self.look)
            .with_choice("language", self.language)
            .with_choice("paper", self.paper)
            .with_unless_default("per-page", self.per_page, usual.per_page);
        usual.set_per_page(self.per_page);
        address = address.with_unless_default(
            "answers-per-page",
            self.answers_per_page,
            usual.answers_per_page,
        );
        for &wording in Wording::ALL {
            address = address.with_text(wording.name(), &self.words[wording]);
        }
        for extra in &self.extras {
            address = address.with(extra.name(), 1);
        }
        address
            .with_switch("title-page", self.has_title_page, usual.has_title_page)
            .with_switch("page-numbers", self.has_page_numbers, usual.has_page_numbers)
            .with_switch("name-line", self.has_name_line, usual.has_name_line)
            .with_switch("answers", self.has_answers, usual.has_answers)
            .with_switch("plain", self.is_plain, usual.is_plain)
            .with_text("colour", self.colour.map_or("", |is_on| if is_on { "1" } else { "0" }))
            .with_choice("cover", self.cover)
            .with_choice("printer", self.printer)
            .with_text("spine", &self.spine.map(|spine| spine.to_string()).unwrap_or_default())
            .finish()
    }

    fn title(&self) -> String {
        format!("Worksheet {}", self.series.seed)
    }
}

/// A link with no seed. It makes a new worksheet, which only the page can give its language.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NewWorksheetLink {
    worksheet: Worksheet,
    start: Option<StartingPoint>,
    has_language: bool,
}

impl NewWorksheetLink {
    /// `preferred` is used unless the link names a language.
    pub fn worksheet(&self, preferred: Language) -> Worksheet {
        let language = if self.has_language { self.worksheet.language } else { preferred };
        let worksheet = Worksheet { language, ..self.worksheet.clone() };
        self.start.map(|start| start.worksheet(&worksheet)).unwrap_or(worksheet)
    }
}

impl PageLink for NewWorksheetLink {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let worksheet = Worksheet::read(reader)?;
        reader.needs_replacing = false;
        Ok(Self {
            worksheet,
            start: reader.value("start", StartingPoint::from_name),
            has_language: reader.query.text("language") != Ok(None),
        })
    }

    fn address(&self) -> String {
        self.worksheet(Language::default()).address()
    }

    fn title(&self) -> String {
        self.worksheet.title()
    }
}

fn is_mixed(reader: &LinkReader, key: &str) -> bool {
    matches!(reader.query.text(key), Ok(Some(name)) if Series::is_mixture(&name))
}

fn read_series(reader: &mut LinkReader, usual: &Series) -> Series {
    let mixes_shapes = is_mixed(reader, "shape");
    let mixes_outlines = is_mixed(reader, "outline");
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::link;

    #[test]
    fn a_new_worksheet_takes_the_browsers_language_unless_its_link_has_one() {
        let opened = |address| {
            let new: NewWorksheetLink = link::read(address, 7.into()).unwrap().link;
            new.worksheet(Language::Dutch).address()
        };
        assert_eq!(opened("/worksheet?count=2"), "/worksheet/7?count=2&language=nl");
        assert_eq!(opened("/worksheet?language=en"), "/worksheet/7");
        assert!(
            opened("/worksheet?start=birthday&language=es")
                .contains("language=es&per-page=1&title=%C2%A1Feliz")
        );
    }
}
