use proptest::prelude::*;
use proptest::sample::select;

use super::sheet::{Document, INCH, SMALLEST_TEXT, Sheet, THINNEST_LINE};
use super::{Booklet, Paper, Series, Worksheet};
use crate::choice::Choice;
use crate::draw::{Frame, Layer, point};
use crate::maze::{Level, Marks, Shape, Stages, Style};
use crate::testing::seeded;

fn book(count: usize, last_level: Level) -> Worksheet {
    let usual = Worksheet::on(Paper::SixByNine, 42.into());
    Worksheet { series: Series { count, last_level: Some(last_level), ..usual.series }, ..usual }
}

fn with_codes(worksheet: Worksheet) -> Booklet {
    let booklet = Booklet::grow(worksheet).unwrap();
    booklet.with_codes(|maze| format!("https://example.org/maze/{}", maze.spec().seed))
}

fn sheets(booklet: &Booklet) -> Vec<Sheet> {
    (1..=booklet.page_count()).map(|page| booklet.sheet(page)).collect()
}

fn words(sheet: &Sheet) -> Vec<&str> {
    sheet.texts.iter().map(|text| text.words.as_str()).collect()
}

fn layers<'a>(sheets: &'a [Sheet], name: &'a str) -> impl Iterator<Item = &'a Layer> {
    let artworks = sheets.iter().flat_map(|sheet| &sheet.artworks);
    artworks.flat_map(|artwork| &artwork.layers).filter(move |layer| layer.name == name)
}

/// Where each line and each drawing is.
fn places(sheet: &Sheet) -> Vec<Frame> {
    let lines = sheet.texts.iter().map(|text| Frame {
        corner: text.start() - point(0, text.font.size),
        extent: point(text.width(), text.font.line_height()),
    });
    // Rounding may take a hundredth of a point or two.
    lines.chain(sheet.artworks.iter().map(|it| it.place)).map(|it| it.grown(-3)).collect()
}

fn overlap(a: Frame, b: Frame) -> bool {
    let both = Frame::around([a.corner, a.far_corner(), b.corner, b.far_corner()]);
    both.extent.is_within(a.extent + b.extent)
}

prop_compose! {
    fn any_worksheet()(
        seed in "[0-9]{1,6}|w{32}",
        (count, level) in (1..12_usize, select(&Level::ALL[..3])),
        (paper, marks) in (select(Paper::ALL), select(Marks::ALL)),
        per_page in select(Worksheet::PER_PAGE.to_vec()),
        answers_per_page in select(Worksheet::ANSWERS_PER_PAGE.to_vec()),
        [title, author] in [".{0}|W{60}|[A-Za-zΩЖ迷 ]{1,60}"; 2],
        instruction in ".{0}|W{120}|[a-z ]{1,120}",
        [has_title_page, has_name_line, is_plain, mixes_shapes, mixes_outlines] in any::<[bool; 5]>(),
    ) -> Worksheet {
        let usual = Worksheet::on(paper, seed.parse().unwrap());
        Worksheet {
            series: Series { count, level, mixes_shapes, mixes_outlines, ..usual.series },
            look: Style::default().with_marks(marks),
            per_page, answers_per_page, title, author, instruction, has_title_page, has_name_line, is_plain,
            ..usual
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn everything_is_within_the_margins_and_clear_of_the_rest(worksheet in any_worksheet()) {
        let booklet = with_codes(worksheet.clone());
        for (page, sheet) in (1..).zip(sheets(&booklet)) {
            let room = worksheet.paper.room(sheet.size, page, booklet.page_count());
            let places = places(&sheet);
            for (index, &place) in places.iter().enumerate() {
                prop_assert!(room.holds(place.corner) && room.holds(place.far_corner()), "{page}: {index}");
                prop_assert!(!places[..index].iter().any(|&other| overlap(place, other)), "{page}: {index}");
            }
        }
    }

    #[test]
    fn no_text_or_line_is_too_fine_and_no_letter_is_lost(worksheet in any_worksheet()) {
        let booklet = with_codes(worksheet.clone());
        let sheets = sheets(&booklet);
        prop_assert!(sheets.iter().flat_map(|it| &it.texts).all(|it| it.font.size >= SMALLEST_TEXT));
        let is_fine = sheets.iter().flat_map(|it| &it.artworks).any(|artwork| {
            let mut widths = artwork.layers.iter().map(|it| f64::from(it.paint.stroke_width) * artwork.scale());
            widths.any(|width| width > 0.0 && width < f64::from(THINNEST_LINE))
        });
        prop_assert!(!is_fine || !booklet.warnings().is_empty());
        let unspaced = |text: &str| text.replace(' ', "");
        prop_assert!(unspaced(&words(&sheets[0]).concat()).contains(&unspaced(&worksheet.title)));
    }
}

#[test]
fn the_inner_margin_grows_with_the_book_and_is_at_the_binding() {
    for &paper in Paper::ALL {
        for (page_count, least) in [(150, 3 * INCH / 8), (300, INCH / 2), (601, 3 * INCH / 4)] {
            let size = paper.size(false);
            let [odd, even] = [1, 2].map(|page| paper.room(size, page, page_count));
            assert!(odd.corner.x >= least && odd.corner.x > even.corner.x);
            assert_eq!(size.x - even.far_corner().x, odd.corner.x);
            assert!(even.corner.x.min(even.corner.y) >= INCH / 4);
        }
    }
}

#[test]
fn answers_follow_the_puzzles_and_name_their_pages() {
    let book = book(5, Level::Medium);
    let worksheet = Worksheet { has_title_page: true, per_page: 2, is_plain: true, ..book };
    assert_eq!(
        worksheet.summary(),
        "5 mazes on 3 pages, and 2 pages of answers: 6 pages with the title page."
    );
    let sheets = sheets(&with_codes(worksheet));
    let said: Vec<_> = sheets.iter().map(|sheet| words(sheet).join("|")).collect();
    assert_eq!(
        said,
        [
            "Mazes|5 mazes · Easy to Medium",
            "2|Maze 1|Easy|Maze 2|Easy",
            "3|Maze 3|Medium|Maze 4|Medium",
            "4|Maze 5|Medium",
            "5|Answers|Maze 1|Page 2|Maze 2|Page 2|Maze 3|Page 3|Maze 4|Page 3",
            "6|Answers|Maze 5|Page 4",
        ]
    );
    let walls = |sheets| layers(sheets, "walls").map(|it| &it.path).collect::<Vec<_>>();
    assert_eq!(walls(&sheets[1..4]), walls(&sheets[4..]));
    assert_eq!([&sheets[..4], &sheets[4..]].map(|it| layers(it, "solution").count()), [0, 5]);
    assert_eq!(layers(&sheets, "code").count(), 0);
}

#[test]
fn a_link_too_long_to_scan_takes_the_codes_off_with_a_note() {
    let booklet = || Booklet::grow(Worksheet::on(Paper::A4, 7.into())).unwrap();
    let [short, long] = [321, 322].map(|length| booklet().with_codes(|_| "x".repeat(length)));
    assert_eq!([&short, &long].map(|it| layers(&sheets(it), "code").count()), [6, 0]);
    assert!(short.notes().is_empty() && long.notes()[0].contains("too long to scan"));
}

#[test]
fn difficulty_rises_steadily_and_each_level_has_its_share() {
    let shapes =
        Shape::ALL.iter().map(|&shape| Series { shape, ..book(100, Level::Expert).series });
    let mixture = Series { mixes_shapes: true, ..book(100, Level::Expert).series };
    for series in shapes.chain([mixture]) {
        let mazes = series.mazes();
        let scores: Vec<_> = mazes.iter().map(|rated| rated.difficulty.score()).collect();
        let is_steady = |pair: &[usize]| (pair[0]..=pair[0] * 6 / 5).contains(&pair[1]);
        assert!(scores.windows(2).all(is_steady), "{}: {scores:?}", series.shape);
        for level in &Level::ALL[1..] {
            let share = mazes.iter().filter(|rated| rated.level() == *level).count();
            assert!((24..=26).contains(&share), "{}: {share} {level:?}", series.shape);
        }
    }
}

#[test]
fn a_mixture_takes_turns() {
    let series = Series { mixes_shapes: true, mixes_outlines: true, ..Series::new(7.into(), 48) };
    let kind = |plan: &crate::maze::MazePlan| {
        (plan.spec().size.shape().name(), format!("{:?}", plan.stages().outline))
    };
    let kinds: std::collections::BTreeSet<_> =
        series.mazes().iter().map(|rated| kind(rated.maze.plan())).collect();
    assert_eq!(kinds.len(), 48);
}

#[test]
fn three_hundred_first_mazes_all_differ_and_all_suit() {
    let mazes = Series { level: Level::First, ..Series::new(7.into(), 300) }.mazes();
    assert!(mazes.iter().all(|rated| Level::First.suits(&rated.maze)));
    let passages = mazes.iter().map(|rated| rated.maze.passages());
    assert_eq!(passages.collect::<std::collections::BTreeSet<_>>().len(), 300);
}

#[test]
fn fine_mazes_need_a_page_each() {
    for &shape in Shape::ALL {
        for paper in [Paper::A4, Paper::Letter] {
            let warnings = |level, per_page| {
                let usual = Worksheet::on(paper, 7.into());
                let series = Series { level, shape, count: 1, ..usual.series };
                with_codes(Worksheet { series, per_page, ..usual }).warnings().concat()
            };
            assert_eq!(warnings(Level::Easy, 6) + &warnings(Level::Expert, 1), "", "{shape}");
            assert!(warnings(Level::Expert, 2).ends_with("Put fewer on each page."), "{shape}");
        }
    }
}

#[test]
fn a_level_that_loops_put_out_of_reach_is_owned_up_to() {
    let mut worksheet = book(6, Level::Expert);
    worksheet.series.stages = Stages::default().with_loops(100.try_into().unwrap());
    worksheet.has_title_page = true;
    let booklet = Booklet::grow(worksheet).unwrap();
    assert!(!words(&booklet.sheet(1)).concat().contains("Expert"));
    let notes = booklet.notes();
    assert!(notes[0].starts_with("With these options, the mazes rate as "), "{notes:?}");
}

#[test]
fn a_title_stays_text_in_the_preview() {
    let worksheet = Worksheet { title: "<b>&".into(), ..Worksheet::on(Paper::A4, 7.into()) };
    assert!(Booklet::grow(worksheet).unwrap().sheet(1).svg().contains(">&lt;b&gt;&amp;</text>"));
}

#[test]
fn pasted_words_lose_their_stray_marks_and_keep_their_joiners() {
    let pasted = "\u{feff}\u{202a} Ma\u{ad}zes\u{200b}\u{202c}";
    assert_eq!(Worksheet::read_title(pasted).unwrap(), "Mazes");
    assert_eq!(Worksheet::read_title("👩\u{200d}🚀").unwrap().chars().count(), 3);
}
