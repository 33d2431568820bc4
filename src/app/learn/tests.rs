use super::*;
use crate::app::jobs::{JobError, run_now};
use crate::app::link;
use crate::app::packed_graph::PackedGraph;
use crate::app::saves::OwnGraph;
use crate::app::testing::{device, device_with_room_for};
use crate::draw::point;
use crate::gradual::at_once;
use crate::graph::read::{NoEdge, Options};
use crate::lesson::Figure;

const CLASS_LINK: &str = "/learn?edges=0_1_4~1_2_2&vertices=P~Q~R&step=1";

fn carry_out(LearnJobs { decode, read, check }: LearnJobs, learn: &mut Learn) {
    if let Some(job) = decode {
        learn.act(Action::Decoded(run_now(job)));
    }
    if let Some(job) = read {
        let unpack = |graph: PackedGraph| at_once(async |pace| graph.unpack(pace).await);
        learn.act(Action::Read(run_now(job).map(unpack)));
    }
    if let Some(job) = check {
        learn.act(Action::Checked(run_now(job)));
    }
}

/// Does the worker's part.
pub(in crate::app) fn settle(learn: &mut Learn) {
    let jobs = learn.take_jobs();
    if jobs != LearnJobs::default() {
        carry_out(jobs, learn);
        settle(learn);
    }
}

fn open(address: &str, device: &Device) -> Learn {
    arrive(address, Arrival::Link, device)
}

fn arrive(address: &str, arrival: Arrival, device: &Device) -> Learn {
    let spec = link::read(address, 0.into()).unwrap().link;
    let mut learn = Learn::open(spec, arrival, device, 0.into());
    settle(&mut learn);
    learn
}

pub(super) fn reloaded(learn: &Learn, device: &Device) -> Learn {
    arrive(&learn.link().unwrap().address(), Arrival::Reload, device)
}

pub(super) fn edit(learn: &mut Learn, edit: GraphEdit) {
    learn.act(Action::EditGraph(edit));
    settle(learn);
}

pub(super) fn typed(text: &str, device: &Device) -> Learn {
    let mut learn = open("/learn", device);
    learn.act(Action::Choose(SubjectSource::Own));
    edit(&mut learn, GraphEdit::Type(text.into()));
    learn
}

fn names(learn: &Learn) -> String {
    learn.lesson.graph.listed().unwrap().names().join(" ")
}

#[test]
fn a_reload_shows_the_text_as_it_was_typed_with_its_overrides() {
    let device = device();
    let mut learn = typed("0 1 0\n1 0 2\n0 2 0", &device);
    edit(
        &mut learn,
        GraphEdit::ReadWith(Options { no_edge: NoEdge::NoNumber, ..Options::default() }),
    );
    learn.act(Action::Lesson(LessonAction::Seek(Seek::Forward)));

    let again = reloaded(&learn, &device);
    assert_eq!(again.editor.drafts.text(), "0 1 0\n1 0 2\n0 2 0");
    assert_eq!((again.editor.drafts.options().no_edge, again.lesson.step()), (NoEdge::NoNumber, 1));
    assert_eq!(again.editor.status, learn.editor.status);
}

#[test]
fn refused_text_keeps_the_last_graph_and_outlasts_a_reload() {
    let device = device();
    let learn = typed("A B 4\nB C five", &device);
    for learn in [reloaded(&learn, &device), learn] {
        assert_eq!(names(&learn), "A B C D E F");
        assert_eq!(learn.editor.drafts.text(), "A B 4\nB C five");
        assert_eq!(
            learn.editor.status,
            ReadingStatus::Refused("Line 2: “five” is not a number.".into(), Vec::new())
        );
    }
}

#[test]
fn someone_elses_link_shows_its_own_graph_without_the_worker_or_the_store() {
    let device = device();
    typed("X Y 1", &device);
    let spec = link::read(CLASS_LINK, 0.into()).unwrap().link;
    let mut learn = Learn::open(spec, Arrival::Link, &device, 0.into());
    assert_eq!(learn.take_jobs(), LearnJobs::default());
    assert_eq!(learn.editor.drafts.text(), "from, to, weight\nP, Q, 4\nQ, R, 2\n");
    assert_eq!(open("/learn", &device).editor.drafts.text(), "X Y 1");
}

#[test]
fn a_file_is_decoded_and_read_afresh() {
    let mut learn = typed("X Y 1", &device());
    edit(
        &mut learn,
        GraphEdit::ReadWith(Options { no_edge: NoEdge::Largest, ..Options::default() }),
    );
    edit(&mut learn, GraphEdit::Open(Ok(b"K\xf6ln Bonn 3".to_vec())));
    assert_eq!(
        (names(&learn).as_str(), learn.editor.drafts.options().no_edge),
        ("Köln Bonn", NoEdge::Automatic)
    );

    edit(&mut learn, GraphEdit::Open(Ok(b"%PDF-1.7".to_vec())));
    assert!(
        matches!(&learn.editor.status, ReadingStatus::Refused(why, _) if why.contains("not plain text"))
    );
    assert_eq!(learn.editor.drafts.text(), "Köln Bonn 3");
}

#[test]
fn a_doubt_offers_both_readings_and_the_choice_goes_with_that_text_alone() {
    let mut learn = typed("A B 1,250\nB C 2", &device());
    let ReadingStatus::InDoubt(_, offers) = learn.editor.status.clone() else { panic!("no doubt") };
    assert!(learn.is_refused());
    for ((label, options), weight) in offers.into_iter().zip(["1250", "1.25"]) {
        edit(&mut learn, GraphEdit::ReadWith(options));
        assert_eq!(label, format!("It is {weight}"));
        assert_eq!(learn.lesson.graph.listed().unwrap().edges()[0].weight.to_string(), weight);
    }
    edit(&mut learn, GraphEdit::Type("X Y 2,500".into()));
    assert!(matches!(learn.editor.status, ReadingStatus::InDoubt(..)));
}

#[test]
fn offered_lines_are_marked_and_once_chosen_last_until_the_lines_change() {
    let device = device();
    let text = "add(0, 1, 4)\nadd(1, 2, 2)\nfind(0, 2, 1)";
    let mut learn = typed(text, &device);
    let ReadingStatus::InDoubt(_, offers) = learn.editor.status.clone() else { panic!("no doubt") };
    assert_eq!(
        learn.editor.highlights,
        Highlights { read: vec!["1-2".parse().unwrap()], doubted: Some(3) }
    );
    assert_eq!(offers[0].0, "Lines 1 to 2: 2 edges");

    edit(&mut learn, GraphEdit::ReadWith(offers[0].1));
    let mut learn = reloaded(&learn, &device);
    assert_eq!((names(&learn).as_str(), learn.is_refused()), ("0 1 2", false));
    edit(&mut learn, GraphEdit::Type(format!("{text}\nadd(2, 3, 9)")));
    assert!(learn.is_refused());
}

#[test]
fn points_are_drawn_where_they_lie_however_many_there_are() {
    let learn = typed("x y\n0 0\n4 0\n0 3", &device());
    let [corner, right, above] = learn.lesson.drawn.as_ref().unwrap().layout.places[..] else {
        panic!()
    };
    assert_eq!((corner.y, corner.x), (right.y, above.x));
    assert!((3 * (right.x - corner.x) - 4 * (corner.y - above.y)).abs() < 7 && above.y < corner.y);

    let many: String = (0..100).map(|x| format!("{x}.5 {}\n", x * x % 37)).collect();
    let lesson = typed(&many, &device()).lesson;
    let Some(Figure::Dots(scatter)) = Figure::of(&lesson, &lesson.run) else { panic!("no dots") };
    assert!(lesson.spec().places.iter().all(|place| place.is_within(scatter.extent)));
}

#[test]
fn long_text_waits_for_a_pause() {
    let mut learn = typed(&"X Y 1\n".repeat(400), &device());
    assert_eq!(
        (learn.editor_view().unread_edits, &learn.editor.status),
        (1, &ReadingStatus::Reading)
    );
    edit(&mut learn, GraphEdit::Read);
    assert_eq!(names(&learn), "X Y");
}

#[test]
fn an_answer_is_never_checked_against_a_graph_that_is_being_replaced() {
    let mut learn = typed("X Y 1", &device());
    learn.act(Action::EditGraph(GraphEdit::Type("P Q 1".into())));
    learn.act(Action::TypeAnswer("PQ".into()));
    learn.act(Action::Lesson(LessonAction::CheckAnswer));
    assert_eq!(learn.answer.marking, Marking::Unasked);
    settle(&mut learn);
    learn.act(Action::Lesson(LessonAction::CheckAnswer));
    settle(&mut learn);
    assert!(matches!(learn.answer.marking, Marking::Given(checked) if checked.is_faultless));
}

#[test]
fn a_verdict_on_an_answer_that_has_since_changed_is_dropped() {
    let mut learn = open(CLASS_LINK, &device());
    for (answer, is_asked_again) in [("PQ, QR", false), ("QR", true)] {
        learn.act(Action::Lesson(LessonAction::CheckAnswer));
        let stale = learn.take_jobs();
        learn.act(Action::TypeAnswer(answer.into()));
        if is_asked_again {
            learn.act(Action::Lesson(LessonAction::CheckAnswer));
        }
        carry_out(stale, &mut learn);
        assert!(matches!(learn.answer.marking, Marking::Unasked | Marking::Awaited));
    }
    settle(&mut learn);
    assert!(matches!(learn.answer.marking, Marking::Given(checked) if !checked.is_faultless));
}

#[test]
fn a_graph_that_arrives_after_another_subject_was_chosen_is_not_shown() {
    let mut learn = open("/learn", &device());
    learn.act(Action::Choose(SubjectSource::Own));
    learn.act(Action::Choose(SubjectSource::Dungeon));
    settle(&mut learn);
    assert_eq!(learn.link().unwrap().address(), "/learn?dungeon=0&rooms=10");
}

#[test]
fn a_graph_that_is_being_read_is_shown_though_the_next_text_is_refused() {
    let mut learn = typed("X Y 1", &device());
    learn.act(Action::EditGraph(GraphEdit::Type("P Q 1".into())));
    let under_way = learn.take_jobs();
    learn.act(Action::EditGraph(GraphEdit::Type("P Q 1\nQ R five".into())));
    assert_eq!(learn.take_jobs(), LearnJobs::default());
    carry_out(under_way, &mut learn);
    settle(&mut learn);
    assert_eq!((names(&learn).as_str(), learn.is_refused()), ("P Q", true));
}

#[test]
fn a_failed_worker_loses_no_text_and_can_be_tried_again() {
    let device = device();
    let mut learn = typed("X Y 1", &device);
    learn.act(Action::EditGraph(GraphEdit::Type("P Q 1".into())));
    learn.take_jobs();
    learn.act(Action::Read(Err(JobError::WorkerFailed)));
    assert_eq!(learn.editor.status, ReadingStatus::WorkerFailed);
    assert_eq!(open("/learn", &device).editor.drafts.text(), "P Q 1");
    edit(&mut learn, GraphEdit::Read);
    assert_eq!(names(&learn), "P Q");
}

pub(super) fn stored(device: &Device) -> Vec<String> {
    OwnGraph::all(&*device.store).into_iter().map(|(_, graph)| graph.text).collect()
}

fn choose(learn: &mut Learn, source: SubjectSource) {
    learn.act(Action::Choose(source));
    settle(learn);
}

fn type_each<'a>(learn: &mut Learn, texts: impl IntoIterator<Item = &'a str>) {
    for text in texts {
        edit(learn, GraphEdit::Type(text.into()));
    }
}

fn show_choice(learn: &mut Learn, title: &str) {
    let choices = learn.editor.drafts.choices();
    let (id, _) = choices.iter().find(|(_, it)| it.starts_with(title)).expect(title);
    edit(learn, GraphEdit::Show(id.clone()));
}

#[test]
fn a_keystroke_in_a_class_link_harms_neither_ones_own_graph_nor_the_link() {
    let device = device();
    typed("X Y 1", &device);
    let mut learn = open(CLASS_LINK, &device);
    let slip = format!("{}P, Q, x", learn.editor.drafts.text());
    edit(&mut learn, GraphEdit::Type(slip.clone()));
    assert!(learn.is_refused());
    assert_eq!(stored(&device), [slip.as_str(), "X Y 1"]);
    assert!(!open(CLASS_LINK, &device).is_refused());

    show_choice(&mut learn, "X Y 1");
    assert_eq!(names(&learn), "X Y");
    show_choice(&mut learn, "From the link: P, Q, 4 · Q, R, 2");
    assert_eq!(names(&learn), "P Q R");
}

#[test]
fn a_refused_file_is_shown_but_not_stored() {
    let device = device();
    let mut learn = typed("X Y 1", &device);
    edit(&mut learn, GraphEdit::Open(Ok(b"A B 4\nB C five".to_vec())));
    assert!(learn.is_refused() && learn.editor.drafts.text().ends_with("five"));
    assert_eq!(stored(&device), ["X Y 1"]);
    assert_eq!(reloaded(&learn, &device).editor.drafts.text(), "X Y 1");
}

#[test]
fn editing_changes_a_graph_but_typing_over_it_starts_another() {
    let device = device();
    let mut learn = typed("X Y 1", &device);
    type_each(&mut learn, ["X Y 1\nY Z 2", "", "P", "P Q 3", "X Y 1\nY Z 2"]);
    assert_eq!(stored(&device), ["P Q 3", "X Y 1\nY Z 2"]);
}

#[test]
fn slips_that_are_put_right_leave_no_copies() {
    let device = device();
    let mut learn = typed("X Y 1", &device);
    type_each(&mut learn, ["x", "X Y 1", "", "X Y 1"]);
    let mut learn = open(CLASS_LINK, &device);
    let text = learn.editor.drafts.text().to_owned();
    type_each(&mut learn, [format!("{text}x").as_str(), &text]);
    assert_eq!(stored(&device), ["X Y 1"]);
}

#[test]
fn a_new_graph_that_begins_as_an_old_one_leaves_that_alone() {
    let device = device();
    let mut learn = typed("X Y 1", &device);
    type_each(&mut learn, ["X", "X Y ", "X Y 1", "X Y 15"]);
    assert_eq!(stored(&device), ["X Y 15", "X Y 1"]);
}

#[test]
fn a_graph_that_is_deleted_a_letter_at_a_time_stays_in_the_list_with_its_answer() {
    let device = device();
    let text = "A B 1\nB C 2\nC D 3\nA D 7";
    let mut learn = typed(text, &device);
    learn.act(Action::TypeAnswer("AB, BC".into()));
    type_each(&mut learn, (0..text.len()).rev().map(|end| &text[..end]));
    assert_eq!(stored(&device), [text]);
    show_choice(&mut learn, "A B 1");
    assert_eq!((names(&learn).as_str(), learn.answer.text.as_str()), ("A B C D", "AB, BC"));
}

#[test]
fn an_answer_follows_a_slip_without_leaving_the_link_and_does_not_follow_another_graph() {
    let device = device();
    let mut learn = open(CLASS_LINK, &device);
    learn.act(Action::TypeAnswer("PQ".into()));
    let slip = format!("{}x", learn.editor.drafts.text());
    type_each(&mut learn, [slip.as_str()]);
    assert_eq!([&learn.answer.text, &open(CLASS_LINK, &device).answer.text], ["PQ", "PQ"]);
    type_each(&mut learn, ["X Y 1"]);
    assert_eq!(learn.answer.text, "");
}

#[test]
fn looking_at_a_graph_leaves_the_list_in_its_order() {
    let device = device();
    let mut learn = typed("X Y 1", &device);
    type_each(&mut learn, ["P Q 2"]);
    show_choice(&mut learn, "X Y 1");
    assert_eq!(stored(&device), ["P Q 2", "X Y 1"]);
}

#[test]
fn two_tabs_that_edit_one_graph_keep_a_copy_each() {
    let device = device();
    let mut first = typed("X Y 1", &device);
    let mut second = reloaded(&first, &device);
    edit(&mut first, GraphEdit::Type("X Y 12".into()));
    edit(&mut second, GraphEdit::Type("X Y 13".into()));
    assert_eq!(stored(&device), ["X Y 13", "X Y 12"]);
}

#[test]
fn no_number_of_graphs_or_answers_pushes_one_out() {
    let device = device();
    let mut learn = typed("X Y 1", &device);
    for number in 0..60 {
        type_each(&mut learn, ["", &format!("P{number} Q{number} 1")]);
        learn.act(Action::TypeAnswer(format!("P{number}")));
    }
    assert_eq!(stored(&device).len(), 61);
    show_choice(&mut learn, "P0 Q0");
    assert_eq!(learn.answer.text, "P0");
}

#[test]
fn a_long_text_is_kept_if_it_was_pasted_and_not_if_it_is_in_a_file() {
    let device = device();
    let text = "Alpha Omega 1\n".repeat(20_000);
    let mut learn = typed("X Y 1", &device);
    edit(&mut learn, GraphEdit::Open(Ok(text.clone().into())));
    assert_eq!(stored(&device), ["X Y 1"]);
    type_each(&mut learn, [text.as_str(), "A"]);
    assert_eq!(stored(&device), ["A", text.as_str(), "X Y 1"]);
}

#[test]
fn a_deleted_graph_comes_back_with_its_start() {
    let device = device();
    let mut learn = typed("X Y 1", &device);
    type_each(&mut learn, ["P Q 2"]);
    learn.act(Action::Lesson(LessonAction::Start("Q".into())));
    edit(&mut learn, GraphEdit::Delete);
    assert_eq!((stored(&device), names(&learn)), (vec!["X Y 1".into()], "X Y".into()));
    assert_eq!(learn.editor.drafts.deleted.titles(), ["P Q 2"]);

    edit(&mut learn, GraphEdit::UndoDeletion(0));
    assert_eq!(stored(&device), ["P Q 2", "X Y 1"]);
    assert_eq!(learn.lesson.start_name(), "Q");
}

#[test]
fn a_stale_tab_does_not_delete_what_it_has_not_seen() {
    for slip in [GraphEdit::Delete, GraphEdit::Type(String::new())] {
        let device = device();
        let mut stale = typed("XY=1", &device);
        type_each(&mut reloaded(&stale, &device), ["XY=1, YZ=2"]);
        edit(&mut stale, slip);
        assert_eq!(stored(&device), ["XY=1, YZ=2"]);
    }
}

#[test]
fn two_tabs_that_answer_on_one_graph_keep_both_answers() {
    let device = device();
    let mut tabs = [open(CLASS_LINK, &device), open(CLASS_LINK, &device)];
    tabs[0].act(Action::TypeAnswer("PQ, QR".into()));
    tabs[1].act(Action::TypeAnswer("QR".into()));
    assert_eq!(tabs[1].answer.text, "PQ, QR | QR");
    tabs[1].act(Action::TypeAnswer("QR".into()));
    assert_eq!(open(CLASS_LINK, &device).answer.text, "QR");
}

#[test]
fn a_graph_that_cannot_be_stored_says_so() {
    let mut learn = typed("X Y 1", &device_with_room_for(0));
    assert_eq!(
        (names(&learn).as_str(), learn.take_notice()),
        ("X Y", Some(Notice::CannotKeepWork))
    );
}

#[test]
fn the_layout_and_the_start_outlast_the_example_a_reload_and_a_slow_renaming() {
    let device = device();
    let mut learn = typed("A B 1\nB C 2\nB D 3", &device);
    learn.act(Action::Lesson(LessonAction::Drag(1, point(77, 88))));
    learn.act(Action::Lesson(LessonAction::Start("B".into())));
    let arranged = learn.lesson.spec().clone();

    choose(&mut learn, SubjectSource::Example);
    let mut again = reloaded(&learn, &device);
    for learn in [&mut learn, &mut again] {
        choose(learn, SubjectSource::Own);
        assert_eq!(learn.lesson.spec(), &arranged);
    }
    for text in
        ["A  1\nB C 2\nB D 3", "A X 1\nB C 2\nB D 3", "A X 1\nX C 2\nB D 3", "A X 1\nX C 2\nX D 3"]
    {
        edit(&mut again, GraphEdit::Type(text.into()));
    }
    let renamed = again.lesson.spec();
    assert_eq!((renamed.start.as_str(), &renamed.places), ("X", &arranged.places));
}

#[test]
fn a_dungeon_is_as_it_was_left_even_beside_a_refused_field() {
    let mut learn = open("/learn?dungeon=42&rooms=5&start=C&step=2", &device());
    let left = learn.lesson.spec().clone();
    learn.act(Action::EditDungeon(DungeonEdit::Seed("?".into())));
    choose(&mut learn, SubjectSource::Example);
    assert!(!learn.is_refused());
    choose(&mut learn, SubjectSource::Dungeon);
    assert_eq!((learn.lesson.spec(), learn.is_refused()), (&left, true));
}

#[test]
fn a_reload_before_the_worker_has_answered_keeps_the_edit_and_the_answer() {
    let device = device();
    let mut learn = typed("X Y 1", &device);
    learn.act(Action::TypeAnswer("XY, YZ".into()));
    learn.act(Action::EditGraph(GraphEdit::Type("X Y 1\nY Z 2".into())));
    let again = reloaded(&reloaded(&learn, &device), &device);
    assert_eq!((names(&again).as_str(), again.answer.text.as_str()), ("X Y Z", "XY, YZ"));
}

#[test]
fn each_graph_keeps_its_own_answer() {
    let device = device();
    let mut learn = open(CLASS_LINK, &device);
    learn.act(Action::TypeAnswer("PQ".into()));
    choose(&mut learn, SubjectSource::Example);
    assert_eq!(learn.answer.text, "");
    learn.act(Action::TypeAnswer("AE".into()));
    assert_eq!([CLASS_LINK, "/learn"].map(|link| open(link, &device).answer.text), ["PQ", "AE"]);
}
