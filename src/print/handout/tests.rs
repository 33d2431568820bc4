use std::rc::Rc;

use super::*;
use crate::choice::Choice;
use crate::draw::{Frame, point};
use crate::graph::read::{Options, read};
use crate::lesson::{ExerciseSpec, Figure, Lesson, LessonSpec, Method, Subject, task};
use crate::print::Paper;
use crate::print::font::POINT;
use crate::print::sheet::{Document, Sheet};

fn lesson(text: &str, method: Method) -> Lesson {
    let graph = read(text, Options::default()).unwrap().graph;
    Lesson::new(LessonSpec { method, ..Subject::Own(Rc::new(graph)).into() }).0
}

fn words(sheet: &Sheet) -> String {
    sheet.texts.iter().map(|text| text.words.as_str()).collect::<Vec<_>>().join(" ")
}

fn assert_legible(sheet: &Sheet) {
    let page = Frame { corner: point(0, 0), extent: sheet.size }.grown(-20 * POINT);
    for text in &sheet.texts {
        assert!(
            page.holds(text.start()) && page.holds(text.start() + point(text.width(), 0)),
            "{text:?}"
        );
        assert!(text.font.size >= 7 * POINT, "{text:?}");
    }
}

#[test]
fn twelve_towns_with_long_names_print_as_a_table_whatever_the_method() {
    let towns = include_str!("../../../tests/cases/twelve-towns.csv");
    for &method in Method::ALL {
        let handout = Handout::of(&lesson(towns, method), Paper::Letter);
        let exercise = handout.sheet(1);
        for page in 1..=handout.page_count() {
            assert_legible(&handout.sheet(page));
        }
        assert!(words(&exercise).contains("Newcastle upon Tyne"), "{method:?}");
        assert!(words(&exercise).contains("Total weight") && !words(&exercise).contains('('));
        assert!(words(&handout.sheet(2)).starts_with("Answer key"));
    }
}

#[test]
fn a_forest_is_called_one() {
    for &method in Method::ALL {
        let handout = Handout::of(&lesson("A B 1\nC D 2", method), Paper::A4);
        for page in [1, 2] {
            assert!(words(&handout.sheet(page)).contains("minimum spanning forest"));
        }
    }
}

#[test]
fn kruskals_key_has_its_rejections_and_its_exercise_does_not() {
    let handout = Handout::of(&lesson("AB=1, BC=2, AC=3, CD=4", Method::Kruskal), Paper::A4);
    assert!(words(&handout.sheet(2)).contains("A–C 3 Reject C–D 4 Accept 7"));
    assert!(!words(&handout.sheet(1)).contains("Reject"));
}

#[test]
fn every_student_gets_one_whole_sheet_and_a_line_of_the_key() {
    for (&method, paper) in Method::ALL.iter().zip([Paper::A4, Paper::Letter, Paper::Letter]) {
        let assignment = |seed: u32| {
            let vertices = (5 + seed % 8).to_string().parse().unwrap();
            let subject = Subject::Exercise(ExerciseSpec { seed: seed.into(), vertices });
            let name = format!("Maximiliana Featherstonehaugh {seed}");
            Assignment {
                name,
                is_name_left_blank: false,
                spec: LessonSpec { method, ..subject.into() },
                link: "x".into(),
            }
        };
        let pack = ClassPack {
            title: "Class 7".into(),
            paper,
            assignments: (0..26).map(assignment).collect(),
        };
        assert_eq!(pack.page_count(), 28);
        for (page, Assignment { name, .. }) in (1..).zip(&pack.assignments) {
            let said = words(&pack.sheet(page));
            assert!(said.starts_with(name) && said.contains("Total weight"), "{said}");
        }
        for page in 1..=28 {
            assert_legible(&pack.sheet(page));
        }
        let last = Lesson::new(pack.assignments[25].spec.clone()).0;
        assert!(words(&pack.sheet(28)).contains(&task::short_answer(&last)));
    }
}

#[test]
fn a_figures_file_keeps_names_as_text() {
    let lesson = lesson("\"<b>&\",B,1", Method::Prim);
    let svg = figure_sheet(&Figure::of(&lesson, &lesson.run).unwrap()).svg_file("<i>");
    assert!(svg.contains(">&lt;b&gt;&amp;</text>") && svg.contains("<title>&lt;i&gt;</title>"));
}
