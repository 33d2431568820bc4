//! A worksheet or a book: its mazes, what is written around them, and which go on each page.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cover::CoverDesign;
use super::face::check_letters;
use super::language::Language;
use super::page_plan::{Extra, PageContents, PagePlan};
use super::paper::Paper;
use super::pdf::{Pdf, composed};
use super::printer::{Printer, Spine};
use super::series::Series;
use super::sheet::INCH;
use super::wording::{Wording, Words};
use crate::Seed;
use crate::english::{count, list};
use crate::invalid::{ErrorKind, Invalid, quoted};
use crate::maze::{Level, Marks, Style};
use crate::typed_text::slug;

const SPINE_TOLERANCE: u32 = INCH as u32 / 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub series: Series,
    /// The walls and the marks.
    pub look: Style,
    /// Whether each maze has a pair of pictures of its own, in place of the look's.
    pub mixes_marks: bool,
    pub language: Language,
    pub paper: Paper,
    pub per_page: usize,
    pub answers_per_page: usize,
    pub words: Words,
    pub extras: BTreeSet<Extra>,
    pub has_title_page: bool,
    pub has_page_numbers: bool,
    pub has_name_line: bool,
    pub has_answers: bool,
    /// Whether to leave out the QR codes, the seeds and Primrose's name.
    pub is_plain: bool,
    /// Whether colour was asked for, or refused. See [`Self::has_colour`].
    pub colour: Option<bool>,
    pub cover: CoverDesign,
    pub printer: Printer,
    /// A width to use in place of the one that the printer's formula gives.
    pub spine: Option<Spine>,
}

impl Worksheet {
    pub(crate) const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
    pub(crate) const ANSWERS_PER_PAGE: [usize; 5] = [1, 2, 4, 6, 9];

    /// Six easy mazes, as they best suit the paper.
    pub fn on(paper: Paper, seed: Seed) -> Self {
        let (per_page, answers_per_page) = if paper.is_for_books() { (1, 4) } else { (2, 2) };
        Self {
            series: Series::new(seed, 6),
            look: Style::default(),
            mixes_marks: false,
            language: Language::default(),
            paper,
            per_page,
            answers_per_page,
            words: Words::default(),
            extras: BTreeSet::new(),
            has_title_page: false,
            has_page_numbers: true,
            has_name_line: !paper.is_for_books(),
            has_answers: true,
            is_plain: false,
            colour: None,
            cover: CoverDesign::default(),
            printer: Printer::default(),
            spine: None,
        }
    }

    /// Sets the mazes to a page. On loose sheets, the answers to a page follow if the two were
    /// equal.
    pub(crate) fn set_per_page(&mut self, per_page: usize) {
        if self.answers_per_page == self.per_page && !self.paper.is_for_books() {
            self.answers_per_page = per_page;
        }
        self.per_page = per_page;
    }

    pub fn read_per_page(text: &str) -> Result<usize, Invalid> {
        one_of("number of mazes a page", text, &Self::PER_PAGE)
    }

    pub fn read_answers_per_page(text: &str) -> Result<usize, Invalid> {
        one_of("number of answers a page", text, &Self::ANSWERS_PER_PAGE)
    }

    /// Whether the pages will be bound.
    pub(crate) fn is_book(&self) -> bool {
        self.has_title_page || self.paper.is_for_books()
    }

    /// A book has black ink alone unless colour is asked for, as colour costs far more to print.
    pub(crate) fn has_colour(&self) -> bool {
        self.colour.unwrap_or(!self.is_book() && !self.is_plain)
    }

    /// Only Hard and Expert mazes with no characters are taken to be for grown-ups.
    pub(super) fn is_for_children(&self) -> bool {
        let hardest = self.series.last_level.unwrap_or(self.series.level);
        self.mixes_marks || self.look.marks != Marks::Plain || hardest <= Level::Medium
    }

    pub(super) fn shows_seeds(&self) -> bool {
        !self.is_plain && !self.is_for_children()
    }

    /// The title for a title page or a file, which cannot do without one.
    pub(super) fn title_or_default(&self) -> &str {
        match self.words[Wording::Title].as_str() {
            "" => self.language.phrase("title.none"),
            title => title,
        }
    }

    pub(super) fn pages(&self) -> PagePlan {
        let mut plan = PagePlan::default();
        if self.has_title_page {
            plan.add(PageContents::Title);
            plan.add(PageContents::Copyright);
        }
        if self.extras.contains(&Extra::BelongsTo) {
            plan.add(PageContents::BelongsTo);
        }
        if self.extras.contains(&Extra::HowToPlay) {
            plan.add(PageContents::HowToPlay);
        }
        if self.is_book() || self.extras.contains(&Extra::BlankBacks) {
            plan.finish_leaf();
        }
        for run in self.runs_of(self.per_page) {
            plan.add(PageContents::Puzzles(run));
            if self.extras.contains(&Extra::BlankBacks) {
                plan.finish_leaf();
            }
        }
        for run in self.runs_of(self.answers_per_page).filter(|_| self.has_answers) {
            plan.add(PageContents::Answers(run));
        }
        if self.extras.contains(&Extra::Certificate) {
            // In a book it has a leaf to itself, so that it can be cut out.
            if self.is_book() {
                plan.finish_leaf();
            }
            plan.add(PageContents::Certificate);
        }
        if self.is_book() && plan.len() > 1 {
            plan.finish_leaf();
        }
        plan
    }

    fn runs_of(&self, each: usize) -> impl Iterator<Item = Range<usize>> {
        let count = self.series.count;
        (0..count).step_by(each).map(move |first| first..count.min(first + each))
    }

    pub(crate) fn page_count(&self) -> usize {
        self.pages().len()
    }

    pub(crate) fn summary(&self) -> String {
        let mazes = count(self.series.count, "maze");
        let answers = if self.has_answers { " with answers" } else { "" };
        format!("{mazes}{answers}, on {}.", count(self.page_count(), "page"))
    }

    /// The width of the cover's spine.
    pub fn spine_width(&self) -> Result<Spine, Invalid> {
        self.spine.map_or_else(|| self.usual_spine(), Ok)
    }

    /// The width by the printer's formula. A printer adds a page to an odd count.
    fn usual_spine(&self) -> Result<Spine, Invalid> {
        self.printer.spine(self.page_count().next_multiple_of(2))
    }

    /// A spine that was typed in stays as it is when the pages change.
    pub(super) fn spine_warning(&self) -> Option<String> {
        let typed = self.spine?;
        let usual = self.usual_spine().ok()?;
        (typed.width().abs_diff(usual.width()) > SPINE_TOLERANCE).then(|| {
            format!("The spine is set to {typed} in, but the printer's formula gives {usual} in for these pages.")
        })
    }

    /// Refuses letters that the font lacks at once, before any maze is grown.
    pub fn check_letters(&self) -> Result<(), Invalid> {
        let mut printed = vec![Wording::Title, Wording::Instruction];
        if self.has_title_page {
            printed.extend([Wording::Subtitle, Wording::Author, Wording::Copyright]);
        }
        let seed = if self.shows_seeds() { self.series.seed.printable() } else { String::new() };
        check_letters(&composed(&(self.joined(&printed) + &seed)))
    }

    /// The same for the cover, which also needs the spine's width.
    pub fn check_cover(&self) -> Result<(), Invalid> {
        self.spine_width()?;
        let printed = [Wording::Title, Wording::Subtitle, Wording::Author, Wording::Blurb];
        check_letters(&composed(&self.joined(&printed)))
    }

    fn joined(&self, wordings: &[Wording]) -> String {
        wordings.iter().map(|&wording| self.words[wording].clone() + " ").collect()
    }

    pub(crate) fn empty_pdf(&self) -> Pdf {
        Pdf::new(self.title_or_default(), &self.words[Wording::Author], self.language)
    }

    /// A name made from the title's words, such as `mias-mazes.pdf`, or else from the seed.
    pub(crate) fn file_name(&self, ending: &str) -> String {
        match slug(&composed(&self.words[Wording::Title])).as_str() {
            "" => format!("mazes-{}{ending}", self.series.seed.printable()),
            name => format!("{name}{ending}"),
        }
    }
}

fn one_of(part: &str, text: &str, options: &[usize]) -> Result<usize, Invalid> {
    if let Ok(number) = text.trim().parse()
        && options.contains(&number)
    {
        return Ok(number);
    }
    let options = list(&options.iter().map(usize::to_string).collect::<Vec<_>>(), "or");
    Err(ErrorKind::Unknown.because(format!("The {part} must be {options}, not {}.", quoted(text))))
}
