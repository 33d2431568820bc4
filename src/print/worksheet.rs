//! A worksheet or a book: its mazes, what is written around them, and which go on each page.

use std::ops::Range;

use super::face::check_letters;
use super::paper::Paper;
use super::pdf::{Pdf, composed};
use super::series::Series;
use crate::Seed;
use crate::english::{count, list};
use crate::invalid::{ErrorKind, Invalid, quoted};
use crate::maze::Style;
use crate::typed_text::{is_stray_mark, sets_direction, slug};

#[derive(Clone, Debug, PartialEq)]
pub struct Worksheet {
    pub series: Series,
    /// The walls and the marks.
    pub look: Style,
    pub paper: Paper,
    pub per_page: usize,
    pub answers_per_page: usize,
    pub title: String,
    pub author: String,
    pub instruction: String,
    pub has_title_page: bool,
    pub has_page_numbers: bool,
    pub has_name_line: bool,
    pub has_answers: bool,
    /// Whether to leave out the QR codes, the seeds and Primrose's name.
    pub is_plain: bool,
}

/// What a page holds. The ranges are of mazes, counted from 0.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum PageContents {
    Title,
    Puzzles(Range<usize>),
    Answers(Range<usize>),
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
            paper,
            per_page,
            answers_per_page,
            title: String::new(),
            author: String::new(),
            instruction: String::new(),
            has_title_page: false,
            has_page_numbers: true,
            has_name_line: !paper.is_for_books(),
            has_answers: true,
            is_plain: false,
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

    pub fn read_title(text: &str) -> Result<String, Invalid> {
        read_line("title", text, 60)
    }

    pub fn read_author(text: &str) -> Result<String, Invalid> {
        read_line("author's name", text, 60)
    }

    pub fn read_instruction(text: &str) -> Result<String, Invalid> {
        read_line("instruction", text, 120)
    }

    /// The title for a title page or a file, which cannot do without one.
    pub(super) fn title_or_default(&self) -> &str {
        if self.title.is_empty() { "Mazes" } else { &self.title }
    }

    pub(crate) fn page_count(&self) -> usize {
        self.page_of(self.series.count - 1) + self.answer_pages()
    }

    pub(super) fn page_of(&self, maze: usize) -> usize {
        usize::from(self.has_title_page) + maze / self.per_page + 1
    }

    fn answer_pages(&self) -> usize {
        if self.has_answers { self.series.count.div_ceil(self.answers_per_page) } else { 0 }
    }

    pub(super) fn page(&self, number: usize) -> PageContents {
        let count = self.series.count;
        let run = |page: usize, each: usize| page * each..count.min((page + 1) * each);
        let first_puzzles = self.page_of(0);
        let first_answers = self.page_of(count - 1) + 1;
        if number < first_puzzles {
            PageContents::Title
        } else if number < first_answers {
            PageContents::Puzzles(run(number - first_puzzles, self.per_page))
        } else {
            PageContents::Answers(run(number - first_answers, self.answers_per_page))
        }
    }

    pub(crate) fn summary(&self) -> String {
        let pages = count(self.series.count.div_ceil(self.per_page), "page");
        let mut summary = format!("{} on {pages}", count(self.series.count, "maze"));
        if self.has_answers {
            summary += &format!(", and {} of answers", count(self.answer_pages(), "page"));
        }
        if self.has_title_page {
            summary += &format!(": {} with the title page", count(self.page_count(), "page"));
        }
        summary + "."
    }

    /// Refuses letters that the font lacks at once, before any maze is grown.
    pub fn check_letters(&self) -> Result<(), Invalid> {
        let author = if self.has_title_page { &self.author } else { "" };
        let seed = if self.is_plain { String::new() } else { self.series.seed.printable() };
        check_letters(&composed(&[&self.title, author, &self.instruction, &seed].concat()))
    }

    pub(crate) fn empty_pdf(&self) -> Pdf {
        Pdf::new(self.title_or_default(), &self.author)
    }

    /// A name for the PDF, made from the title's words, such as `mias-mazes.pdf`, or else from the
    /// seed.
    pub(crate) fn file_name(&self) -> String {
        match slug(&composed(&self.title)).as_str() {
            "" => format!("mazes-{}.pdf", self.series.seed.printable()),
            name => format!("{name}.pdf"),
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

fn read_line(part: &str, text: &str, longest: usize) -> Result<String, Invalid> {
    let text = text.replace(|letter| is_stray_mark(letter) || sets_direction(letter), "");
    let length = text.trim().chars().count();
    if length > longest {
        let why = format!("The {part} has {length} characters, and the most is {longest}.");
        return Err(ErrorKind::OutOfRange.because(why));
    }
    Ok(text.trim().to_owned())
}
