use std::collections::BTreeSet;
use std::io::{Cursor, Read};

use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::sheet::{Document, INCH, SMALLEST_TEXT, Sheet, THINNEST_LINE};
use super::{Archive, Booklet, Extra, Language, MazeSet, Paper, Series, Wording, Words, Worksheet};
use crate::choice::Choice;
use crate::draw::{Colour, Frame, Layer, point};
use crate::maze::{Level, Marks, Shape, Stages, Style};
use crate::testing::seeded;

fn book(count: usize, last_level: Level) -> Worksheet {
    let usual = Worksheet::on(Paper::SixByNine, 42.into());
    Worksheet { series: Series { count, last_level: Some(last_level), ..usual.series }, ..usual }
}

fn grown(worksheet: Worksheet) -> MazeSet {
    MazeSet::grow(worksheet, &mut drop).unwrap()
}

fn with_codes(worksheet: Worksheet) -> Booklet {
    Booklet::of(grown(worksheet))
        .with_codes(|maze, _| format!("https://example.org/maze/{}", maze.spec().seed))
}

fn said(worksheet: Worksheet) -> Vec<String> {
    sheets(&with_codes(worksheet)).iter().map(|sheet| words(sheet).join("|")).collect()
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

/// Where each line and each drawing is, and whether it is an ornament, which may hold others.
fn places(sheet: &Sheet) -> Vec<(Frame, bool)> {
    // A letter rises less than its size above the baseline, and hangs less than a quarter below.
    let lines = sheet.texts.iter().map(|text| {
        let corner = text.start() - point(0, text.font.size * 4 / 5);
        (Frame { corner, extent: point(text.width(), text.font.size) }, false)
    });
    let drawings = sheet.artworks.iter().map(|it| (it.place, it.layers[0].name == "ornament"));
    // Rounding may take a hundredth of a point or two.
    lines.chain(drawings).map(|(place, is_ornament)| (place.grown(-3), is_ornament)).collect()
}

prop_compose! {
    pub(super) fn any_worksheet()(
        seed in "[0-9]{1,6}|w{32}",
        (count, level) in (1..12_usize, select(&Level::ALL[..4])),
        (paper, marks, language) in (select(Paper::ALL), select(Marks::ALL), select(Language::ALL)),
        per_page in select(Worksheet::PER_PAGE.to_vec()),
        answers_per_page in select(Worksheet::ANSWERS_PER_PAGE.to_vec()),
        [title, subtitle, author] in [".{0}|W{60}|[A-Za-zΩЖ迷 ]{1,60}"; 3],
        instruction in ".{0}|W{120}|[a-z ]{1,120}",
        [copyright, blurb] in [".{0}|W{300}|[a-z \n]{1,300}"; 2],
        extras in subsequence(Extra::ALL, 0..=4),
        [has_title_page, has_name_line, is_plain, mixes_shapes, mixes_outlines, has_pairs] in any::<[bool; 6]>(),
    ) -> Worksheet {
        let usual = Worksheet::on(paper, seed.parse().unwrap());
        let mut words = Words::default();
        for (&wording, text) in Wording::ALL.iter().zip([title, subtitle, author, instruction, copyright, blurb.repeat(2)]) {
            words[wording] = wording.read(&text).unwrap();
        }
        Worksheet {
            series: Series { count, level, mixes_shapes, mixes_outlines, ..usual.series },
            look: Style::default().with_marks(if has_pairs { marks } else { Marks::Plain }),
            extras: extras.into_iter().collect(),
            language, per_page, answers_per_page, words, has_title_page, has_name_line, is_plain,
            ..usual
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn everything_is_within_the_margins_and_clear_of_the_rest(worksheet in any_worksheet()) {
        let booklet = with_codes(worksheet);
        for (page, sheet) in (1..).zip(sheets(&booklet)) {
            let room = booklet.room(page);
            let places = places(&sheet);
            for (index, &(place, is_ornament)) in places.iter().enumerate() {
                prop_assert!(room.holds(place.corner) && room.holds(place.far_corner()), "{page}: {index}");
                let collides = |&(other, holds_others): &(Frame, bool)| !holds_others && place.overlaps(other);
                prop_assert!(is_ornament || !places[..index].iter().any(collides), "{page}: {index}");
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
        let is_whole = |line: &str| !line.contains(['…', '{']);
        let unspaced = |text: &str| text.replace(' ', "");
        prop_assert!(unspaced(&words(&sheets[0]).concat()).contains(&unspaced(&worksheet.words[Wording::Title])) || !worksheet.has_title_page && !worksheet.extras.is_empty());
        prop_assert!(sheets.iter().flat_map(words).all(is_whole));
    }

    #[test]
    fn a_book_is_in_black_ink_with_its_first_maze_on_the_right_and_whole_leaves(worksheet in any_worksheet()) {
        let booklet = with_codes(Worksheet { has_title_page: true, ..worksheet.clone() });
        let sheets = sheets(&booklet);
        let first_maze = worksheet.language.numbered("maze", 1);
        let before = sheets.iter().position(|sheet| words(sheet).contains(&first_maze.as_str())).unwrap();
        prop_assert!(before.is_multiple_of(2) && sheets.len().is_multiple_of(2));
        let mut layers = sheets.iter().flat_map(|it| &it.artworks).flat_map(|it| &it.layers);
        prop_assert!(layers.all(|layer| layer.paint.colour.is_grey()));
    }
}

#[test]
fn the_inner_margin_grows_with_the_book_and_is_at_the_binding() {
    for &paper in Paper::ALL {
        for (page_count, least) in [(150, 5 * INCH / 8), (151, INCH), (828, 5 * INCH / 4)] {
            let size = paper.size(false);
            let [odd, even] = [1, 2].map(|page| Paper::bound_room(size, page, page_count));
            assert!(odd.corner.x >= least && odd.corner.x > even.corner.x);
            assert_eq!(size.x - even.far_corner().x, odd.corner.x);
            assert!(even.corner.x.min(even.corner.y) >= INCH / 2);
        }
    }
}

#[test]
fn answers_follow_the_puzzles_and_name_their_pages() {
    let book = book(5, Level::Medium);
    let worksheet = Worksheet { has_title_page: true, per_page: 2, is_plain: true, ..book };
    assert_eq!(worksheet.summary(), "5 mazes with answers, on 8 pages.");
    assert_eq!(
        said(worksheet.clone()),
        [
            "Mazes|5 mazes · Easy to Medium",
            "© Mazes. All rights reserved.",
            "3|Maze 1|Easy|Maze 2|Easy",
            "4|Maze 3|Medium|Maze 4|Medium",
            "5|Maze 5|Medium",
            "6|Answers|Maze 1|Page 3|Maze 2|Page 3|Maze 3|Page 4|Maze 4|Page 4",
            "7|Answers|Maze 5|Page 5",
            "",
        ]
    );
    let sheets = sheets(&with_codes(worksheet));
    let walls = |sheets| layers(sheets, "walls").map(|it| &it.path).collect::<Vec<_>>();
    assert_eq!(walls(&sheets[2..5]), walls(&sheets[5..]));
    assert_eq!([&sheets[..5], &sheets[5..]].map(|it| layers(it, "solution").count()), [0, 5]);
    assert_eq!(layers(&sheets, "code").count(), 0);
}

#[test]
fn a_link_too_long_to_scan_takes_the_codes_off_with_a_note() {
    let booklet = || Booklet::of(grown(Worksheet::on(Paper::A4, 7.into())));
    let [short, long] = [321, 322].map(|length| booklet().with_codes(|_, _| "x".repeat(length)));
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
    let kinds: BTreeSet<_> = series.mazes().iter().map(|rated| kind(rated.maze.plan())).collect();
    assert_eq!(kinds.len(), 48);
}

#[test]
fn three_hundred_first_mazes_all_differ_and_all_suit() {
    let mazes = Series { level: Level::First, ..Series::new(7.into(), 300) }.mazes();
    assert!(mazes.iter().all(|rated| Level::First.suits(&rated.maze)));
    let passages = mazes.iter().map(|rated| rated.maze.passages());
    assert_eq!(passages.collect::<BTreeSet<_>>().len(), 300);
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
    let booklet = Booklet::of(grown(worksheet));
    assert!(!words(&booklet.sheet(1)).concat().contains("Expert"));
    let notes = booklet.notes();
    assert!(notes[0].starts_with("With these options, the mazes rate as "), "{notes:?}");
}

#[test]
fn a_title_stays_text_in_the_preview() {
    let mut worksheet = Worksheet::on(Paper::A4, 7.into());
    worksheet.words[Wording::Title] = "<b>&".into();
    assert!(Booklet::of(grown(worksheet)).sheet(1).svg().contains(">&lt;b&gt;&amp;</text>"));
}

#[test]
fn pasted_words_lose_their_stray_marks_and_keep_their_joiners() {
    let pasted = "\u{feff}\u{202a} Ma\u{ad}zes\u{200b}\u{202c}";
    assert_eq!(Wording::Title.read(pasted).unwrap(), "Mazes");
    assert_eq!(Wording::Title.read("👩\u{200d}🚀").unwrap().chars().count(), 3);
}

#[test]
fn a_whole_book_is_in_its_language_and_its_extras_keep_to_their_sides() {
    let mut worksheet = Worksheet {
        language: Language::Spanish,
        has_title_page: true,
        is_plain: true,
        ..book(2, Level::Easy)
    };
    worksheet.extras.extend(Extra::ALL);
    let pages = said(worksheet);
    let blanks = Vec::from_iter(
        (1..).zip(&pages).filter(|(_, page)| page.is_empty()).map(|(number, _)| number),
    );
    assert_eq!((pages.len(), blanks), (12, vec![6, 8, 10, 12]));
    assert_eq!(pages[4], "5|Laberinto 1|Fácil");
    assert!(pages[8].contains("Laberinto 2|Página 7") && pages[10].contains("2 laberintos"));
    for english in ["Maze", "maze", "Easy", "Answers", "Page", "book", "the "] {
        assert!(!pages.concat().contains(english), "{english}");
    }
}

#[test]
fn each_maze_has_a_pair_that_suits_it_and_a_caption_to_match() {
    let captions = |series| {
        let set =
            grown(Worksheet { series, mixes_marks: true, ..Worksheet::on(Paper::A4, 7.into()) });
        Vec::from_iter((0..set.mazes.len()).map(|index| set.caption(index).unwrap()))
    };
    let different = |captions: &[&str]| BTreeSet::from_iter(captions).len();
    assert_eq!(different(&captions(Series::new(7.into(), 22))), 22);

    let outlined = captions(Series { mixes_outlines: true, ..Series::new(7.into(), 48) });
    assert_eq!(different(&outlined[..16]), 16);
    assert_eq!(
        [outlined[3], outlined[8]],
        ["Help the fish swim to the coral", "Drive the car to the garage"]
    );
    assert!(outlined.windows(2).all(|pages| pages[0] != pages[1]));

    let stages = Stages::default().with_reveal(true);
    let hidden = captions(Series { mixes_outlines: true, stages, ..Series::new(7.into(), 4) });
    assert_eq!(hidden, captions(Series::new(7.into(), 4)));
}

#[test]
fn only_harder_sheets_without_characters_show_seeds() {
    let shows_seeds = |level, marks| {
        let usual = Worksheet::on(Paper::A4, "tulip".parse().unwrap());
        let look = usual.look.with_marks(marks);
        let page =
            said(Worksheet { series: Series { level, count: 1, ..usual.series }, look, ..usual })
                .remove(0);
        [page.contains("Seed "), page.contains("tulip")]
    };
    assert_eq!(shows_seeds(Level::Hard, Marks::Plain), [true; 2]);
    assert_eq!(shows_seeds(Level::Hard, Marks::Bee), [false; 2]);
    assert_eq!(shows_seeds(Level::Easy, Marks::Plain), [false; 2]);
}

#[test]
fn an_expert_route_stands_out_at_four_to_a_small_page() {
    for &shape in Shape::ALL {
        let usual = Worksheet::on(Paper::SixByNine, 7.into());
        let series = Series { level: Level::Expert, shape, count: 4, ..usual.series };
        let answers = Booklet::of(grown(Worksheet { series, ..usual })).sheet(5);
        for artwork in &answers.artworks {
            let paint =
                |name| artwork.layers.iter().find(|layer| layer.name == name).unwrap().paint;
            let (route, walls) = (paint("solution"), paint("walls"));
            assert!(route.colour == Colour::BLACK && walls.colour != Colour::BLACK);
            assert!(f64::from(route.stroke_width) * artwork.scale() >= 140.0, "{shape}");
            assert!(route.stroke_width + walls.stroke_width < 90, "{shape}");
        }
    }
}

#[test]
fn an_archive_has_both_kinds_of_picture_at_the_size_of_the_page() {
    let zip = Archive(&grown(book(2, Level::Easy))).zip(&mut drop);
    let mut zip = zip::ZipArchive::new(Cursor::new(zip)).unwrap();
    let names = Vec::from_iter(
        (0..zip.len()).map(|index| zip.by_index(index).unwrap().name().unwrap().to_string()),
    );
    assert_eq!(names[..4], ["maze-001.png", "maze-001.svg", "answer-001.png", "answer-001.svg"]);
    assert_eq!(names.len(), 8);
    let mut file = Vec::new();
    zip.by_name("answer-002.png").unwrap().read_to_end(&mut file).unwrap();
    let reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let picture = reader.info();
    // 300 dots an inch are 11,811 a metre, and the margins leave 4.85 inches.
    assert_eq!((picture.pixel_dims.unwrap().xppu, picture.width), (11_811, 1454));
    assert_eq!(picture.color_type, png::ColorType::Grayscale);
}
