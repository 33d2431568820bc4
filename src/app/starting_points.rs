//! The finished things that most people who print begin from.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::choice::Choice;
use crate::maze::outline::BuiltInOutline;
use crate::maze::{Ends, Level, Marks, MazePlan, Stages, Style};
use crate::print::{
    Booklet, Cover, CoverDesign, Document, Extra, Language, MazeSet, Paper, Series, Wording,
    Worksheet,
};

/// A picture of a starting point needs only its first few mazes.
const MAZES_IN_A_PICTURE: usize = 4;
const PICTURES_SEED: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum StartingPoint {
    #[strum(message = "Worksheet")]
    Worksheet,
    #[strum(message = "Birthday sheet")]
    Birthday,
    #[strum(message = "Children's book")]
    Children,
    #[strum(message = "Adults' book")]
    Adults,
}

impl StartingPoint {
    /// The worksheet to start from. It keeps the current seed and language, the user's own words, and
    /// the paper, unless that is a book's and these are loose sheets.
    pub fn worksheet(self, current: &Worksheet) -> Worksheet {
        let is_loose = matches!(self, Self::Worksheet | Self::Birthday);
        let paper =
            if is_loose && current.paper.is_for_books() { Paper::default() } else { current.paper };
        let mut usual = Worksheet::on(paper, current.series.seed.clone());
        usual.language = current.language;
        usual.series.stages = Stages::default().with_ends(Ends::Opposite);
        let mut worksheet = match self {
            Self::Worksheet => {
                Worksheet { mixes_marks: true, per_page: 1, answers_per_page: 6, ..usual }
            }
            Self::Birthday => birthday(usual, &current.series),
            Self::Children => childrens_book(self.book(usual)),
            Self::Adults => adults_book(self.book(usual)),
        };
        for &wording in Wording::ALL {
            let words = &current.words[wording];
            if !words.is_empty() && !current.language.offers(words) {
                worksheet.words[wording].clone_from(words);
            }
        }
        worksheet
    }

    /// Its first page or its front cover, as SVG.
    pub fn picture(self, language: Language) -> String {
        let worksheet = self
            .worksheet(&Worksheet { language, ..Worksheet::on(Paper::A4, PICTURES_SEED.into()) });
        let count = worksheet.series.count.min(MAZES_IN_A_PICTURE);
        let mazes = Series { count, last_level: None, ..worksheet.series.clone() }.mazes();
        let is_book = worksheet.is_book();
        let set = MazeSet::new(worksheet, mazes.into());
        if !is_book {
            return Booklet::of(set).sheet(1).svg();
        }
        let cover = Cover::of(set).expect("the usual printer has a formula for its spine");
        cover.sheet(1).svg_within(cover.front)
    }

    fn book(self, mut usual: Worksheet) -> Worksheet {
        for wording in [Wording::Title, Wording::Subtitle, Wording::Blurb] {
            let key = format!("{}.{}", wording.name(), self.name());
            usual.words[wording] = usual.language.phrase(&key).to_owned();
        }
        Worksheet {
            per_page: 1,
            answers_per_page: 4,
            has_title_page: true,
            has_name_line: false,
            is_plain: true,
            ..usual
        }
    }
}

impl Choice for StartingPoint {
    const NOUN: &'static str = "start";
}

/// One maze for a birthday. It is a star, unless the current series has a name or a picture as its
/// outline.
fn birthday(mut usual: Worksheet, current: &Series) -> Worksheet {
    usual.series.stages.outline = Some(BuiltInOutline::Star.into());
    usual.words[Wording::Title] = usual.language.phrase("title.birthday").to_owned();
    let series = if current.mask_size().is_some() { current.clone() } else { usual.series };
    Worksheet {
        series: Series { count: 1, last_level: None, ..series },
        look: usual.look.with_marks(Marks::Hedgehog),
        per_page: 1,
        answers_per_page: 1,
        has_name_line: false,
        has_answers: false,
        ..usual
    }
}

/// It rises as far as its paper leaves the paths wide enough for a child's pencil.
fn childrens_book(book: Worksheet) -> Worksheet {
    let last_level = Some(if book.paper.is_for_books() { Level::Easy } else { Level::Medium });
    Worksheet {
        series: Series {
            count: 48,
            level: Level::First,
            last_level,
            mixes_outlines: true,
            ..book.series
        },
        mixes_marks: true,
        extras: [Extra::BelongsTo, Extra::HowToPlay, Extra::Certificate].into(),
        ..book
    }
}

fn adults_book(book: Worksheet) -> Worksheet {
    Worksheet {
        series: Series {
            count: 80,
            level: Level::Medium,
            last_level: Some(Level::Expert),
            mixes_shapes: true,
            ..book.series
        },
        cover: CoverDesign::Midnight,
        ..book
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

    #[test]
    fn each_keeps_its_paper_and_has_a_link_and_needs_no_warning() {
        for &start in StartingPoint::ALL {
            for paper in [Paper::A4, Paper::Letter, Paper::EightByTen] {
                let worksheet = start.worksheet(&Worksheet::on(paper, 7.into()));
                let is_loose_on_book_paper = paper.is_for_books() && !worksheet.is_book();
                assert_eq!(worksheet.paper, if is_loose_on_book_paper { Paper::A4 } else { paper });
                assert_eq!(link::read_own(&worksheet.address()), Ok(worksheet.clone()));
                let booklet = Booklet::of(MazeSet::grow(worksheet, &mut drop).unwrap());
                assert_eq!(
                    [booklet.notes(), booklet.warnings()].concat(),
                    [""; 0],
                    "{start:?} {paper:?}"
                );
            }
        }
    }

    #[test]
    fn the_users_own_words_outlast_a_change_of_starting_point() {
        let mut book = StartingPoint::Children.worksheet(&Worksheet::on(Paper::A4, 7.into()));
        book.words[Wording::Title] = "Mia's mazes".into();
        let words = StartingPoint::Adults.worksheet(&book).words;
        assert_eq!(
            [&words[Wording::Title], &words[Wording::Subtitle]],
            ["Mia's mazes", "Quiet puzzles for a clear mind"]
        );
    }

    #[test]
    fn each_has_a_picture_and_a_link_in_every_language() {
        for &language in Language::ALL {
            for &start in StartingPoint::ALL {
                let worksheet =
                    start.worksheet(&Worksheet { language, ..Worksheet::on(Paper::A4, 7.into()) });
                assert_eq!(link::read_own(&worksheet.address()), Ok(worksheet));
                assert!(start.picture(language).contains("class=\"walls\""));
            }
        }
    }
}
