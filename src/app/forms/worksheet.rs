//! A worksheet's settings. Each field keeps what was typed, and the worksheet keeps the last value
//! that made sense.

use super::{FormState, StageEdit};
use crate::choice::Choice;
use crate::maze::{Level, Marks, Outline, Shape, Stages};
use crate::print::{
    CoverDesign, Extra, Language, Paper, Printer, Series, Spine, Wording, Words, Worksheet,
};
use crate::{Invalid, Seed};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WorksheetForm {
    pub seed: FieldText,
    pub count: FieldText,
    pub spine: FieldText,
    pub words: Words<FieldText>,
    pub worksheet: Worksheet,
    /// The mask that the page came with, which can be chosen again.
    pub own_outline: Option<Outline>,
}

/// What is typed in a field, and what is wrong with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FieldText {
    pub text: String,
    pub problem: Option<Invalid>,
}

pub(crate) enum WorksheetEdit {
    Seed(String),
    Count(String),
    Spine(String),
    Words(Wording, String),
    Language(Language),
    Level(Level),
    LastLevel(Option<Level>),
    Shape(Shape),
    MixShapes,
    Outline(Option<Outline>),
    MixOutlines,
    Reveal(bool),
    MixMarks,
    Stage(StageEdit),
    Paper(Paper),
    PerPage(usize),
    AnswersPerPage(usize),
    TitlePage(bool),
    PageNumbers(bool),
    NameLine(bool),
    Answers(bool),
    Plain(bool),
    Colour(bool),
    Extra(Extra, bool),
    Cover(CoverDesign),
    Printer(Printer),
}

impl WorksheetForm {
    pub fn of(worksheet: Worksheet) -> Self {
        let series = &worksheet.series;
        let typed = |text| FieldText { text, problem: None };
        let has_mask = series.mask_size().is_some();
        let mut words = Words::default();
        for &wording in Wording::ALL {
            words[wording] = typed(worksheet.words[wording].clone());
        }
        Self {
            seed: typed(series.seed.to_string()),
            count: typed(series.count.to_string()),
            spine: typed(worksheet.spine.map(|spine| spine.to_string()).unwrap_or_default()),
            words,
            own_outline: if has_mask { series.stages.outline.clone() } else { None },
            worksheet,
        }
    }

    /// Why a field is refused, if one is. The worksheet on show is then an older one.
    pub fn problem(&self) -> Option<Invalid> {
        let words = Wording::ALL.iter().map(|&wording| &self.words[wording]);
        let mut fields = [&self.seed, &self.count, &self.spine].into_iter().chain(words);
        fields.find_map(|field| field.problem.clone())
    }

    fn write(&mut self, wording: Wording, text: String) {
        let words = &mut self.worksheet.words[wording];
        self.words[wording] = FieldText::read(text, |text| wording.read(text), words);
    }

    /// Primrose's own words, such as a starting point's title, follow the language. The user's stay.
    fn set_language(&mut self, language: Language) {
        let before = std::mem::replace(&mut self.worksheet.language, language);
        for &wording in Wording::ALL {
            if let Some(words) = before.translate(&self.words[wording].text, language) {
                self.write(wording, words.to_owned());
            }
        }
    }
}

impl FieldText {
    /// Sets `value`, unless the text is refused.
    fn read<T>(text: String, parse: impl Fn(&str) -> Result<T, Invalid>, value: &mut T) -> Self {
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
            WorksheetEdit::Spine(text) => {
                self.spine = FieldText::read(text, read_spine, &mut worksheet.spine);
            }
            WorksheetEdit::Words(wording, text) => {
                worksheet.has_title_page |= wording.needs_title_page() && !text.trim().is_empty();
                self.write(wording, text);
            }
            WorksheetEdit::Language(language) => self.set_language(language),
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
            WorksheetEdit::MixMarks => {
                worksheet.look.marks = Marks::default();
                worksheet.mixes_marks = true;
            }
            WorksheetEdit::Stage(edit) => {
                worksheet.mixes_marks &= !matches!(edit, StageEdit::Marks(_));
                edit.apply(&mut series.stages, &mut worksheet.look);
            }
            WorksheetEdit::Paper(paper) => worksheet.paper = paper,
            WorksheetEdit::PerPage(per_page) => worksheet.set_per_page(per_page),
            WorksheetEdit::AnswersPerPage(per_page) => worksheet.answers_per_page = per_page,
            WorksheetEdit::TitlePage(is_wanted) => worksheet.has_title_page = is_wanted,
            WorksheetEdit::PageNumbers(are_wanted) => worksheet.has_page_numbers = are_wanted,
            WorksheetEdit::NameLine(is_wanted) => worksheet.has_name_line = is_wanted,
            WorksheetEdit::Answers(are_wanted) => worksheet.has_answers = are_wanted,
            WorksheetEdit::Plain(is_plain) => worksheet.is_plain = is_plain,
            WorksheetEdit::Colour(is_wanted) => worksheet.colour = Some(is_wanted),
            WorksheetEdit::Extra(extra, true) => _ = worksheet.extras.insert(extra),
            WorksheetEdit::Extra(extra, false) => _ = worksheet.extras.remove(&extra),
            WorksheetEdit::Cover(design) => worksheet.cover = design,
            // One printer's spine does not suit another's paper.
            WorksheetEdit::Printer(printer) => {
                worksheet.printer = printer;
                worksheet.spine = None;
                self.spine = FieldText::default();
            }
        }
        self.worksheet.series.drop_conflicts();
    }
}

fn read_spine(text: &str) -> Result<Option<Spine>, Invalid> {
    if text.trim().is_empty() { Ok(None) } else { text.parse().map(Some) }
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
    fn a_new_language_changes_primroses_words_and_keeps_the_users() {
        let form = edited([
            WorksheetEdit::Words(Wording::Title, "Happy birthday!".into()),
            WorksheetEdit::Words(Wording::Instruction, "Go, Mia!".into()),
            WorksheetEdit::Language(Language::Spanish),
        ]);
        assert_eq!(form.words[Wording::Title].text, "¡Feliz cumpleaños!");
        assert_eq!(form.worksheet.words[Wording::Title], "¡Feliz cumpleaños!");
        assert_eq!(form.worksheet.words[Wording::Instruction], "Go, Mia!");
    }

    #[test]
    fn the_later_of_two_choices_that_clash_wins() {
        use WorksheetEdit as Edit;
        for (edits, query) in [
            ([Edit::Shape(Shape::Circle), Edit::MixOutlines], "outline=mixed"),
            ([Edit::MixOutlines, Edit::Shape(Shape::Circle)], "shape=circle"),
            ([Edit::MixOutlines, Edit::Outline("cat".parse().ok())], "outline=cat"),
            ([Edit::Stage(StageEdit::Marks(Marks::Bee)), Edit::MixMarks], "marks=mixed"),
            ([Edit::MixMarks, Edit::Stage(StageEdit::Marks(Marks::Bee))], "marks=bee"),
            ([Edit::MixShapes, Edit::Reveal(true)], "outline=mixed&reveal=1"),
            ([Edit::MixShapes, Edit::Shape(Shape::Hexagon)], "shape=hexagon"),
            ([Edit::LastLevel(Some(Level::Medium)), Edit::Level(Level::Hard)], "difficulty=hard"),
            ([Edit::AnswersPerPage(9), Edit::PerPage(1)], "per-page=1&answers-per-page=9"),
        ] {
            assert_eq!(edited(edits).worksheet.address(), format!("/worksheet/7?{query}"));
        }
    }
}
