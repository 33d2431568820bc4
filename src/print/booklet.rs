//! A worksheet's mazes laid out on its pages, and what someone should know before printing them.

use std::ops::Range;
use std::rc::Rc;

use super::maze_art::{Ink, MazeArt};
use super::panels::{Panel, Panels};
use super::paper::Paper;
use super::qr::QrLink;
use super::series::RatedMaze;
use super::sheet::{Align, Document, Font, INCH, POINT, Sheet, TextFit};
use super::worksheet::{PageContents, Worksheet};
use crate::Invalid;
use crate::choice::Choice;
use crate::draw::{Frame, Point, point};
use crate::english::{count, list};
use crate::gradual::at_once;
use crate::maze::shape::CELL;
use crate::maze::{Level, Maze, Size};

const SPACE: i32 = 8 * POINT;
/// The proportions of a maze with no outline.
const USUAL_PROPORTIONS: Point = point(7, 8);
/// The narrowest path that a pencil line fits in comfortably.
const PENCIL_MILLIMETRES: usize = 4;

/// A worksheet whose mazes have been grown.
pub struct Booklet {
    worksheet: Worksheet,
    mazes: Rc<[RatedMaze]>,
    /// A QR code for each maze, or none at all.
    codes: Vec<QrLink>,
    /// Whether the codes were left out because a link was too long.
    has_lost_codes: bool,
}

impl Booklet {
    pub fn grow(worksheet: Worksheet) -> Result<Self, Invalid> {
        worksheet.series.check()?;
        let mazes = worksheet.series.mazes().into();
        Ok(Self::new(worksheet, mazes))
    }

    pub(crate) fn new(worksheet: Worksheet, mazes: Rc<[RatedMaze]>) -> Self {
        Self { worksheet, mazes, codes: Vec::new(), has_lost_codes: false }
    }

    /// Gives each maze a QR code of its link, if all are short enough to scan.
    pub(crate) fn with_codes(self, link_to: impl Fn(&Maze) -> String) -> Self {
        if self.worksheet.is_plain {
            return self;
        }
        let codes = self.mazes.iter().map(|rated| QrLink::of(link_to(&rated.maze)));
        let codes: Option<_> = codes.collect();
        Self { has_lost_codes: codes.is_none(), codes: codes.unwrap_or_default(), ..self }
    }

    pub fn pdf(&self) -> Result<Vec<u8>, Invalid> {
        at_once(async |pace| self.worksheet.empty_pdf().write_document(self, 0, pace).await)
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
        self.puzzles_warning().into_iter().chain(self.answers_warning()).collect()
    }

    fn puzzle(&self, index: usize) -> MazeArt<'_> {
        let ink = if self.worksheet.is_plain { Ink::Grey } else { Ink::Colour };
        MazeArt::new(&self.mazes[index].maze, self.worksheet.look, ink)
    }

    fn answer(&self, index: usize) -> MazeArt<'_> {
        MazeArt::new(&self.mazes[index].maze, self.worksheet.look, Ink::Answer)
    }

    /// The levels that the mazes rate as, in order.
    fn earned_levels(&self) -> Vec<Level> {
        let is_earned = |level: &Level| self.mazes.iter().any(|rated| rated.level() == *level);
        Level::ALL.iter().copied().filter(is_earned).collect()
    }

    /// The range of levels in words, such as “Easy”, or “Easy to Expert”.
    fn levels(&self) -> String {
        match self.earned_levels()[..] {
            [first, .., last] => format!("{} to {}", first.label(), last.label()),
            ref levels => levels[0].label().to_owned(),
        }
    }

    fn room(&self, page: usize) -> Frame {
        self.worksheet.paper.room(self.size(), page, self.page_count())
    }

    /// A page with everything but its mazes, and the panels that those go in.
    fn page_without_mazes(&self, page: usize) -> (Sheet, Panels) {
        let worksheet = &self.worksheet;
        let mut sheet = Sheet::blank(self.size());
        let mut room = self.room(page);
        self.write_footer(&mut sheet, &mut room, page);
        let (count, has_codes) = if let PageContents::Answers(_) = worksheet.page(page) {
            self.write_answers_heading(&mut sheet, &mut room);
            (worksheet.answers_per_page, false)
        } else {
            self.write_puzzles_heading(&mut sheet, &mut room);
            (worksheet.per_page, !self.codes.is_empty())
        };
        let is_cut = worksheet.series.stages.outline.is_some();
        let usual = if is_cut { self.puzzle(0).extent() } else { USUAL_PROPORTIONS };
        (sheet, Panels::arrange(room, count, usual, has_codes))
    }

    fn title_page(&self, page: usize) -> Sheet {
        let worksheet = &self.worksheet;
        let mut sheet = Sheet::blank(self.size());
        let room = self.room(page);
        let unit = room.extent.y / 24;
        let mut room = room.grown(-unit);
        let title_font = Font::bold(room.extent.x / POINT / 10);
        let title_fit = TextFit { font: title_font, least_points: 16, most_lines: 3 };
        let line_font = Font::regular(title_font.size / POINT * 2 / 5);
        let line_fit = TextFit { font: line_font, least_points: 9, most_lines: 2 };

        room.take_top(2 * unit);
        sheet.write_fitted(&mut room, worksheet.title_or_default(), title_fit);
        room.take_top(unit / 2);
        let subtitle = format!("{} · {}", count(worksheet.series.count, "maze"), self.levels());
        sheet.write_fitted(&mut room, &subtitle, line_fit);
        sheet.write_fitted(&mut room.take_bottom(3 * unit), &worksheet.author, line_fit);

        let space = point(room.extent.x * 2 / 3, room.extent.y * 3 / 4);
        sheet.artworks.push(self.puzzle(0).artwork(Frame::centred(room.centre(), space)));
        sheet
    }

    fn heading_fit(&self) -> TextFit {
        let points = if self.worksheet.paper.is_small() { 17 } else { 22 };
        TextFit { font: Font::bold(points), least_points: 11, most_lines: 2 }
    }

    fn write_puzzles_heading(&self, sheet: &mut Sheet, room: &mut Frame) {
        let worksheet = &self.worksheet;
        let top = room.corner.y;
        if worksheet.has_name_line {
            let font = Font::regular(10);
            let mut line = room.take_top(font.line_height() + SPACE).take_right(room.extent.x / 2);
            line.take_top(SPACE);
            sheet.underline(line.take_right(line.extent.x - font.width("Name ")));
            sheet.write(&mut line, "Name", font, Align::Left);
            room.take_top(SPACE);
        }
        if !worksheet.has_title_page {
            sheet.write_fitted(room, &worksheet.title, self.heading_fit());
        }
        let font = Font::regular(if worksheet.paper.is_small() { 10 } else { 12 });
        sheet.write_fitted(
            room,
            &worksheet.instruction,
            TextFit { font, least_points: 8, most_lines: 2 },
        );
        if room.corner.y > top {
            room.take_top(SPACE);
        }
    }

    fn write_answers_heading(&self, sheet: &mut Sheet, room: &mut Frame) {
        let Worksheet { title, has_title_page, .. } = &self.worksheet;
        let is_bare = title.is_empty() || *has_title_page;
        let heading = if is_bare { "Answers".to_owned() } else { format!("Answers: {title}") };
        sheet.write_fitted(room, &heading, self.heading_fit());
        room.take_top(SPACE);
    }

    fn write_footer(&self, sheet: &mut Sheet, room: &mut Frame, page: usize) {
        let worksheet = &self.worksheet;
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
            let credit = format!("Primrose · {}", worksheet.series.seed.printable());
            let mut line = footer.take_bottom(font.line_height());
            sheet.write(&mut line, credit, font, Align::Centre);
        }
    }

    fn puzzle_panel(&self, index: usize) -> Panel<'_> {
        let rated = &self.mazes[index];
        let mut details = vec![rated.level().label().to_owned()];
        if !self.worksheet.is_plain {
            details.push(format!("Seed {}", rated.maze.spec().seed));
        }
        Panel {
            art: self.puzzle(index),
            name: name_of(index),
            details,
            code: self.codes.get(index),
        }
    }

    fn answer_panel(&self, index: usize) -> Panel<'_> {
        let details = vec![format!("Page {}", self.worksheet.page_of(index))];
        Panel { art: self.answer(index), name: name_of(index), details, code: None }
    }

    fn page_of_panels<'a>(
        &'a self,
        page: usize,
        mazes: Range<usize>,
        panel: fn(&'a Self, usize) -> Panel<'a>,
    ) -> Sheet {
        let (mut sheet, panels) = self.page_without_mazes(page);
        panels.draw(&mut sheet, &mazes.map(|index| panel(self, index)).collect::<Vec<_>>());
        sheet
    }

    /// Says how the mazes rate, if the stages have put a level out of reach.
    fn rating_note(&self) -> Option<String> {
        let series = &self.worksheet.series;
        let last = match series.last_level {
            Some(last) if series.count > 1 => last,
            _ => series.level,
        };
        let earned = self.earned_levels();
        let labels: Vec<_> = earned.iter().map(|level| level.label()).collect();
        (earned.first().zip(earned.last()) != Some((&series.level, &last)))
            .then(|| format!("With these options, the mazes rate as {}.", list(&labels, "or")))
    }

    fn puzzles_warning(&self) -> Option<String> {
        let worksheet = &self.worksheet;
        let space = self.page_without_mazes(worksheet.page_of(0)).1.space();
        let widths = (0..self.mazes.len()).map(|index| self.puzzle(index).path_width(space));
        let finest = too_fine(widths.fold(f64::MAX, f64::min))?;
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
            "The finest paths will be {finest} mm wide, and under {PENCIL_MILLIMETRES} mm may be \
             too small for a pencil. {way_to_widen}"
        ))
    }

    fn answers_warning(&self) -> Option<String> {
        let space = self.page_without_mazes(self.page_count()).1.space();
        let is_blotted = (0..self.mazes.len()).any(|index| self.answer(index).is_blotted(space));
        (self.worksheet.has_answers && self.worksheet.answers_per_page > 1 && is_blotted).then(
            || "Some answers will be too fine to print well. Put fewer on each page.".to_owned(),
        )
    }
}

impl Document for Booklet {
    /// A loose sheet turns sideways for a wide name or picture.
    fn size(&self) -> Point {
        let Worksheet { series, paper, per_page, has_title_page, .. } = &self.worksheet;
        let extent = series.mask_size().map(|size| size.grid().extent());
        let is_loose = *per_page == 1 && !has_title_page && !paper.is_for_books();
        paper.size(is_loose && extent.is_some_and(|extent| 3 * extent.x > 4 * extent.y))
    }

    fn page_count(&self) -> usize {
        self.worksheet.page_count()
    }

    fn sheet(&self, page: usize) -> Sheet {
        match self.worksheet.page(page) {
            PageContents::Title => self.title_page(page),
            PageContents::Puzzles(mazes) => self.page_of_panels(page, mazes, Self::puzzle_panel),
            PageContents::Answers(mazes) => self.page_of_panels(page, mazes, Self::answer_panel),
        }
    }
}

fn name_of(index: usize) -> String {
    format!("Maze {}", index + 1)
}

/// Warns if a long, thin maze that is alone on a sheet would have paths too fine for a pencil.
pub(crate) fn pencil_warning(size: Size, paper: Paper) -> Option<String> {
    let cells = f64::from(size.grid().extent().x) / f64::from(CELL) + 2.0;
    let room = paper.room(paper.size(true), 1, 1);
    let width = too_fine(f64::from(room.extent.x) / cells)?;
    Some(format!("On one sheet the paths will be {width} mm wide."))
}

/// The width in millimetres, if a pencil needs more.
fn too_fine(width: f64) -> Option<String> {
    let tenths = (254.0 * width / f64::from(INCH)) as usize;
    (tenths < 10 * PENCIL_MILLIMETRES).then(|| format!("{}.{}", tenths / 10, tenths % 10))
}
