//! A set of mazes to print, all derived from one seed.

use std::ops::Range;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::pencil::PENCIL_MILLIMETRES;
use crate::Seed;
use crate::choice::Choice;
use crate::english::{count, list};
use crate::invalid::{ErrorKind, Invalid};
use crate::maze::render::Picture;
use crate::maze::{Difficulty, Level, Maze, MazePlan, Outline, Shape, Stages, Style};
use crate::whole_number::whole_number;

const LONGEST_TITLE: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Worksheet {
    pub seed: Seed,
    pub level: Level,
    pub shape: Shape,
    pub stages: Stages,
    /// The walls and the marks.
    pub look: Style,
    pub count: usize,
    pub per_page: PerPage,
    pub title: String,
    pub has_name_line: bool,
    pub has_answers: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
pub(crate) enum PerPage {
    #[strum(serialize = "1")]
    One = 1,
    #[default]
    #[strum(serialize = "2")]
    Two = 2,
    #[strum(serialize = "4")]
    Four = 4,
    #[strum(serialize = "6")]
    Six = 6,
}

impl Choice for PerPage {
    const PART: &'static str = "number of mazes a page";
}

/// One piece of paper.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sheet {
    pub title: String,
    pub has_name_line: bool,
    pub shows_answers: bool,
    /// Which of the worksheet's mazes, counted from 0.
    pub mazes: Range<usize>,
}

impl Worksheet {
    pub const DEFAULT_COUNT: usize = 6;

    pub fn new(seed: Seed) -> Self {
        Self {
            seed,
            level: Level::default(),
            shape: Shape::default(),
            stages: Stages::default(),
            look: Style::default(),
            count: Self::DEFAULT_COUNT,
            per_page: PerPage::default(),
            title: String::new(),
            has_name_line: true,
            has_answers: true,
        }
    }

    /// More of the same kind as one maze.
    pub fn like(plan: &MazePlan, level: Level, Style { wall, marks, .. }: Style) -> Self {
        let mut worksheet = Self {
            level,
            shape: plan.spec().size.shape(),
            stages: plan.stages().clone(),
            // An outline leaves much of its room empty.
            per_page: if plan.stages().outline.is_some() {
                PerPage::One
            } else {
                PerPage::default()
            },
            look: Style { wall, marks, ..Style::default() },
            ..Self::new(plan.spec().seed.clone())
        };
        worksheet.settle();
        worksheet
    }

    pub fn read_count(text: &str) -> Result<usize, Invalid> {
        whole_number("number of mazes", text, 1..=100)
    }

    pub fn read_title(text: &str) -> Result<String, Invalid> {
        match text.trim().chars().count() {
            ..=LONGEST_TITLE => Ok(text.trim().to_owned()),
            length => Err(ErrorKind::OutOfRange.because(format!(
                "The title has {length} characters, and the most is {LONGEST_TITLE}."
            ))),
        }
    }

    /// Refuses stages that do not suit the shape.
    pub fn check(&self) -> Result<(), Invalid> {
        self.level.mazes_with(&self.seed, self.shape, self.stages.clone()).map(drop)
    }

    /// Gives up picked ends, and then the outline, for as long as they do not suit.
    pub fn settle(&mut self) {
        if self.check().is_err() {
            self.stages.ends = self.stages.ends.unpicked();
        }
        if self.check().is_err() {
            self.stages.outline = None;
        }
    }

    /// The user's own outline has a size and a shape of its own.
    pub fn has_mask(&self) -> bool {
        self.stages.outline.as_ref().and_then(Outline::mask).is_some()
    }

    pub fn mazes(&self) -> impl Iterator<Item = Maze> + use<> {
        let mazes = self.level.mazes_with(&self.seed, self.shape, self.stages.clone());
        mazes.into_iter().flatten().take(self.count)
    }

    /// Owns up if the stages have put the level out of reach.
    pub fn rating_remark<'a>(&self, mazes: impl Iterator<Item = &'a Maze>) -> Option<String> {
        let earned: Vec<_> = mazes.map(|maze| Level::of(Difficulty::of(maze))).collect();
        let ratings = Level::ALL.iter().filter(|level| earned.contains(level));
        let ratings: Vec<_> = ratings.map(|level| level.label()).collect();
        (ratings != [self.level.label()])
            .then(|| format!("With these options, the mazes rate as {}.", list(&ratings, "or")))
    }

    /// The puzzles' sheets, and then the answers'.
    pub fn sheets(&self) -> Vec<Sheet> {
        let mut sheets: Vec<_> = self.run_of_sheets(false).collect();
        if self.has_answers {
            sheets.extend(self.run_of_sheets(true));
        }
        sheets
    }

    fn run_of_sheets(&self, shows_answers: bool) -> impl Iterator<Item = Sheet> {
        let title = match (shows_answers, self.title.as_str()) {
            (false, title) => title.to_owned(),
            (true, "") => "Answers".to_owned(),
            (true, title) => format!("Answers: {title}"),
        };
        let per_page = self.per_page as usize;
        (0..self.count).step_by(per_page).map(move |first| Sheet {
            title: title.clone(),
            has_name_line: self.has_name_line && !shows_answers,
            shows_answers,
            mazes: first..self.count.min(first + per_page),
        })
    }

    pub fn summary(&self) -> String {
        let pages = count(self.count.div_ceil(self.per_page as usize), "page");
        let answers =
            if self.has_answers { format!(", and {pages} of answers") } else { String::new() };
        format!("{} on {pages}{answers}.", count(self.count, "maze"))
    }

    pub fn way_to_widen(&self) -> &'static str {
        match self.per_page {
            PerPage::One if self.has_mask() => {
                "Go back, and give the maze thinner letters or fewer cells."
            }
            PerPage::One => "Choose an easier level.",
            _ => "Put fewer on each page.",
        }
    }

    /// Whether a maze of this sheet prints too fine for a pencil.
    pub fn is_too_fine(&self, maze: &Maze) -> bool {
        // The room that `styles/worksheet.css` leaves each maze, in millimetres.
        let (width, height) = match self.per_page {
            PerPage::One => (186, 212),
            PerPage::Two => (160, 114),
            PerPage::Four => (91, 94),
            PerPage::Six => (71, 75),
        };
        let needed = Picture::new(maze, Style { scale: PENCIL_MILLIMETRES, ..self.look }).pixels();
        needed.x > width || needed.y > height
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hundred_mazes_all_differ_and_all_suit() {
        let sheet = Worksheet { count: 100, level: Level::First, ..Worksheet::new(7.into()) };
        let mut mazes: Vec<_> = sheet
            .mazes()
            .inspect(|maze| assert!(sheet.level.suits(maze)))
            .map(|maze| maze.passages())
            .collect();
        mazes.sort();
        mazes.dedup();
        assert_eq!(mazes.len(), 100);
        assert_eq!(sheet.summary(), "100 mazes on 50 pages, and 50 pages of answers.");
    }

    #[test]
    fn answers_follow_the_puzzles_without_a_name_line() {
        let worksheet = Worksheet { count: 3, title: "Tuesday".into(), ..Worksheet::new(7.into()) };
        let sheets = worksheet.sheets();
        let outline: Vec<_> = sheets
            .iter()
            .map(|sheet| (&*sheet.title, sheet.has_name_line, sheet.mazes.clone()))
            .collect();
        assert_eq!(
            outline,
            [
                ("Tuesday", true, 0..2),
                ("Tuesday", true, 2..3),
                ("Answers: Tuesday", false, 0..2),
                ("Answers: Tuesday", false, 2..3)
            ]
        );
    }

    #[test]
    fn fine_mazes_need_a_page_each() {
        for &shape in Shape::ALL {
            let too_fine = |level, per_page| {
                let sheet = Worksheet { level, per_page, shape, ..Worksheet::new(7.into()) };
                sheet.is_too_fine(&sheet.mazes().next().unwrap())
            };
            assert!(!too_fine(Level::Easy, PerPage::Six), "{shape}");
            assert!(!too_fine(Level::Expert, PerPage::One), "{shape}");
            assert!(too_fine(Level::Expert, PerPage::Two), "{shape}");
        }
    }
}
