use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::*;
use crate::app::link::{self, PageLink, TestLink};
use crate::app::testing::{device, device_holding, device_with_room_for};
use crate::graph::{Network, ShortestPaths, Step, kruskal};
use crate::lesson::{Lesson, Subject, task};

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
    let test = class.link().test_for(name);
    let picks = picks(&test.spec.subject.graph().0).iter().map(|step| step.edge).collect();
    format!("{SITE}{}", TestLink { picks, is_handed_in: true, ..test }.address())
}

fn result_for_exercise_of_bo(class: &Class) -> String {
    let student = class.link().test_for("Ann").student;
    let test = TestLink { student, is_handed_in: true, ..class.link().test_for("Bo") };
    format!("{SITE}{}", test.address())
}

/// A result's link as it was written before links had codes.
fn without_code(link: &str) -> String {
    TestLink::up_to_check(link).unwrap().to_owned()
}

fn prim(graph: &Network) -> Vec<Step> {
    graph.minimum_forest(0).steps
}

fn returned(class: &mut Class, text: &str) -> Results {
    class.edit(ClassEdit::PastedResults(text.into()));
    class.results.clone()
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
        assert_eq!(class_of(text).link().names, ["Ann Lee", "Bo", "Zoë O'Neil"], "{text}");
    }
    assert_eq!(
        class_of("Lee, Ann\nSam\nsam\nSam").link().names,
        ["Lee, Ann", "Sam", "sam (2)", "Sam (3)"]
    );
}

#[test]
fn the_lists_that_teachers_paste_give_their_students() {
    for (text, names) in [
        (r#""Lee, Ann" <a@x.org>, "Kim, Bo" <b@x.org>"#, "Lee, Ann/Kim, Bo"),
        ("To: Lee, Ann <a@x.org>; Kim, Bo\n <b@x.org>", "Lee, Ann/Kim, Bo"),
        ("Ann\tBo\tCy", "Ann/Bo/Cy"),
        ("王芳，李明、张伟", "王芳/李明/张伟"),
        ("1、王芳\n2、李明", "王芳/李明"),
        ("Ann, Bo,\nCy, Di", "Ann/Bo/Cy/Di"),
        ("Ann, ann@x.org, Bo, bo@x.org", "Ann/Bo"),
        ("ann@x.org; bo@x.org", "ann@x.org/bo@x.org"),
        ("Surname\tForename\tReg Group\nLee\tAnn\tOak\nKim\tBo\tElm", "Ann Lee/Bo Kim"),
        ("Year 7 register\nNo.\tName\n1\tAnn\n2\tBo\nCy", "Ann/Bo/Cy"),
        ("Student ID,Student name,Parent name\nS1,\"Lee, Ann\",Jo Lee", "Lee, Ann"),
        ("1001\tLee, Ann\t11\tann@x.org", "Lee, Ann"),
        ("1001,Lee,Ann,11B\r\n1002,Kim,Bo,11B\r\n", "Lee, Ann/Kim, Bo"),
        ("Ann\tLee\nBo\tKim", "Ann Lee/Bo Kim"),
        ("3. Cy\n4.Di\n5 Ed\n2Pac", "Cy/Di/Ed/2Pac"),
        ("Christian\nSam", "Christian/Sam"),
        ("Ann Lee <a@x.org>, bo@x.org, Cy <c@x.org>", "Ann Lee/bo@x.org/Cy"),
        ("To: Ann <a@x.org<mailto:a@x.org>>\nCc: Bo [mailto:b@x.org]", "Ann/Bo"),
        ("Ann Lee <a@x.org>, Bo\nKim <b@x.org>", "Ann Lee/Bo Kim"),
        ("Ann Lee - a@x.org\nBo Kim: b@x.org", "Ann Lee/Bo Kim"),
        ("Ann,Lee,a@x.org", "Ann, Lee"),
        ("de Wit, Ann\nKim, Bo", "de Wit, Ann/Kim, Bo"),
        ("1. Ann 2. Bo 3. Cy", "Ann/Bo/Cy"),
        ("Ann, Bo and Cy", "Ann/Bo/Cy"),
        ("a. Ann\n(2) Bo\n#3 Cy\nD. Roe", "Ann/Bo/Cy/D. Roe"),
        ("Class 7B\nStudents (2)\nAnn\nBo\nTotal: 2", "Ann/Bo"),
        ("Group 1\nGroup 2", "Group 1/Group 2"),
        ("Student,ID\nPoints Possible,\nAnn,1\nStudent,ID\nBo,2", "Ann/Bo"),
        ("Ann Lee    7B    1\nBo Kim     7B    2", "Ann Lee/Bo Kim"),
        ("Surname\tForename\n王\t芳\nLee\tAnn", "王芳/Ann Lee"),
        ("Roll No,Name of the Student,Father's Name\n1,Ann Lee,Jo Lee", "Ann Lee"),
    ] {
        let class = class_of(text);
        assert_eq!(
            class.class_list.names.map(|names| names.join("/")).as_deref(),
            Ok(names),
            "{text}"
        );
    }
}

#[test]
fn unclear_columns_are_asked_about() {
    let text = "Ann Lee\tJo Lee\tOak\nBo Kim\tAl Kim\tOak";
    for (columns, names) in [
        (NameColumns::These(vec![0]), &["Ann Lee", "Bo Kim"][..]),
        (NameColumns::EveryCell, &["Ann Lee", "Jo Lee", "Oak", "Bo Kim", "Al Kim", "Oak (2)"]),
    ] {
        let mut class = class_of(text);
        assert!(class.class_list.names.is_err() && class.link().names.is_empty());
        assert_eq!(class.class_list.column_labels[0], "Column 1: Ann Lee · Bo Kim");
        class.edit(ClassEdit::Columns(columns));
        assert_eq!(class.link().names, names);
    }
}

#[test]
fn rows_that_may_hold_two_students_or_other_words_are_asked_about() {
    for text in [
        "Ann Lee, Bo Kim\nCy Roe, Di Poe",
        "Ann Lee\nBo Kim\nDi Poe, Ed Fox",
        "Ann Lee,Female\nBo Kim,Male",
    ] {
        assert_eq!(class_of(text).class_list.columns, None, "{text}");
    }
}

#[test]
fn a_list_that_awaits_an_answer_is_there_after_a_reload() {
    let device = device();
    let text = "Ann Lee\tJo Lee | 100%\nBo Kim\tAl Kim";
    open("/class/7", &device).edit(ClassEdit::Names(text.into()));
    let mut class = open("/class/7", &device);
    assert_eq!(class.names_text, text);
    class.edit(ClassEdit::Columns(NameColumns::These(vec![0])));
    assert_eq!(open("/class/7", &device).names_text, "Ann Lee\nBo Kim\n");
}

/// Each name decides its student's exercise.
#[test]
fn the_names_of_a_link_are_never_read_as_anything_else() {
    for names in [
        &["4.Di", "Name"][..],
        &["1001 Lee, Ann, 11"],
        &["王芳，李明", "Ann;Bo"],
        &["Lee, Ann", "Bo"],
    ] {
        let names: Vec<_> = names.iter().map(|&name| name.to_owned()).collect();
        let link = ClassLink { names, ..ClassLink::on(7.into(), Method::Prim) };
        let mut class = open(&link.address(), &device());
        class.edit(ClassEdit::Names(format!("{}Zed", class.names_text)));
        assert_eq!(class.link().names, [link.names, vec!["Zed".into()]].concat());
    }
}

#[test]
fn too_many_names_are_refused_and_the_class_stays() {
    let names = |count: usize| (1..=count).map(|it| format!("Student {it}\n")).collect::<String>();
    let mut class = class_of(&names(200));
    class.edit(ClassEdit::Names(names(201)));
    assert!(
        class.class_list.names.clone().unwrap_err().message.contains("“Student 201” is one more")
    );
    assert_eq!(class.link().names.len(), 200);
}

#[test]
fn two_hundred_students_get_different_exercises_which_a_latecomer_does_not_change() {
    let mut class = class_of(&(1..=200).map(|it| format!("S{it}\n")).collect::<String>());
    class.edit(ClassEdit::Vertices("5".parse().unwrap()));
    let answer =
        |name: &String| task::short_answer(&Lesson::new(class.link().test_for(name).spec).0);
    let answers: std::collections::BTreeSet<_> = class.link().names.iter().map(answer).collect();
    assert_eq!(answers.len(), 200);
    assert_eq!(class_of("Bo").link().test_for("Bo"), class_of("Ann\nBo").link().test_for("Bo"));
}

/// Links that have been sent out depend on these.
#[test]
fn a_students_exercise_stays_the_same() {
    for row in include_str!("../../../tests/golden/students.tsv").lines().skip(1) {
        let [class, name, seed] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let test = ClassLink::on(class.parse().unwrap(), Method::Prim).test_for(name);
        assert!(
            matches!(test.spec.subject, Subject::Exercise(it) if it.seed.as_str() == seed),
            "{row}"
        );
    }
}

#[test]
fn no_name_is_in_the_part_of_a_link_that_is_sent() {
    let class = class_of("Ann~.t & Bo#\nCy");
    for address in [class.link().address(), class.link().test_for("Ann~.t & Bo#").address()] {
        assert!(!address.split('#').next().unwrap().contains("Ann"), "{address}");
    }
    assert_eq!(open(&class.link().address(), &device()).link(), class.link());
}

#[test]
fn results_are_found_among_other_text_and_marked_from_their_picks() {
    let mut class = class_of("Ann\nBo\nCy\nDi\nEd");
    let dijkstra = |graph: &Network| ShortestPaths::of(graph, 0).steps;
    let [ann, bo, cy, ed] =
        [("Ann", prim as fn(&_) -> _), ("Bo", kruskal), ("Cy", dijkstra), ("Ed", dijkstra)]
            .map(|(name, picks)| result(&class, name, picks));
    let scanned = utf8_percent_encode(&ed, NON_ALPHANUMERIC);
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
    assert_eq!(
        (&results.missing[..], &results.rejected_links[..]),
        (&["Di".to_owned()][..], &[][..])
    );
    assert_eq!(
        results.summary(),
        "4 of 5 handed in. The commonest mistake is “Dijkstra's rule”, by 2 students."
    );
}

#[test]
fn a_link_that_does_not_count_is_listed_with_the_reason() {
    let mut class = class_of("Ann\nBo");
    let ann = without_code(&result(&class, "Ann", prim));
    for (link, why) in [
        (ann.replace("Ann", "Bo"), "Damaged"),
        (ann.replace("attempt=", "attempt=1"), "Damaged: the link of “Ann”"),
        (result(&open("/class/8", &device()), "Ann", prim), "is of class 8"),
        (result_for_exercise_of_bo(&class), "another exercise"),
        (format!("{SITE}{}", class.link().test_for("Bo").address()), "has not handed it in"),
        (format!("{SITE}/game/1/2/3"), "Foreign"),
    ] {
        let Results { lines, rejected_links, .. } = returned(&mut class, &link);
        assert!(
            lines.is_empty() && rejected_links[0].1.contains(why),
            "{link}: {rejected_links:?}"
        );
    }
    for end in SITE.len()..ann.len() {
        let Results { lines, rejected_links, .. } = returned(&mut class, &ann[..end]);
        assert_eq!((lines.len(), rejected_links.len()), (0, 1), "{}", &ann[..end]);
    }
}

#[test]
fn a_link_that_mail_has_broken_over_lines_is_put_together() {
    let mut class = class_of("Ann\nBo");
    let [ann, bo] = ["Ann", "Bo"].map(|name| without_code(&result(&class, name, prim)));
    let text = format!(
        "> {}\n> {}\n> {}\nThanks\n{}\n{bo}",
        &ann[..50],
        &ann[50..100],
        &ann[100..],
        &ann[..90]
    );
    let Results { lines, rejected_links, .. } = returned(&mut class, &text);
    assert_eq!((lines.len(), rejected_links.len()), (2, 1));
}

fn in_lines_of_76(text: &str, line_break: &str) -> String {
    let lines = text.as_bytes().chunks(76).map(|line| std::str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(line_break)
}

#[test]
fn a_result_survives_whatever_mail_does_to_its_link() {
    let escaped = |link: &str| utf8_percent_encode(link, NON_ALPHANUMERIC).to_string();
    let wrappers: [&dyn Fn(&str) -> String; 6] = [
        &|link| format!("https://urldefense.com/v3/__{}__;Iw!!Ab9!x$", link.replace('#', "*")),
        &|link| {
            let inner = escaped(link).replace("%2F", "_").replace('%', "-");
            format!("https://urldefense.proofpoint.com/v2/url?u={inner}&d=DwM&c=x")
        },
        &|link| {
            let safe = format!("https://safelinks.example.org/?url={}&data=05", escaped(link));
            in_lines_of_76(&safe, "\r\n> ")
        },
        &|link| in_lines_of_76(&link.replace('=', "=3D"), "=\r\n"),
        &|link| format!("{link}Sent from my iPhone"),
        &|link| format!("{}Best wishes", without_code(link)),
    ];
    let mut class = class_of("Ann\nBo\nZoë O'Neil\n王芳\nLee, Ed\nFlo\nGus");
    let links: Vec<_> = class.link().names.iter().map(|it| result(&class, it, prim)).collect();
    for wrap in wrappers {
        let text: String = links.iter().map(|link| wrap(link) + "\n\n").collect();
        let results = returned(&mut class, &text);
        assert_eq!(results.summary(), "7 of 7 handed in. Nobody made a mistake.", "{text}");
        assert_eq!((results.lines.len(), results.rejected_links), (7, Vec::new()));
    }
}

#[test]
fn a_code_that_has_been_changed_gives_no_result() {
    let mut class = class_of("Ann");
    let link = result(&class, "Ann", prim);
    let (_, code) = link.split_once("&code=").unwrap();
    assert_eq!(returned(&mut class, code).lines.len(), 1);
    for place in 0..code.len() {
        let other = if &code[place..=place] == "1" { "2" } else { "1" };
        let changed = [&code[..place], other, &code[place + 1..]].concat();
        assert_eq!(returned(&mut class, &changed).lines, [], "{changed}");
    }
}

#[test]
fn results_stay_in_when_a_name_is_corrected_or_the_method_changes() {
    let device = device();
    let mut class = open("/class/7#names=Jon~Bo~Cy", &device);
    let bookmark = class.link().address();
    let text = ["Jon", "Bo"].map(|name| result(&class, name, prim)).join(" ");
    returned(&mut class, &text);
    for names in ["J\nBo\nCy", "\nBo\nCy", "John\nBo\nCy", "John\nDi\nCy"] {
        class.edit(ClassEdit::Names(names.into()));
    }
    class.edit(ClassEdit::Method(Method::Kruskal));

    let Results { lines, missing, .. } = open("/class/7", &device).results;
    let lines = lines.iter().map(|it| (it.name.as_str(), it.grade.score, it.notes[0].as_str()));
    assert_eq!(
        lines.collect::<Vec<_>>(),
        [("John", 6, "handed in as “Jon”"), ("Bo", 6, "not among the names")]
    );
    assert_eq!(missing, ["Di", "Cy"]);
    assert_eq!(open(&bookmark, &device).link().names, ["John", "Di", "Cy", "Bo"]);
}

#[test]
fn a_mark_goes_to_another_name_only_if_that_replaced_it_or_the_teacher_says_so() {
    let owners = |class: &Class| -> Vec<_> {
        class.results.lines.iter().map(|line| line.name.clone()).collect()
    };
    let mut class = class_of("Jon Lee\nBo\nSam\nSam");
    let text = ["Jon Lee", "Sam (2)"].map(|name| result(&class, name, prim)).join(" ");
    returned(&mut class, &text);
    class.edit(ClassEdit::Names("Bo\nSam Ash\nSam Birch\nJan Lee".into()));
    assert_eq!(owners(&class), ["Sam Birch", "Jon Lee"]);

    for (name, student) in [("Jon Lee", Some("Jan Lee".into())), ("Sam (2)", None)] {
        class.edit(ClassEdit::Owner { handed_in_as: name.into(), student });
    }
    assert_eq!(owners(&class), ["Jan Lee", "Sam (2)"]);
}

#[test]
fn a_stale_tab_takes_nothing_away() {
    let device = device();
    let mut first = open("/class/7#names=Ann~Bo", &device);
    let mut second = open("/class/7", &device);
    second.edit(ClassEdit::Names("Ann\nCy".into()));
    second.edit(ClassEdit::PastedResults("results".into()));
    first.edit(ClassEdit::Paper(Paper::Letter));
    second.catch_up();
    for tab in [first, second] {
        assert_eq!(tab.link().address(), "/class/7?paper=letter#names=Ann~Cy");
        assert_eq!((tab.names_text.trim(), tab.pasted_results()), ("Ann\nCy", "results"));
    }
}

#[test]
fn an_old_bookmark_changes_no_setting_unasked() {
    let device = device();
    open("/class/7#names=Ann", &device).edit(ClassEdit::Method(Method::Kruskal));
    let mut class = open("/class/7#names=Ann", &device);
    assert_eq!(class.link().method, Method::Kruskal);
    class.edit(ClassEdit::UseLinkedSettings);
    assert_eq!(open("/class/7", &device).link().method, Method::Prim);
}

#[test]
fn any_number_of_classes_are_kept_until_one_is_deleted() {
    let device = device();
    for seed in 0..50 {
        open(&format!("/class/{seed}#names=Ann"), &device)
            .edit(ClassEdit::PastedResults("marks".into()));
    }
    let mut class = open("/class/0", &device);
    class.delete(&class.others[0].clone());
    class.delete(&class.link().clone());
    assert_eq!((class.is_empty(), device.store.keys().len()), (true, 48));
    class.undo_deletion(1);
    class.undo_deletion(0);
    assert_eq!((class.names_text.as_str(), class.pasted_results()), ("Ann\n", "marks"));
    assert_eq!(class.others.len(), 49);
}

#[test]
fn a_formula_stays_text_whichever_separator_a_spreadsheet_splits_on() {
    let mut class = class_of("Ann");
    let stray = format!("{SITE}{}", class.link().test_for("Z;=1+1; \"@A,-1\t+2").address());
    let table = returned(&mut class, &stray).csv(SITE);
    assert!(table.contains("1+1"));
    for cell in table.split([';', ',', '\t', '\n']) {
        assert!(!cell.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']), "{table}");
    }
}

#[test]
fn each_different_attempt_gets_a_line() {
    let mut class = class_of("Ann");
    let text = [prim, kruskal].map(|picks| result(&class, "Ann", picks)).join(" ");
    let results = returned(&mut class, &text);
    assert_eq!(
        results.lines.iter().map(|line| &line.notes).collect::<Vec<_>>(),
        [&["one of 2 attempts"]; 2]
    );
    assert!(results.summary().starts_with("1 of 1 handed in."));
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let mut class = class_of("=1+1\nLee, Ann\n@Bo");
    let link = result(&class, "=1+1", prim);
    let table = returned(&mut class, &link).csv(SITE);
    let rows = [
        &format!("'=1+1,6,6,,,Handed in,{}", link.replace("/learn?", "/learn/?")),
        "\"Lee, Ann\",,,,,Missing,",
        "'@Bo,,,,,Missing,",
    ];
    assert_eq!(table.lines().skip(1).collect::<Vec<_>>(), rows);
    assert!(class.link().links_csv(SITE).starts_with("\u{feff}Name,Link\n'=1+1,https://"));
    assert!(class.link().links_text(SITE).starts_with("'=1+1\thttps://"));
}

#[test]
fn a_class_is_there_the_next_day_and_an_old_link_loses_no_name() {
    let device = device();
    let mut class = open("/class/7?method=table", &device);
    class.edit(ClassEdit::Names("Ann".into()));
    let bookmark = class.link().address();
    class.edit(ClassEdit::Names("Ann\nBo".into()));
    class.edit(ClassEdit::PastedResults("text".into()));
    for again in ["/class/7", &bookmark].map(|address| open(address, &device)) {
        assert_eq!((again.link(), again.pasted_results()), (class.link(), "text"));
    }
    assert_eq!(open("/class/8", &device).others[0], *class.link());
    class.edit(ClassEdit::Names(String::new()));
    class.edit(ClassEdit::PastedResults(String::new()));
    assert_eq!(device.store.keys(), [""; 0]);
}

#[test]
fn a_class_that_cannot_be_kept_says_so() {
    let mut class = open("/class/7", &device_with_room_for(0));
    class.edit(ClassEdit::Names("Ann".into()));
    assert_eq!(class.take_notice(), Some(Notice::CannotKeepWork));
}

#[test]
fn the_sample_of_format_4_opens_whole() {
    let class =
        open("/class/year-12", &device_holding(include_str!("../../../tests/cases/saves-4.json")));
    assert_eq!((class.link().method, class.names_text.as_str()), (Method::Table, "Ann\nZoë\n"));
    assert_eq!(class.results.summary(), "1 of 2 handed in. Nobody made a mistake.");
}
