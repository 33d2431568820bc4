//! The settings that most people who print begin from.

use crate::maze::outline::BuiltInOutline;
use crate::maze::{Ends, Level, Marks, MazePlan, Stages, Style};
use crate::print::{Paper, Series, Worksheet};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum StartingPoint {
    Worksheet,
    Birthday,
    Book,
}

impl StartingPoint {
    pub const ALL: [Self; 3] = [Self::Worksheet, Self::Birthday, Self::Book];

    pub fn label(self) -> &'static str {
        match self {
            Self::Worksheet => "Worksheet",
            Self::Birthday => "Birthday maze",
            Self::Book => "Book",
        }
    }

    /// The worksheet to start from. The current paper is kept if it suits, as someone who has
    /// chosen Letter has no A4.
    pub fn worksheet(self, current: &Worksheet) -> Worksheet {
        let seed = current.series.seed.clone();
        let paper = current.paper;
        let loose = if paper.is_for_books() { Paper::default() } else { paper };
        match self {
            Self::Worksheet => Worksheet::on(loose, seed),
            Self::Birthday => birthday(Worksheet::on(loose, seed), &current.series),
            Self::Book => book(Worksheet::on(Paper::Letter, seed)),
        }
    }
}

/// One maze for a birthday. It is a star, unless the current series has a name or a picture as its
/// outline.
fn birthday(usual: Worksheet, current: &Series) -> Worksheet {
    let stages =
        Stages::default().with_outline(BuiltInOutline::Star.into()).with_ends(Ends::Opposite);
    let star = Series { stages, ..usual.series };
    let series = if current.mask_size().is_some() { current.clone() } else { star };
    Worksheet {
        series: Series { count: 1, last_level: None, ..series },
        look: usual.look.with_marks(Marks::Rocket),
        per_page: 1,
        answers_per_page: 1,
        title: "Happy birthday!".to_owned(),
        instruction: "Find your way from the start to the finish.".to_owned(),
        has_name_line: false,
        has_answers: false,
        ..usual
    }
}

/// A book that rises to Expert. It needs large paper, or its last mazes would be too fine for a
/// pencil.
fn book(usual: Worksheet) -> Worksheet {
    let last_level = Some(Level::Expert);
    Worksheet {
        series: Series { count: 50, last_level, mixes_shapes: true, ..usual.series },
        title: "My Book of Mazes".to_owned(),
        instruction: "Find your way from the dot to the star.".to_owned(),
        per_page: 1,
        answers_per_page: 4,
        has_title_page: true,
        has_name_line: false,
        is_plain: true,
        ..usual
    }
}

/// A worksheet of more mazes like this one.
pub(crate) fn more_like(plan: &MazePlan, level: Level, style: Style, paper: Paper) -> Worksheet {
    let usual = Worksheet::on(paper, plan.spec().seed.clone());
    let shape = plan.spec().size.shape();
    let stages = plan.stages().clone();
    let mut worksheet = Worksheet {
        series: Series { level, shape, stages, ..usual.series.clone() },
        look: Style { wall: style.wall, marks: style.marks, ..usual.look },
        ..usual
    };
    // An outline leaves much of its room empty.
    if worksheet.series.has_outline() {
        worksheet.set_per_page(1);
    }
    worksheet.series.drop_conflicts();
    worksheet
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::link::{self, PageLink};
    use crate::print::Booklet;

    #[test]
    fn each_has_a_link_and_needs_no_warning() {
        for start in StartingPoint::ALL {
            for paper in [Paper::A4, Paper::Letter] {
                let worksheet = start.worksheet(&Worksheet::on(paper, 7.into()));
                assert_eq!(link::read_own(&worksheet.address()), Ok(worksheet.clone()));
                let booklet = Booklet::grow(worksheet).unwrap();
                assert_eq!([booklet.notes(), booklet.warnings()].concat(), [""; 0]);
            }
        }
    }
}
