use super::*;
use crate::app::link::TestLink;
use crate::app::testing::{device, device_holding, device_with_room_for};
use crate::graph::{Network, Step};
use crate::lesson::{Lesson, Subject};

const SITE: &str = "https://example.org/primrose";

fn open(address: &str, device: &Device) -> Class {
    Class::open(link::read_own(address).unwrap(), device.clone())
}

fn class_of(names: &str) -> Class {
    let mut class = open("/class/7", &device());
    class.edit(ClassEdit::Names(names.into()));
    class
}

/// The link that a student sends back, having picked these edges.
fn result(class: &Class, name: &str, picks: fn(&Network) -> Vec<Step>) -> String {
    let test = class.link.test_for(name);
    let picks = picks(&test.exercise.subject.graph().0).iter().map(|step| step.edge).collect();
    format!("{SITE}{}", TestLink { picks, is_handed_in: true, ..test }.address())
}

fn prim(graph: &Network) -> Vec<Step> {
    graph.minimum_forest(0).steps
}

fn returned(class: &mut Class, text: &str) -> Results {
    class.edit(ClassEdit::Returns(text.into()));
    class.results.clone().unwrap()
}

#[test]
fn names_read_the_same_however_they_are_pasted() {
    for text in [
        "Ann Lee\nBo\nZoë O'Neil",
        "\u{feff}Name\r\n Ann  Lee \r\n\r\nBo\r\nZoë\u{a0}O'Neil\r\n",
        "First name\tSurname\nAnn\tLee\nBo\t\nZoë\tO'Neil",
        "Name,Email\nAnn Lee,ann@example.org\nBo,\nZoë O'Neil,z@example.org",
        "1. Ann Lee\n2) Bo\n• Zoë O'Neil",
        "Ann Lee, Bo, Zoë O'Neil\n",
        "\"Ann Lee\" <ann@example.org>; Bo <bo@example.org>; Zoë O'Neil",
    ] {
        assert_eq!(class_of(text).link.names, ["Ann Lee", "Bo", "Zoë O'Neil"], "{text}");
    }
    assert_eq!(
        class_of("Lee, Ann\nSam\nsam\nSam").link.names,
        ["Lee, Ann", "Sam", "sam (2)", "Sam (3)"]
    );
}

#[test]
fn too_many_names_are_refused_and_the_class_stays() {
    let names = |count: usize| (1..=count).map(|it| format!("Student {it}\n")).collect::<String>();
    let mut class = class_of(&names(200));
    class.edit(ClassEdit::Names(names(201)));
    assert!(class.names_account.unwrap_err().message.contains("“Student 201” is one more"));
    assert_eq!(class.link.names.len(), 200);
}

#[test]
fn two_hundred_students_get_different_exercises_which_a_latecomer_does_not_change() {
    let mut class = class_of(&(1..=200).map(|it| format!("S{it}\n")).collect::<String>());
    class.edit(ClassEdit::Vertices("5".parse().unwrap()));
    let answer = |name: &String| Lesson::new(class.link.test_for(name).exercise).0.short_answer();
    let answers: std::collections::BTreeSet<_> = class.link.names.iter().map(answer).collect();
    assert_eq!(answers.len(), 200);
    assert_eq!(class_of("Bo").link.test_for("Bo"), class_of("Ann\nBo").link.test_for("Bo"));
}

/// Links that have been sent out depend on these.
#[test]
fn a_students_exercise_stays_the_same() {
    for row in include_str!("../../../tests/golden/students.tsv").lines().skip(1) {
        let [class, name, seed] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let test = ClassLink::on(class.parse().unwrap(), Method::Prim).test_for(name);
        assert!(
            matches!(test.exercise.subject, Subject::Practice(it) if it.seed.as_str() == seed),
            "{row}"
        );
    }
}

#[test]
fn no_name_is_in_the_part_of_a_link_that_is_sent() {
    let class = class_of("Ann~.t & Bo#\nCy");
    for address in [class.link.address(), class.link.test_for("Ann~.t & Bo#").address()] {
        assert!(!address.split('#').next().unwrap().contains("Ann"), "{address}");
    }
    assert_eq!(open(&class.link.address(), &device()).link, class.link);
}

#[test]
fn results_are_found_among_other_text_and_marked_from_their_picks() {
    let mut class = class_of("Ann\nBo\nCy\nDi\nEd");
    let dijkstra = |graph: &Network| graph.dijkstra(0).steps;
    let [ann, bo, cy, ed] = [
        ("Ann", prim as fn(&_) -> _),
        ("Bo", Network::kruskal),
        ("Cy", dijkstra),
        ("Ed", dijkstra),
    ]
    .map(|(name, picks)| result(&class, name, picks));
    let scanned = percent_encoding::utf8_percent_encode(&ed, percent_encoding::NON_ALPHANUMERIC);
    let text = format!(
        "Here's mine:{cy}. Thanks!\n<{ann}>, [again]({ann}){}\nhttps://scan.example.org/?url={scanned}&data=1",
        bo.replace('&', "&amp;")
    );
    let results = returned(&mut class, &text);
    let lines = results
        .lines
        .iter()
        .map(|line| (line.name.as_str(), line.grade.score == 6, line.mistakes()));
    let [kruskal, dijkstra] = ["Kruskal's rule", "Dijkstra's rule"].map(|label| vec![label]);
    assert_eq!(
        lines.collect::<Vec<_>>(),
        [
            ("Ann", true, vec![]),
            ("Bo", false, kruskal),
            ("Cy", false, dijkstra.clone()),
            ("Ed", false, dijkstra)
        ]
    );
    assert_eq!((&results.missing[..], &results.strays[..]), (&["Di".to_owned()][..], &[][..]));
    assert_eq!(
        results.summary(),
        "4 of 5 handed in. The commonest mistake is “Dijkstra's rule”, by 2 students."
    );
}

#[test]
fn a_link_that_does_not_count_is_listed_with_the_reason() {
    let mut class = class_of("Ann\nBo");
    let ann = result(&class, "Ann", prim);
    for (link, why) in [
        (ann.replace("Ann", "Bo"), "Damaged"),
        (ann.replace("attempt=", "attempt=1"), "Damaged: the link of “Ann”"),
        (result(&class, "Cy", prim), "“Cy” is not among the names"),
        (result(&open("/class/8", &device()), "Ann", prim), "is of class 8"),
        (result(&open("/class/7?size=9", &device()), "Ann", prim), "another exercise"),
        (format!("{SITE}{}", class.link.test_for("Bo").address()), "has not handed it in"),
        (format!("{SITE}/game/1/2/3"), "Foreign"),
    ] {
        let Results { lines, strays, .. } = returned(&mut class, &link);
        assert!(lines.is_empty() && strays[0].1.contains(why), "{link}: {strays:?}");
    }
    for end in SITE.len()..ann.len() {
        let Results { lines, strays, .. } = returned(&mut class, &ann[..end]);
        assert_eq!((lines.len(), strays.len()), (0, 1), "{}", &ann[..end]);
    }
}

#[test]
fn a_link_that_mail_has_broken_over_lines_is_put_together() {
    let mut class = class_of("Ann\nBo");
    let [ann, bo] = ["Ann", "Bo"].map(|name| result(&class, name, prim));
    let text = format!(
        "> {}\n> {}\n> {}\nThanks\n{}\n{bo}",
        &ann[..50],
        &ann[50..100],
        &ann[100..],
        &ann[..90]
    );
    let Results { lines, strays, .. } = returned(&mut class, &text);
    assert_eq!((lines.len(), strays.len()), (2, 1));
}

#[test]
fn each_different_attempt_gets_a_line() {
    let mut class = class_of("Ann");
    let text = [prim, Network::kruskal].map(|picks| result(&class, "Ann", picks)).join(" ");
    let results = returned(&mut class, &text);
    assert_eq!(results.lines.iter().map(|line| line.attempts).collect::<Vec<_>>(), [2, 2]);
    assert!(results.summary().starts_with("1 of 1 handed in."));
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let mut class = class_of("=1+1\nLee, Ann\n@Bo");
    let link = result(&class, "=1+1", prim);
    let table = returned(&mut class, &link).csv(SITE);
    let rows = [
        &format!("'=1+1,6,6,,,Handed in,{link}"),
        "\"Lee, Ann\",,,,,Missing,",
        "'@Bo,,,,,Missing,",
    ];
    assert_eq!(table.lines().skip(1).collect::<Vec<_>>(), rows);
    assert!(class.link.links_csv(SITE).starts_with("\u{feff}Name,Link\n'=1+1,https://"));
    assert!(class.link.links_text(SITE).starts_with("'=1+1\thttps://"));
}

#[test]
fn a_class_is_there_the_next_day_and_an_old_link_loses_no_name() {
    let device = device();
    let mut class = open("/class/7?method=table", &device);
    class.edit(ClassEdit::Names("Ann".into()));
    let bookmark = class.link.address();
    class.edit(ClassEdit::Names("Ann\nBo".into()));
    class.edit(ClassEdit::Returns("text".into()));
    for again in ["/class/7", &bookmark].map(|address| open(address, &device)) {
        assert_eq!((&again.link, again.returns_text.as_str()), (&class.link, "text"));
    }
    assert_eq!(open("/class/8", &device).others[0].1, class.link.address());
    class.edit(ClassEdit::Names(String::new()));
    class.edit(ClassEdit::Returns(String::new()));
    assert_eq!(device.store.keys(), [""; 0]);
}

#[test]
fn a_class_that_cannot_be_kept_says_so() {
    let mut class = open("/class/7", &device_with_room_for(0));
    class.edit(ClassEdit::Names("Ann".into()));
    assert_eq!(class.take_notice(), Some(Notice::CannotKeepClass));
}

#[test]
fn the_sample_of_format_4_opens_whole() {
    let class =
        open("/class/year-12", &device_holding(include_str!("../../../tests/cases/saves-4.json")));
    assert_eq!((class.link.method, class.names_text.as_str()), (Method::Table, "Ann\nZoë\n"));
    assert_eq!(class.results.unwrap().summary(), "1 of 2 handed in. Nobody made a mistake.");
}
