//! What someone should know before they print.

use super::booklet::Booklet;
use super::sheet::{Document, INCH};
use crate::choice::Choice;
use crate::english::list;

/// The narrowest path that a pencil line fits in comfortably.
const PENCIL_MILLIMETRES: usize = 4;

impl Booklet {
    /// Where the pages are not quite what was asked for.
    pub fn notes(&self) -> Vec<String> {
        let lost_codes = "There are no QR codes, as these mazes' links are too long to scan.";
        let lost_codes = self.has_lost_codes.then(|| lost_codes.to_owned());
        self.rating_note().into_iter().chain(lost_codes).collect()
    }

    /// Where they will be hard to use.
    pub fn warnings(&self) -> Vec<String> {
        self.pencil_warning().into_iter().chain(self.answers_warning()).collect()
    }

    /// Owns up if the stages have put a level out of reach.
    fn rating_note(&self) -> Option<String> {
        let series = &self.worksheet.series;
        let last = series.last_level.filter(|_| series.count > 1).unwrap_or(series.level);
        let earned = self.earned_levels();
        let labels: Vec<_> = earned.iter().map(|level| level.label()).collect();
        (earned.first().zip(earned.last()) != Some((&series.level, &last)))
            .then(|| format!("With these options, the mazes rate as {}.", list(&labels, "or")))
    }

    fn pencil_warning(&self) -> Option<String> {
        let worksheet = &self.worksheet;
        let space = self.frame_page(worksheet.page_of(0)).1.space();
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
        let space = self.frame_page(self.page_count()).1.space();
        let is_blotted = (0..self.mazes.len()).any(|index| self.answer(index).is_blotted(space));
        (self.worksheet.has_answers && self.worksheet.answers_per_page > 1 && is_blotted).then(
            || "Some answers will be too fine to print well. Put fewer on each page.".to_owned(),
        )
    }
}

/// For a long thin maze, alone on a sheet.
#[cfg(feature = "web")]
pub(crate) fn pencil_warning(size: crate::maze::Size, paper: super::Paper) -> Option<String> {
    use crate::maze::shape::CELL;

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
