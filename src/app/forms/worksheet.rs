//! A worksheet's settings. The fields keep what was typed, and the worksheet the last that made sense.

use super::{Form, StageEdit};
use crate::maze::{Level, Outline, Shape};
use crate::print::{PerPage, Worksheet};
use crate::{Invalid, Seed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WorksheetForm {
    pub seed: Typed,
    pub count: Typed,
    pub title: Typed,
    pub worksheet: Worksheet,
    /// The mask that the page came with, which can be chosen again.
    pub own_outline: Option<Outline>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Typed {
    pub text: String,
    pub problem: Option<Invalid>,
}

pub(crate) enum WorksheetEdit {
    Seed(String),
    Count(String),
    Title(String),
    Level(Level),
    Shape(Shape),
    Outline(Option<Outline>),
    Stage(StageEdit),
    PerPage(PerPage),
    NameLine(bool),
    Answers(bool),
}

impl WorksheetForm {
    pub fn of(worksheet: Worksheet) -> Self {
        let typed = |text| Typed { text, problem: None };
        Self {
            seed: typed(worksheet.seed.to_string()),
            count: typed(worksheet.count.to_string()),
            title: typed(worksheet.title.clone()),
            own_outline: worksheet.stages.outline.clone().filter(|_| worksheet.has_mask()),
            worksheet,
        }
    }

    /// A field is refused, so the worksheet on show is an older one.
    pub fn is_refused(&self) -> bool {
        [&self.seed, &self.count, &self.title].iter().any(|field| field.problem.is_some())
    }
}

impl Typed {
    /// Sets `value`, unless the text is refused.
    fn read<T>(text: String, parse: fn(&str) -> Result<T, Invalid>, value: &mut T) -> Self {
        let problem = parse(&text).map(|parsed| *value = parsed).err();
        Self { text, problem }
    }
}

impl Form for WorksheetForm {
    type Edit = WorksheetEdit;

    fn edit(&mut self, edit: WorksheetEdit) {
        let worksheet = &mut self.worksheet;
        match edit {
            WorksheetEdit::Seed(text) => {
                self.seed = Typed::read(text, str::parse::<Seed>, &mut worksheet.seed);
            }
            WorksheetEdit::Count(text) => {
                self.count = Typed::read(text, Worksheet::read_count, &mut worksheet.count);
            }
            WorksheetEdit::Title(text) => {
                self.title = Typed::read(text, Worksheet::read_title, &mut worksheet.title);
            }
            WorksheetEdit::Level(level) => worksheet.level = level,
            WorksheetEdit::Shape(shape) => worksheet.shape = shape,
            WorksheetEdit::Outline(outline) => {
                match outline.as_ref().map(Outline::size) {
                    Some(Some(size)) => worksheet.shape = size.shape(),
                    Some(None) if worksheet.shape == Shape::Circle => {
                        worksheet.shape = Shape::Square
                    }
                    _ => {}
                }
                worksheet.stages.outline = outline;
            }
            WorksheetEdit::Stage(edit) => edit.apply(&mut worksheet.stages, &mut worksheet.look),
            WorksheetEdit::PerPage(per_page) => worksheet.per_page = per_page,
            WorksheetEdit::NameLine(is_wanted) => worksheet.has_name_line = is_wanted,
            WorksheetEdit::Answers(are_wanted) => worksheet.has_answers = are_wanted,
        }
        worksheet.settle();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_count_keeps_its_text_and_the_last_good_one() {
        let mut form = WorksheetForm::of(Worksheet::new(7.into()));
        form.edit(WorksheetEdit::Count("10".into()));
        form.edit(WorksheetEdit::Count("101".into()));
        assert_eq!((form.count.text.as_str(), form.worksheet.count), ("101", 10));
        assert!(form.count.problem.unwrap().message.contains("1 to 100"));
    }
}
