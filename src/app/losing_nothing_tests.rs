//! Whatever is done in whichever tab, everything that was not deleted on purpose is still stored.

use std::collections::BTreeSet;
use std::rc::Rc;

use proptest::prelude::*;

use super::class::{Class, ClassEdit};
use super::games::GamesInProgress;
use super::learn::tests::settle;
use super::learn::{Action, Arrival, DrawingEdit, GraphEdit, Learn, SubjectSource};
use super::link::{self, PageLink};
use super::saves::{self, OwnGraph};
use super::session::Session;
use super::testing::{device, device_beside};
use super::{Device, backup};
use crate::draw::Direction;
use crate::graph::layout::TapTarget;
use crate::lesson::{LessonSpec, Method};
use crate::play::labyrinth::{Extras, Labyrinth, LabyrinthMove};
use crate::testing::{prim_maze, seeded};

#[derive(Clone, Copy, Debug)]
enum Event {
    AddEdge,
    TypeOver,
    DrawVertex,
    TypeAnswer,
    DeleteGraph {
        undo: bool,
    },
    AddName,
    PasteResult,
    ChangeMethod,
    DeleteClass {
        undo: bool,
    },
    Play,
    DeleteGame {
        undo: bool,
    },
    /// The browser tells the tab of a change, which it may do late.
    Hear,
    Bookmark,
    OpenBookmark(usize),
    Export,
    Import(usize),
}

fn any_event() -> impl Strategy<Value = Event> {
    use Event::*;
    let plain = &[
        AddEdge,
        TypeOver,
        DrawVertex,
        TypeAnswer,
        AddName,
        PasteResult,
        ChangeMethod,
        Play,
        Hear,
        Bookmark,
        Export,
    ];
    prop_oneof![
        14 => prop::sample::select(plain),
        1 => any::<bool>().prop_map(|undo| DeleteGraph { undo }),
        1 => any::<bool>().prop_map(|undo| DeleteClass { undo }),
        1 => any::<bool>().prop_map(|undo| DeleteGame { undo }),
        2 => (0..99usize).prop_map(OpenBookmark),
        2 => (0..99usize).prop_map(Import),
    ]
}

/// Each thing that is made has a mark of its own, such as `Q17x`, by which it is found again.
fn marks_in(text: &str) -> BTreeSet<String> {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter(|word| word.starts_with('Q') && word.ends_with('x')).map(str::to_owned).collect()
}

/// The marks in a store. An arrangement repeats its graph's names, and so does not count.
fn stored_marks(device: &Device) -> BTreeSet<String> {
    let store = &*device.store;
    let mut texts: Vec<_> = OwnGraph::all(store).into_iter().map(|(_, it)| it.text).collect();
    let others = backup::contents(store).into_iter();
    texts.extend(others.filter(|(key, _)| !key.starts_with(saves::OWN_GRAPH)).map(|(_, it)| it));
    texts.extend(saves::unfinished(store).iter().map(|address| address.replace('q', "Q")));
    marks_in(&texts.join(" "))
}

#[derive(Clone)]
struct Bookmarks {
    lesson: LessonSpec,
    class: String,
}

struct Tab {
    device: Device,
    learn: Learn,
    class: Class,
}

impl Tab {
    fn open(device: &Device, Bookmarks { lesson, class }: Bookmarks) -> Self {
        let mut tab = Self {
            learn: Learn::open(lesson, Arrival::Link, device, 0.into()),
            class: Class::open(link::read_own(&class).unwrap(), device.clone()),
            device: device.clone(),
        };
        tab.act(Action::Choose(SubjectSource::Own));
        tab
    }

    fn act(&mut self, action: Action) {
        self.learn.act(action);
        settle(&mut self.learn);
    }

    /// Makes something with this mark, if the event is one that makes. Returns whether it was.
    fn make(&mut self, event: Event, mark: &str) -> bool {
        let text = self.learn.editor.drafts.text().trim_end().to_owned();
        let edge = if text.contains(',') { format!("A, {mark}, 1") } else { format!("A {mark} 1") };
        match event {
            Event::AddEdge => {
                self.act(Action::EditGraph(GraphEdit::Type(format!("{text}\n{edge}"))))
            }
            Event::TypeOver => self
                .act(Action::EditGraph(GraphEdit::Type(format!("{mark} Y 1\nY Z 2\nZ {mark} 3")))),
            Event::DrawVertex => {
                self.act(Action::SetDrawing(true));
                self.act(Action::Draw(DrawingEdit::AddVertex));
                assert!(matches!(
                    self.learn.board.as_ref().unwrap().selected,
                    Some(TapTarget::Vertex(_))
                ));
                self.act(Action::Draw(DrawingEdit::Type(mark.into())));
                self.act(Action::SetDrawing(false));
            }
            Event::TypeAnswer => {
                self.act(Action::TypeAnswer(format!("{} {mark}", self.learn.answer.text)));
            }
            Event::AddName => {
                self.class.edit(ClassEdit::Names(format!("{}\n{mark}", self.class.names_text)));
            }
            Event::PasteResult => {
                self.class.edit(ClassEdit::PastedResults(format!(
                    "{} {mark}",
                    self.class.pasted_results()
                )));
            }
            Event::Play => {
                let game = Labyrinth::new(Rc::new(prim_maze(42, 4, 3)), Extras::default());
                let address = format!("/game/{}/4/3", mark.to_lowercase());
                Session::open(game, address, None, self.device.clone())
                    .play(&[LabyrinthMove::Step(Direction::Down)]);
            }
            _ => return false,
        }
        true
    }

    /// Carries out the event if it is a deletion. Returns whether something has gone for good.
    fn delete(&mut self, event: Event) -> bool {
        match event {
            Event::DeleteGraph { undo } => {
                let deleted = self.learn.editor.drafts.deleted.titles().len();
                self.act(Action::EditGraph(GraphEdit::Delete));
                if undo && self.learn.editor.drafts.deleted.titles().len() > deleted {
                    self.act(Action::EditGraph(GraphEdit::UndoDeletion(deleted)));
                }
                !undo
            }
            Event::DeleteClass { undo } => {
                self.class.delete(&self.class.link().clone());
                if undo {
                    self.class.undo_deletion(self.class.deleted.titles().len() - 1);
                }
                !undo
            }
            Event::DeleteGame { undo } => {
                let mut games = GamesInProgress::open(self.device.store.clone());
                let Some(latest) = games.links().into_iter().next() else { return false };
                games.delete(latest);
                if undo {
                    games.undo_deletion(0);
                }
                !undo
            }
            _ => false,
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn only_the_user_deletes_the_users_work(
        events in prop::collection::vec((0..3usize, any_event()), 0..60),
    ) {
        // Two tabs of one browser, and one of another.
        let here = device();
        let mut bookmarks = vec![Bookmarks { lesson: LessonSpec::default(), class: "/class/7".into() }];
        let mut tabs = [&here, &here, &device_beside(&here)].map(|it| Tab::open(it, bookmarks[0].clone()));
        let mut files = vec![backup::write(Vec::new())];

        for (number, (tab, event)) in events.into_iter().enumerate() {
            let tab = &mut tabs[tab];
            let mut expected = stored_marks(&tab.device);
            let keys_before = tab.device.store.keys().len();
            let mark = format!("Q{number}x");
            match event {
                _ if tab.make(event, &mark) => _ = expected.insert(mark),
                _ if tab.delete(event) => {
                    prop_assert!(tab.device.store.keys().len() + 1 >= keys_before);
                    expected.clear();
                }
                Event::ChangeMethod => tab.class.edit(ClassEdit::Method(Method::Kruskal)),
                Event::Hear => tab.class.catch_up(),
                Event::Bookmark => bookmarks.push(Bookmarks {
                    lesson: tab.learn.lesson.spec().clone(),
                    class: tab.class.link().address(),
                }),
                Event::OpenBookmark(index) => {
                    *tab = Tab::open(&tab.device, bookmarks[index % bookmarks.len()].clone());
                }
                Event::Export => files.push(backup::write(backup::contents(&*tab.device.store))),
                Event::Import(index) => {
                    let store = &*tab.device.store;
                    let file = files[index % files.len()].as_bytes();
                    backup::merged_with(backup::contents(store), file).unwrap().apply(store).unwrap();
                    let alone = device();
                    backup::merged_with(Vec::new(), file).unwrap().apply(&*alone.store).unwrap();
                    expected.extend(stored_marks(&alone));
                }
                _ => {}
            }
            let found = stored_marks(&tab.device);
            let lost: Vec<_> = expected.difference(&found).collect();
            prop_assert!(lost.is_empty(), "{event:?}, event {number}, lost {lost:?}");
        }
    }
}
