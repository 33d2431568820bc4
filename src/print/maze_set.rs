//! A worksheet whose mazes have been grown. Its pages, its cover and its pictures are made from this.

use std::rc::Rc;

use super::maze_art::{Ink, MazeArt};
use super::series::RatedMaze;
use super::story;
use super::wording::Wording;
use super::worksheet::Worksheet;
use crate::choice::Choice;
use crate::gradual::reporting;
use crate::maze::render::Character;
use crate::maze::{Level, Marks, Style};
use crate::{Invalid, Progress};

#[derive(Clone)]
pub struct MazeSet {
    pub(crate) worksheet: Worksheet,
    pub(super) mazes: Rc<[RatedMaze]>,
    marks: Vec<Marks>,
}

impl MazeSet {
    pub fn grow(worksheet: Worksheet, report: &mut dyn FnMut(Progress)) -> Result<Self, Invalid> {
        worksheet.series.check()?;
        let mazes = reporting(report, async |pace| worksheet.series.mazes_gradually(0, pace).await);
        Ok(Self::new(worksheet, mazes.into()))
    }

    pub(crate) fn new(worksheet: Worksheet, mazes: Rc<[RatedMaze]>) -> Self {
        let marks = if worksheet.mixes_marks {
            story::cast(mazes.iter().map(|rated| &rated.maze), &worksheet.series.seed)
        } else {
            vec![worksheet.look.marks; mazes.len()]
        };
        Self { worksheet, mazes, marks }
    }

    pub(super) fn look(&self, index: usize) -> Style {
        self.worksheet.look.with_marks(self.marks[index])
    }

    pub(super) fn puzzle(&self, index: usize) -> MazeArt<'_> {
        let ink = if self.worksheet.has_colour() { Ink::Colour } else { Ink::Grey };
        MazeArt::new(&self.mazes[index].maze, self.look(index), ink)
    }

    pub(super) fn answer(&self, index: usize) -> MazeArt<'_> {
        MazeArt::new(&self.mazes[index].maze, self.look(index), Ink::Answer)
    }

    /// What to do with a maze. A dot and a star need no telling.
    pub(super) fn caption(&self, index: usize) -> Option<&'static str> {
        let subject = match self.marks[index] {
            Marks::Plain if self.worksheet.series.stages.is_hidden => "hidden",
            Marks::Plain => return None,
            marks => marks.name(),
        };
        Some(self.worksheet.language.phrase(&format!("caption.{subject}")))
    }

    /// Different characters of the book, as many as it has. Those who set out come first.
    pub(super) fn characters(&self) -> Vec<Character> {
        let mut characters = Vec::new();
        for end in 0..2 {
            for pair in self.marks.iter().filter_map(|marks| marks.characters()) {
                if !characters.contains(&pair[end]) {
                    characters.push(pair[end]);
                }
            }
        }
        characters
    }

    /// The levels that the mazes rate as, in order.
    pub(super) fn earned_levels(&self) -> Vec<Level> {
        let is_earned = |level: &Level| self.mazes.iter().any(|rated| rated.level() == *level);
        Level::ALL.iter().copied().filter(is_earned).collect()
    }

    /// Such as “48 mazes · Easy to Expert”.
    pub(super) fn contents(&self) -> String {
        let language = self.worksheet.language;
        let levels = match self.earned_levels()[..] {
            [first, .., last] => {
                let range = language.phrase("levels");
                range
                    .replace("{first}", language.level(first))
                    .replace("{last}", language.level(last))
            }
            ref levels => language.level(levels[0]).to_owned(),
        };
        format!("{} · {levels}", language.counted("mazes", self.worksheet.series.count))
    }

    pub(super) fn subtitle(&self) -> String {
        match self.worksheet.words[Wording::Subtitle].as_str() {
            "" => self.contents(),
            subtitle => subtitle.to_owned(),
        }
    }
}
