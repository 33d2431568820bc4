use super::*;
use crate::app::link;
use crate::app::testing::device;
use crate::graph::read::NoEdge;

const CLASS_LINK: &str = "/learn?edges=0_1_4~1_2_2&vertices=P~Q~R&step=1";

/// Does the worker's part.
fn settle(learn: &mut Learn) {
    let jobs = learn.take_jobs();
    if !jobs.is_empty() {
        jobs.into_iter().for_each(|job| learn.act(Action::Receive(Ok(job.run()))));
        settle(learn);
    }
}

fn open(address: &str, device: &Device) -> Learn {
    let mut learn = Learn::open(link::read(address, 0.into()).unwrap().link, device, 0.into());
    settle(&mut learn);
    learn
}

fn reloaded(learn: &Learn, device: &Device) -> Learn {
    open(&learn.link().unwrap().address(), device)
}

fn edit(learn: &mut Learn, edit: GraphEdit) {
    learn.act(Action::EditGraph(edit));
    settle(learn);
}

fn typed(text: &str, device: &Device) -> Learn {
    let mut learn = open("/learn", device);
    learn.act(Action::Choose(Source::Own));
    edit(&mut learn, GraphEdit::Type(text.into()));
    learn
}

fn names(learn: &Learn) -> String {
    learn.lesson.graph.names().join(" ")
}

#[test]
fn a_reload_shows_the_text_as_it_was_typed_with_its_overrides() {
    let device = device();
    let mut learn = typed("0 1 0\n1 0 2\n0 2 0", &device);
    edit(&mut learn, GraphEdit::NoEdge(NoEdge::NoNumber));
    learn.act(Action::Work(Work::Seek(Seek::Forward)));

    let again = reloaded(&learn, &device);
    assert_eq!(again.editor.shown_text(), Some("0 1 0\n1 0 2\n0 2 0"));
    assert_eq!((again.editor.options.no_edge, again.lesson.step()), (NoEdge::NoNumber, 1));
    assert_eq!(again.editor.account, learn.editor.account);
}

#[test]
fn refused_text_keeps_the_last_graph_and_outlasts_a_reload() {
    let device = device();
    let learn = typed("A B 4\nB C five", &device);
    for learn in [reloaded(&learn, &device), learn] {
        assert_eq!(names(&learn), "A B C D E F");
        assert_eq!(learn.editor.shown_text(), Some("A B 4\nB C five"));
        assert_eq!(
            learn.editor.account,
            Account::Refused("Line 2: “five” is not a number.".into())
        );
    }
}

#[test]
fn someone_elses_link_shows_its_own_graph_without_the_worker_or_the_store() {
    let device = device();
    typed("X Y 1", &device);
    let exercise = link::read(CLASS_LINK, 0.into()).unwrap().link;
    let mut learn = Learn::open(exercise, &device, 0.into());
    assert_eq!(learn.take_jobs(), []);
    assert_eq!(learn.editor.shown_text(), Some("from, to, weight\nP, Q, 4\nQ, R, 2\n"));
    assert_eq!(open("/learn", &device).editor.shown_text(), Some("X Y 1"));
}

#[test]
fn a_file_is_decoded_and_read_afresh() {
    let mut learn = typed("X Y 1", &device());
    edit(&mut learn, GraphEdit::NoEdge(NoEdge::Largest));
    edit(&mut learn, GraphEdit::Open(Ok(b"K\xf6ln Bonn 3".to_vec())));
    assert_eq!(
        (names(&learn).as_str(), learn.editor.options.no_edge),
        ("Köln Bonn", NoEdge::Automatic)
    );

    edit(&mut learn, GraphEdit::Open(Ok(b"%PDF-1.7".to_vec())));
    assert!(
        matches!(&learn.editor.account, Account::Refused(why) if why.contains("not plain text"))
    );
    assert_eq!(learn.editor.shown_text(), Some("Köln Bonn 3"));
}

#[test]
fn long_text_waits_for_a_pause() {
    let mut learn = typed(&"X Y 1\n".repeat(400), &device());
    assert_eq!((learn.editor.unread_edits, &learn.editor.account), (1, &Account::Reading));
    edit(&mut learn, GraphEdit::Read);
    assert_eq!(names(&learn), "X Y");
}

#[test]
fn an_answer_is_never_checked_against_a_graph_that_is_being_replaced() {
    let mut learn = typed("X Y 1", &device());
    learn.act(Action::EditGraph(GraphEdit::Type("P Q 1".into())));
    learn.act(Action::TypeAnswer("PQ".into()));
    learn.act(Action::Work(Work::CheckAnswer));
    assert_eq!(learn.verdict, None);
    settle(&mut learn);
    learn.act(Action::Work(Work::CheckAnswer));
    assert_eq!(learn.verdict.unwrap().unwrap().first_wrong_step, None);
}

#[test]
fn a_graph_that_arrives_after_another_subject_was_chosen_is_not_shown() {
    let mut learn = open("/learn", &device());
    learn.act(Action::Choose(Source::Own));
    learn.act(Action::Choose(Source::Dungeon));
    settle(&mut learn);
    assert_eq!(learn.link().unwrap().address(), "/learn?dungeon=0&rooms=10");
}

#[test]
fn a_failed_worker_loses_no_text_and_can_be_tried_again() {
    let device = device();
    let mut learn = typed("X Y 1", &device);
    learn.act(Action::EditGraph(GraphEdit::Type("P Q 1".into())));
    learn.take_jobs();
    learn.act(Action::Receive(Err(WorkerFailed)));
    assert_eq!(learn.editor.account, Account::WorkerFailed);
    assert_eq!(open("/learn", &device).editor.shown_text(), Some("P Q 1"));
    edit(&mut learn, GraphEdit::Read);
    assert_eq!(names(&learn), "P Q");
}
