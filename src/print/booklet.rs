//! A worksheet's mazes laid out on its pages, and what someone should know before printing them.

use std::ops::Range;

use super::book_pages;
use super::font::{Font, POINT};
use super::maze_set::MazeSet;
use super::page_plan::{PageContents, PagePlan};
use super::panels::{Panel, Panels};
use super::paper::Paper;
use super::qr::QrLink;
use super::sheet::{Align, Document, INCH, Sheet};
use super::text_fit::TextFit;
use super::wording::Wording;
use super::worksheet::Worksheet;
use crate::choice::Choice;
use crate::draw::{Frame, Point, point};
use crate::english::list;
use crate::gradual::reporting;
use crate::maze::shape::CELL;
use crate::maze::{Maze, Size, Style};
use crate::{Invalid, Progress};

const SPACE: i32 = 8 * POINT;
/// The proportions of a maze with no outline.
const USUAL_PROPORTIONS: Point = point(7, 8);
/// The narrowest path that a pencil line fits in comfortably, in millimetres.
const PENCIL_WIDTH: f64 = 4.0;
/// A book of hard mazes is for a steadier hand.
const STEADY_PENCIL_WIDTH: f64 = 2.5;

pub struct Booklet {
    set: MazeSet,
    pages: PagePlan,
    /// A QR code for each maze, or none at all.
    codes: Vec<QrLink>,
    /// Whether the codes were left out because a link was too long.
    has_lost_codes: bool,
}

impl Booklet {
    pub fn of(set: MazeSet) -> Self {
        Self { pages: set.worksheet.pages(), set, codes: Vec::new(), has_lost_codes: false }
    }

    /// Gives each maze a QR code of its link, if all are short enough to scan.
    pub(crate) fn with_codes(self, link_to: impl Fn(&Maze, Style) -> String) -> Self {
        if self.set.worksheet.is_plain {
            return self;
        }
        let mazes = self.set.mazes.iter().enumerate();
        let codes =
            mazes.map(|(index, rated)| QrLink::of(link_to(&rated.maze, self.set.look(index))));
        let codes: Option<_> = codes.collect();
        Self { has_lost_codes: codes.is_none(), codes: codes.unwrap_or_default(), ..self }
    }

    pub fn pdf(&self, report: &mut dyn FnMut(Progress)) -> Result<Vec<u8>, Invalid> {
        let pdf = self.set.worksheet.empty_pdf();
        reporting(report, async |pace| pdf.write_document(self, 0, pace).await)
    }

    /// Sentences about where the pages are not quite what was asked for.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::from_iter(self.rating_note());
        if self.has_lost_codes {
            let note = "There are no QR codes, as these mazes' links are too long to scan.";
            notes.push(note.to_owned());
        }
        notes
    }

    /// Sentences about where the pages will be hard to use.
    pub fn warnings(&self) -> Vec<String> {
        let Worksheet { printer, paper, has_title_page, .. } = self.set.worksheet;
        let length = printer
            .length_warning(paper, self.page_count())
            .filter(|_| has_title_page || (paper.is_for_books() && self.page_count() > 1));
        [length, self.set.worksheet.spine_warning(), self.puzzles_warning(), self.answers_warning()]
            .into_iter()
            .flatten()
            .collect()
    }

    pub(super) fn room(&self, page: usize) -> Frame {
        if self.set.worksheet.is_book() {
            Paper::bound_room(self.size(), page, self.page_count())
        } else {
            Paper::room(self.size())
        }
    }

    /// A page with everything but its puzzles, and the panels that those go in.
    fn page_for_puzzles(&self, page: usize) -> (Sheet, Panels) {
        let (mut sheet, mut room) = self.page_with_footer(page);
        self.write_puzzles_heading(&mut sheet, &mut room);
        let is_cut = self.set.worksheet.series.stages.outline.is_some();
        let usual = if is_cut { self.set.puzzle(0).extent() } else { USUAL_PROPORTIONS };
        let has_codes = !self.codes.is_empty();
        let has_captions = self.set.caption(0).is_some();
        (sheet, Panels::arrange(room, self.set.worksheet.per_page, usual, has_codes, has_captions))
    }

    fn page_for_answers(&self, page: usize) -> (Sheet, Panels) {
        let (mut sheet, mut room) = self.page_with_footer(page);
        self.write_answers_heading(&mut sheet, &mut room);
        let is_cut = self.set.worksheet.series.stages.outline.is_some();
        let usual = if is_cut { self.set.answer(0).extent() } else { USUAL_PROPORTIONS };
        (sheet, Panels::arrange(room, self.set.worksheet.answers_per_page, usual, false, false))
    }

    fn heading_fit(&self) -> TextFit {
        let points = if self.set.worksheet.paper.is_small() { 17 } else { 22 };
        TextFit { font: Font::bold(points), least_points: 11, most_lines: 2 }
    }

    fn write_puzzles_heading(&self, sheet: &mut Sheet, room: &mut Frame) {
        let worksheet = &self.set.worksheet;
        let top = room.corner.y;
        if worksheet.has_name_line {
            let font = Font::regular(10);
            let name = worksheet.language.phrase("name");
            let mut line = room.take_top(font.line_height() + SPACE).take_right(room.extent.x / 2);
            line.take_top(SPACE);
            sheet.underline(line.take_right(line.extent.x - font.width(name) - SPACE / 2));
            sheet.write(&mut line, name, font, Align::Left);
            room.take_top(SPACE);
        }
        if !worksheet.has_title_page {
            let mut fit = self.heading_fit();
            // A title must be larger than the caption of a maze that has the page to itself.
            if worksheet.per_page == 1 && self.set.caption(0).is_some() {
                fit.font.size = fit.font.size * 5 / 3;
            }
            sheet.write_fitted(room, &worksheet.words[Wording::Title], fit);
        }
        let font = Font::regular(if worksheet.paper.is_small() { 10 } else { 12 });
        sheet.write_fitted(
            room,
            &worksheet.words[Wording::Instruction],
            TextFit { font, least_points: 8, most_lines: 2 },
        );
        if room.corner.y > top {
            room.take_top(SPACE);
        }
    }

    fn write_answers_heading(&self, sheet: &mut Sheet, room: &mut Frame) {
        let Worksheet { words, has_title_page, language, .. } = &self.set.worksheet;
        let title = &words[Wording::Title];
        let key = if title.is_empty() || *has_title_page { "answers" } else { "answers-to" };
        let heading = language.phrase(key).replace("{title}", title);
        sheet.write_fitted(room, &heading, self.heading_fit());
        room.take_top(SPACE);
    }

    /// A page, and the room that its footer leaves.
    fn page_with_footer(&self, page: usize) -> (Sheet, Frame) {
        let worksheet = &self.set.worksheet;
        let mut sheet = Sheet::blank(self.size());
        let mut room = self.room(page);
        let font = Font::regular(9);
        let mut footer = room.take_bottom(font.line_height());
        room.take_bottom(SPACE);
        if worksheet.has_page_numbers && self.page_count() > 1 {
            let outer = if page.is_multiple_of(2) { Align::Left } else { Align::Right };
            let mut line = footer;
            sheet.write(&mut line, page.to_string(), font, outer);
        }
        if !worksheet.is_plain {
            let font = Font::regular(7);
            let mut credit = "Primrose".to_owned();
            if worksheet.shows_seeds() {
                credit.extend([" · ", &worksheet.series.seed.printable()]);
            }
            let mut line = footer.take_bottom(font.line_height());
            sheet.write(&mut line, credit, font, Align::Centre);
        }
        (sheet, room)
    }

    fn puzzles(&self, page: usize, mazes: Range<usize>) -> Sheet {
        let language = self.set.worksheet.language;
        let panel = |index: usize| {
            let rated = &self.set.mazes[index];
            let mut details = vec![language.level(rated.level()).to_owned()];
            if self.set.worksheet.shows_seeds() {
                details.push(
                    language.phrase("seed").replace("{seed}", rated.maze.spec().seed.as_str()),
                );
            }
            Panel {
                art: self.set.puzzle(index),
                name: language.numbered("maze", index + 1),
                details,
                caption: self.set.caption(index),
                code: self.codes.get(index),
            }
        };
        let (mut sheet, panels) = self.page_for_puzzles(page);
        panels.draw(&mut sheet, &Vec::from_iter(mazes.map(panel)));
        sheet
    }

    fn answers(&self, page: usize, mazes: Range<usize>) -> Sheet {
        let language = self.set.worksheet.language;
        let panel = |index: usize| Panel {
            art: self.set.answer(index),
            name: language.numbered("maze", index + 1),
            details: vec![language.numbered("page", self.pages.page_of_puzzle(index))],
            caption: None,
            code: None,
        };
        let (mut sheet, panels) = self.page_for_answers(page);
        panels.draw(&mut sheet, &Vec::from_iter(mazes.map(panel)));
        sheet
    }

    /// Says how the mazes rate, if the stages have put a level out of reach.
    fn rating_note(&self) -> Option<String> {
        let series = &self.set.worksheet.series;
        let last = match series.last_level {
            Some(last) if series.count > 1 => last,
            _ => series.level,
        };
        let earned = self.set.earned_levels();
        let labels: Vec<_> = earned.iter().map(|level| level.label()).collect();
        (earned.first().zip(earned.last()) != Some((&series.level, &last)))
            .then(|| format!("With these options, the mazes rate as {}.", list(&labels, "or")))
    }

    fn puzzles_warning(&self) -> Option<String> {
        let worksheet = &self.set.worksheet;
        let space = self.page_for_puzzles(1).1.space();
        let widths =
            (0..self.set.mazes.len()).map(|index| self.set.puzzle(index).path_width(space));
        let is_for_grown_ups = worksheet.has_title_page && !worksheet.is_for_children();
        let least = if is_for_grown_ups { STEADY_PENCIL_WIDTH } else { PENCIL_WIDTH };
        let finest = too_fine(widths.fold(f64::MAX, f64::min), least)?;
        let way_to_widen = if worksheet.per_page > 1 {
            "Put fewer on each page."
        } else if worksheet.paper.is_for_books() {
            "Choose larger paper, or easier mazes."
        } else if worksheet.series.mask_size().is_some() {
            "Give the maze thinner letters or fewer cells."
        } else {
            "Choose easier mazes."
        };
        Some(format!(
            "The finest paths will be {finest} mm wide, and under {least} mm may be \
             too small for a pencil. {way_to_widen}"
        ))
    }

    fn answers_warning(&self) -> Option<String> {
        let space = self.page_for_answers(1).1.space();
        let is_blotted =
            (0..self.set.mazes.len()).any(|index| self.set.answer(index).is_blotted(space));
        (self.set.worksheet.has_answers && self.set.worksheet.answers_per_page > 1 && is_blotted)
            .then(|| {
                "Some answers will be too fine to print well. Put fewer on each page.".to_owned()
            })
    }
}

impl Document for Booklet {
    /// A loose sheet turns sideways for a wide name or picture.
    fn size(&self) -> Point {
        let Worksheet { series, paper, per_page, .. } = &self.set.worksheet;
        let extent = series.mask_size().map(|size| size.grid().extent());
        let is_loose = *per_page == 1 && !self.set.worksheet.is_book();
        paper.size(is_loose && extent.is_some_and(|extent| 3 * extent.x > 4 * extent.y))
    }

    fn page_count(&self) -> usize {
        self.pages.len()
    }

    fn sheet(&self, page: usize) -> Sheet {
        let draw = match self.pages.page(page) {
            PageContents::Puzzles(mazes) => return self.puzzles(page, mazes.clone()),
            PageContents::Answers(mazes) => return self.answers(page, mazes.clone()),
            PageContents::Blank => return Sheet::blank(self.size()),
            PageContents::Title => book_pages::title,
            PageContents::Copyright => book_pages::copyright,
            PageContents::BelongsTo => book_pages::belongs_to,
            PageContents::HowToPlay => book_pages::how_to_play,
            PageContents::Certificate => book_pages::certificate,
        };
        let mut sheet = Sheet::blank(self.size());
        draw(&mut sheet, self.room(page), &self.set);
        sheet
    }
}

/// Warns if a long, thin maze that is alone on a sheet would have paths too fine for a pencil.
pub(crate) fn pencil_warning(size: Size, paper: Paper) -> Option<String> {
    let cells = f64::from(size.grid().extent().x) / f64::from(CELL) + 2.0;
    let room = Paper::room(paper.size(true));
    let width = too_fine(f64::from(room.extent.x) / cells, PENCIL_WIDTH)?;
    Some(format!("On one sheet the paths will be {width} mm wide."))
}

/// The width in millimetres, if a pencil needs more.
fn too_fine(width: f64, least_millimetres: f64) -> Option<String> {
    let tenths = (254.0 * width / f64::from(INCH)) as usize;
    (tenths < (10.0 * least_millimetres) as usize)
        .then(|| format!("{}.{}", tenths / 10, tenths % 10))
}
