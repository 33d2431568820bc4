//! Learn's state: the lesson, what it is about, and the learner's answer.

mod editor;
mod picker;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::Device;
use super::forms::{DungeonEdit, Form, MazeEdit};
use super::jobs::{Job, Outcome, WorkerFailed};
use super::link::{DungeonLink, LabyrinthLink, PageLink, fits_in_a_link};
use super::playback::Seek;
use crate::draw::Point;
use crate::dungeon::Dungeon;
use crate::graph::{Edge, Vertex};
use crate::lesson::{Check, Comparison, Exercise, Lesson, Subject, check};
use crate::maze::{Algorithm, MazeSpec};
use crate::{Invalid, Seed};
pub(crate) use editor::{Account, GraphEdit, GraphEditor};
pub(crate) use picker::{Source, SubjectPicker};

pub(crate) struct Learn {
    pub lesson: Lesson,
    pub picker: SubjectPicker,
    pub editor: GraphEditor,
    /// The start as it was typed, and why it was refused.
    pub start: String,
    pub start_problem: Option<Invalid>,
    pub answer: String,
    pub verdict: Option<Result<Check, Invalid>>,
}

pub(crate) enum Action {
    Choose(Source),
    EditGrid(MazeEdit),
    EditDungeon(DungeonEdit),
    EditGraph(GraphEdit),
    Receive(Result<Outcome, WorkerFailed>),
    TypeAnswer(String),
    /// What follows is about the graph on show.
    Work(Work),
}

pub(crate) enum Work {
    Seek(Seek),
    Start(String),
    Compare(Comparison),
    LetChoose(bool),
    Pick(Edge),
    Drag(Vertex, Point),
    CheckAnswer,
}

impl Learn {
    /// `spare_seed` fills the forms that the exercise does not.
    pub fn open(exercise: Exercise, device: &Device, spare_seed: Seed) -> Self {
        let picker = SubjectPicker::on(&exercise.subject, spare_seed);
        let editor = GraphEditor::open(device.store.clone(), &exercise.subject);
        let (lesson, start_problem) = Lesson::new(exercise);
        let start = lesson.graph.name(lesson.start).to_owned();
        Self { lesson, picker, editor, start, start_problem, answer: String::new(), verdict: None }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Choose(source) => {
                if source == Source::Own && self.picker.source != Source::Own {
                    self.editor.edit(GraphEdit::Read);
                }
                self.picker.source = source;
                self.study_picked();
            }
            Action::EditGrid(edit) => {
                self.picker.grid.edit(edit);
                self.study_picked();
            }
            Action::EditDungeon(edit) => {
                self.picker.dungeon.edit(edit);
                self.study_picked();
            }
            Action::EditGraph(edit) => self.editor.edit(edit),
            Action::Receive(outcome) => {
                let graph = self.editor.receive(outcome);
                if let Some(graph) = graph.filter(|_| self.picker.source == Source::Own) {
                    self.study(Subject::Own(Rc::new(graph)));
                }
            }
            Action::TypeAnswer(answer) => {
                self.answer = answer;
                self.verdict = None;
            }
            Action::Work(_) if self.is_about_to_change() => {}
            Action::Work(work) => self.work(work),
        }
    }

    /// The graph on show is about to be replaced by one that is being read.
    pub fn is_about_to_change(&self) -> bool {
        self.picker.source == Source::Own && self.editor.has_graph_on_the_way()
    }

    /// What the worker should do next, in order.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.editor.take_jobs()
    }

    /// `None` if the graph is too long for a link.
    pub fn link(&self) -> Option<&Exercise> {
        Some(self.lesson.exercise()).filter(|exercise| fits_in_a_link(exercise))
    }

    /// The label and the address of the game on this graph, or why there is none.
    pub fn game(&self) -> Result<(&'static str, String), Invalid> {
        Ok(match self.lesson.exercise().subject.clone() {
            Subject::Grid(seed, size) => {
                let spec = MazeSpec { seed, size, algorithm: Algorithm::Prim };
                ("Walk this maze", LabyrinthLink(spec).address())
            }
            Subject::Dungeon(spec) => ("Play this dungeon", DungeonLink::Seeded(spec).address()),
            Subject::Example | Subject::Own(_) => {
                let dungeon = Dungeon::from_graph(&self.lesson.graph, self.lesson.start)?;
                ("Play as a dungeon", DungeonLink::Own(dungeon).address())
            }
        })
    }

    fn work(&mut self, work: Work) {
        let lesson = &mut self.lesson;
        match work {
            Work::Seek(seek) => lesson.seek(seek.target(lesson.step(), lesson.prim.steps.len())),
            Work::Start(name) => {
                self.start_problem = lesson.start_from(&name).err();
                self.start = name;
                self.verdict = None;
            }
            Work::Compare(comparison) => lesson.compare_with(comparison),
            Work::LetChoose(chooses) => lesson.let_learner_choose(chooses),
            Work::Pick(edge) => lesson.pick(edge),
            Work::Drag(vertex, to) => lesson.drag(vertex, to),
            Work::CheckAnswer => {
                let verdict = check(&lesson.graph, Some(lesson.start), &self.answer);
                if let Ok(verdict) = &verdict {
                    lesson.follow(verdict.marked.clone());
                }
                self.verdict = Some(verdict);
            }
        }
    }

    fn study_picked(&mut self) {
        if let Some(subject) = self.picker.subject() {
            self.study(subject);
        }
    }

    fn study(&mut self, subject: Subject) {
        if subject != self.lesson.exercise().subject {
            (self.lesson, self.start_problem) =
                Lesson::new(self.lesson.exercise().moved_to(subject));
            self.start = self.lesson.graph.name(self.lesson.start).to_owned();
            self.verdict = None;
        }
    }
}
