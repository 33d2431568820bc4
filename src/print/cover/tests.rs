use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::choice::Choice;
use crate::print::tests::any_worksheet;
use crate::print::{Paper, Printer, Series, Worksheet};
use crate::testing::seeded;

fn cover_of(worksheet: Worksheet) -> Cover {
    Cover::of(MazeSet::grow(worksheet, &mut drop).unwrap()).unwrap()
}

/// A book of so many pages, with a title page and no answers.
fn book(pages: usize) -> Worksheet {
    let usual = Worksheet::on(Paper::SixByNine, 7.into());
    Worksheet {
        series: Series::new(7.into(), pages - 2),
        has_title_page: true,
        has_answers: false,
        ..usual
    }
}

fn place_of(text: &Text) -> Frame {
    let size = text.font.size;
    if text.is_turned {
        Frame { corner: text.start() - point(size / 4, 0), extent: point(size, text.width()) }
    } else {
        Frame { corner: text.start() - point(0, size * 3 / 4), extent: point(text.width(), size) }
    }
}

#[test]
fn it_is_two_pages_and_a_spine_with_an_eighth_of_an_inch_all_round() {
    // A hundred pages of KDP's white paper are 0.2252 inches, or 16.21 points.
    assert_eq!(cover_of(book(100)).size(), point(12 * INCH + 1621 + INCH / 4, 9 * INCH + INCH / 4));
    let odd = Worksheet { paper: Paper::A4, has_title_page: false, ..book(101) };
    assert_eq!(odd.spine_width(), book(100).spine_width());
}

#[test]
fn a_thin_spine_is_bare() {
    let spine_words =
        |worksheet| cover_of(worksheet).sheet(1).texts.iter().filter(|it| it.is_turned).count();
    assert_eq!([78, 100].map(|pages| spine_words(book(pages))), [0, 1]);
    assert_eq!(spine_words(Worksheet { spine: "1".parse().ok(), ..book(78) }), 0);
}

#[test]
fn a_blurb_keeps_its_lines() {
    let mut book = book(4);
    book.words[Wording::Blurb] = "Inside:\r\n\r\n- cats\n- boats".into();
    let words = Vec::from_iter(cover_of(book).sheet(1).texts.into_iter().map(|text| text.words));
    assert!(words.join("|").contains("|Inside:|- cats|- boats|"), "{words:?}");
}

#[test]
fn a_spine_that_no_longer_suits_the_pages_is_warned_of() {
    let warning =
        |spine: &str| Worksheet { spine: spine.parse().ok(), ..book(100) }.spine_warning();
    assert_eq!([warning(""), warning("0.23")], [None, None]);
    assert!(warning("0.4").unwrap().contains("0.4 in, but the printer's formula gives 0.2252 in"));
}

#[test]
fn a_printer_with_no_formula_needs_to_be_told_the_spine() {
    let book = Worksheet { printer: Printer::IngramSpark, ..book(20) };
    assert!(book.check_cover().unwrap_err().message.contains("template"));
    assert_eq!(cover_of(Worksheet { spine: "0.5".parse().ok(), ..book }).spine.extent.x, INCH / 2);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_word_is_clear_of_the_trim_the_folds_the_barcode_and_the_others(
        worksheet in any_worksheet(),
        design in select(CoverDesign::ALL),
        spine in select(&["0.2", "0.3", "1.5"]),
    ) {
        let mut cover = cover_of(Worksheet { cover: design, spine: spine.parse().ok(), ..worksheet.clone() });
        // A spine has words only in a long book.
        cover.set.worksheet.series.count = 300;
        cover.set.worksheet.per_page = 1;
        let sheet = cover.sheet(1);
        let safe = [cover.back.grown(-INCH / 4), cover.front.grown(-INCH / 4), cover.spine.grown(2 - FOLD_PLAY)];
        let places = Vec::from_iter(sheet.texts.iter().map(place_of));
        for (index, (place, text)) in places.iter().zip(&sheet.texts).enumerate() {
            prop_assert!(safe.iter().any(|it| it.holds(place.corner) && it.holds(place.far_corner())), "{text:?}");
            prop_assert!(!places[..index].iter().chain([&cover.barcode()]).any(|it| it.overlaps(*place)), "{text:?}");
        }
        let over_barcode = sheet.artworks.iter().rfind(|it| it.place.overlaps(cover.barcode())).unwrap();
        prop_assert_eq!((over_barcode.place, over_barcode.layers[0].paint.colour), (cover.barcode(), Colour::WHITE));
        prop_assert!(sheet.artworks.iter().all(|it| it.place.extent.x > 0 && it.place.extent.y > 0));

        let printed = String::from_iter(sheet.texts.iter().map(|text| text.words.replace(' ', "")));
        for wording in [Wording::Title, Wording::Subtitle, Wording::Author, Wording::Blurb] {
            prop_assert!(printed.contains(&worksheet.words[wording].replace([' ', '\n'], "")), "{wording:?}");
        }
    }
}
