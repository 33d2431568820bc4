//! A worksheet's settings. Each field keeps what was typed, and the worksheet keeps the last value
//! that made sense.

use super::{FormState, StageEdit};
use crate::maze::{Level, Outline, Shape, Stages};
use crate::print::{Paper, Series, Worksheet};
use crate::{Invalid, Seed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WorksheetForm {
    pub seed: FieldText,
    pub count: FieldText,
    pub title: FieldText,
    pub author: FieldText,
    pub instruction: FieldText,
    pub worksheet: Worksheet,
    /// The mask that the page came with, which can be chosen again.
    pub own_outline: Option<Outline>,
}

/// What is typed in a field, and what is wrong with it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FieldText {
    pub text: String,
    pub problem: Option<Invalid>,
}

pub(crate) enum WorksheetEdit {
    Seed(String),
    Count(String),
    Title(String),
    Author(String),
    Instruction(String),
    Level(Level),
    LastLevel(Option<Level>),
    Shape(Shape),
    MixShapes,
    Outline(Option<Outline>),
    MixOutlines,
    Reveal(bool),
    Stage(StageEdit),
    Paper(Paper),
    PerPage(usize),
    AnswersPerPage(usize),
    TitlePage(bool),
    PageNumbers(bool),
    NameLine(bool),
    Answers(bool),
    Plain(bool),
}

impl WorksheetForm {
    pub fn of(worksheet: Worksheet) -> Self {
        let series = &worksheet.series;
        let typed = |text| FieldText { text, problem: None };
        let has_mask = series.mask_size().is_some();
        Self {
            seed: typed(series.seed.to_string()),
            count: typed(series.count.to_string()),
            title: typed(worksheet.title.clone()),
            author: typed(worksheet.author.clone()),
            instruction: typed(worksheet.instruction.clone()),
            own_outline: if has_mask { series.stages.outline.clone() } else { None },
            worksheet,
        }
    }

    /// Why a field is refused, if one is. The worksheet on show is then an older one.
    pub fn problem(&self) -> Option<Invalid> {
        let fields = [&self.seed, &self.count, &self.title, &self.author, &self.instruction];
        fields.iter().find_map(|field| field.problem.clone())
    }
}

impl FieldText {
    /// Sets `value`, unless the text is refused.
    fn read<T>(text: String, parse: fn(&str) -> Result<T, Invalid>, value: &mut T) -> Self {
        match parse(&text) {
            Ok(parsed) => {
                *value = parsed;
                Self { text, problem: None }
            }
            Err(problem) => Self { text, problem: Some(problem) },
        }
    }
}

impl FormState for WorksheetForm {
    type Edit = WorksheetEdit;

    fn edit(&mut self, edit: WorksheetEdit) {
        let worksheet = &mut self.worksheet;
        let series = &mut worksheet.series;
        match edit {
            WorksheetEdit::Seed(text) => {
                self.seed = FieldText::read(text, str::parse::<Seed>, &mut series.seed);
            }
            WorksheetEdit::Count(text) => {
                self.count = FieldText::read(text, Series::read_count, &mut series.count);
            }
            WorksheetEdit::Title(text) => {
                self.title = FieldText::read(text, Worksheet::read_title, &mut worksheet.title);
            }
            WorksheetEdit::Author(text) => {
                self.author = FieldText::read(text, Worksheet::read_author, &mut worksheet.author);
                // The author is printed only on the title page.
                worksheet.has_title_page |= !worksheet.author.is_empty();
            }
            WorksheetEdit::Instruction(text) => {
                self.instruction =
                    FieldText::read(text, Worksheet::read_instruction, &mut worksheet.instruction);
            }
            WorksheetEdit::Level(level) => series.level = level,
            WorksheetEdit::LastLevel(level) => series.last_level = level,
            WorksheetEdit::Shape(shape) => {
                series.shape = shape;
                series.mixes_shapes = false;
            }
            WorksheetEdit::MixShapes => {
                series.shape = Shape::default();
                series.mixes_shapes = true;
            }
            WorksheetEdit::Outline(outline) => set_outline(series, outline, false),
            WorksheetEdit::MixOutlines => set_outline(series, None, true),
            WorksheetEdit::Reveal(true) => hide_pictures(series),
            WorksheetEdit::Reveal(false) => series.stages.is_hidden = false,
            WorksheetEdit::Stage(edit) => edit.apply(&mut series.stages, &mut worksheet.look),
            WorksheetEdit::Paper(paper) => worksheet.paper = paper,
            WorksheetEdit::PerPage(per_page) => worksheet.set_per_page(per_page),
            WorksheetEdit::AnswersPerPage(per_page) => worksheet.answers_per_page = per_page,
            WorksheetEdit::TitlePage(is_wanted) => worksheet.has_title_page = is_wanted,
            WorksheetEdit::PageNumbers(are_wanted) => worksheet.has_page_numbers = are_wanted,
            WorksheetEdit::NameLine(is_wanted) => worksheet.has_name_line = is_wanted,
            WorksheetEdit::Answers(are_wanted) => worksheet.has_answers = are_wanted,
            WorksheetEdit::Plain(is_plain) => worksheet.is_plain = is_plain,
        }
        worksheet.series.drop_conflicts();
    }
}

/// Sets the outline, and changes the shape if that does not suit it.
fn set_outline(series: &mut Series, outline: Option<Outline>, is_mixed: bool) {
    series.stages.outline = outline;
    series.mixes_outlines = is_mixed;
    if series.has_outline() {
        series.shape = series.mask_size().map_or(series.shape.with_rows(), |size| size.shape());
    }
}

/// Hides a picture in each maze, and drops whatever cannot go with that.
fn hide_pictures(series: &mut Series) {
    series.stages =
        Stages { outline: series.stages.outline.take(), is_hidden: true, ..Stages::default() };
    series.mixes_outlines |= series.stages.outline.is_none();
    series.mixes_shapes = false;
    series.shape = Shape::Square;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::link::PageLink;

    fn edited(edits: impl IntoIterator<Item = WorksheetEdit>) -> WorksheetForm {
        let mut form = WorksheetForm::of(Worksheet::on(Paper::A4, 7.into()));
        for edit in edits {
            form.edit(edit);
        }
        form
    }

    #[test]
    fn a_refused_count_keeps_its_text_and_the_last_good_one() {
        let form = edited(["10", "301"].map(|text| WorksheetEdit::Count(text.into())));
        assert_eq!((form.count.text.as_str(), form.worksheet.series.count), ("301", 10));
        assert!(form.count.problem.unwrap().message.contains("1 to 300"));
    }

    #[test]
    fn the_later_of_two_choices_that_clash_wins() {
        use WorksheetEdit as Edit;
        for (edits, query) in [
            ([Edit::Shape(Shape::Circle), Edit::MixOutlines], "outline=mixed"),
            ([Edit::MixOutlines, Edit::Shape(Shape::Circle)], "shape=circle"),
            ([Edit::MixOutlines, Edit::Outline("cat".parse().ok())], "outline=cat"),
            ([Edit::MixShapes, Edit::Reveal(true)], "outline=mixed&reveal=1"),
            ([Edit::MixShapes, Edit::Shape(Shape::Hexagon)], "shape=hexagon"),
            ([Edit::LastLevel(Some(Level::Medium)), Edit::Level(Level::Hard)], "difficulty=hard"),
            ([Edit::AnswersPerPage(9), Edit::PerPage(1)], "per-page=1&answers-per-page=9"),
        ] {
            assert_eq!(edited(edits).worksheet.address(), format!("/worksheet/7?{query}"));
        }
    }
}
