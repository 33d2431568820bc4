//! Learn's state: the lesson, what it is about, and the learner's answer.

mod answer;
mod board;
mod drafts;
mod drawing;
#[cfg(test)]
mod drawing_tests;
mod editor;
mod picker;
#[cfg(test)]
pub(super) mod tests;
mod visit;

use std::collections::VecDeque;

use super::forms::{DungeonEdit, Form, MazeEdit, PracticeEdit};
use super::jobs::{Job, Outcome, WorkerFailed};
use super::link::{DungeonLink, LabyrinthLink, PageLink, fits_in_a_link};
use super::playback::Seek;
use super::{Device, Notice};
use crate::draw::Point;
use crate::dungeon::Dungeon;
use crate::graph::{Edge, Vertex};
use crate::lesson::{Comparison, Exercise, Lesson, Method, Sketch, Subject};
use crate::maze::{Algorithm, MazeSpec};
use crate::{Invalid, Seed};
use answer::Answer;
pub(crate) use answer::Marking;
pub(crate) use board::{Board, Stroke};
pub(crate) use editor::{Account, GraphEdit, GraphEditor, Marks, Offer};
pub(crate) use picker::{Source, SubjectPicker};
pub(crate) use visit::Arrival;

pub(crate) struct Learn {
    pub lesson: Lesson,
    pub picker: SubjectPicker,
    pub editor: GraphEditor,
    /// There is one while the user draws.
    pub board: Option<Board>,
    /// The start as it was typed, and why it was refused.
    pub start: String,
    pub start_problem: Option<Invalid>,
    pub answer: Answer,
    /// The exercise of each other source, as it was left.
    left: Vec<Exercise>,
    /// Until then, a matrix opens on the table, and any other text on the graph.
    is_method_chosen: bool,
    notice: Option<Notice>,
    unsent_check: Option<Job>,
    /// Who waits for each job that the worker has, the oldest first.
    waiting: VecDeque<Asker>,
}

#[derive(PartialEq)]
enum Asker {
    Editor,
    Answer,
}

pub(crate) enum Action {
    Choose(Source),
    EditPractice(PracticeEdit),
    EditGrid(MazeEdit),
    EditDungeon(DungeonEdit),
    EditGraph(GraphEdit),
    SetDrawing(bool),
    Draw(Stroke),
    Use(Method),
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
    pub fn open(exercise: Exercise, arrival: Arrival, device: &Device, spare_seed: Seed) -> Self {
        let picker = SubjectPicker::on(&exercise.subject, spare_seed);
        let editor = GraphEditor::open(device.clone(), &exercise, arrival);
        let answer = Answer::open(device.store.clone(), &exercise.subject);
        let (lesson, start_problem) = Lesson::new(exercise);
        let start = lesson.start_name();
        Self {
            is_method_chosen: lesson.method() != Method::Prim,
            board: None,
            lesson,
            picker,
            editor,
            start,
            start_problem,
            answer,
            left: Vec::new(),
            notice: None,
            unsent_check: None,
            waiting: VecDeque::new(),
        }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Choose(source) => self.choose(source),
            Action::EditPractice(edit) => {
                self.picker.practice.edit(edit);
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
            Action::SetDrawing(false) if self.board.as_ref().is_some_and(Board::is_unclear) => {}
            Action::SetDrawing(is_drawing) => {
                self.board = is_drawing.then(|| Board::on(Sketch::of(&self.lesson)));
            }
            Action::Draw(stroke) => self.draw(stroke),
            Action::Use(method) => {
                self.is_method_chosen = true;
                self.use_method(method);
            }
            Action::Receive(outcome) => self.receive(outcome),
            Action::TypeAnswer(text) => {
                if self.answer.type_text(text).is_err() {
                    self.notice = Some(Notice::CannotKeepWork);
                }
            }
            Action::Work(_) if self.is_about_to_change() => {}
            Action::Work(work) => self.work(work),
        }
    }

    /// A field or the text is refused, so the graph on show is an older one.
    pub fn is_refused(&self) -> bool {
        match self.picker.source {
            Source::Own => self.editor.is_refused(),
            _ => self.picker.subject().is_none(),
        }
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take().or(self.editor.drafts.take_notice())
    }

    /// The graph on show is about to be replaced by one that is being read.
    pub fn is_about_to_change(&self) -> bool {
        self.picker.source == Source::Own && self.editor.has_graph_on_the_way()
    }

    /// What the worker should do next, in order.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        let mut jobs = self.editor.take_jobs();
        self.waiting.extend(jobs.iter().map(|_| Asker::Editor));
        self.waiting.extend(self.unsent_check.iter().map(|_| Asker::Answer));
        jobs.extend(self.unsent_check.take());
        jobs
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
                ("Walk this maze", LabyrinthLink::plain(spec).address())
            }
            Subject::Dungeon(spec) => ("Play this dungeon", DungeonLink::Seeded(spec).address()),
            Subject::Example | Subject::Practice(_) | Subject::Own(_) => {
                let graph = self.lesson.graph.listed().expect("only a grid is not listed");
                let dungeon = Dungeon::from_graph(graph, self.lesson.start)?;
                ("Play as a dungeon", DungeonLink::Own(dungeon).address())
            }
        })
    }

    fn receive(&mut self, outcome: Result<Outcome, WorkerFailed>) {
        if self.waiting.pop_front() != Some(Asker::Answer) {
            let was_matrix = self.editor.is_matrix;
            match self.editor.receive(outcome) {
                Some(exercise) if self.picker.source == Source::Own => {
                    self.study(exercise);
                    self.follow_text(was_matrix);
                }
                Some(exercise) => self.leave(exercise),
                None => {}
            }
        } else if self.unsent_check.is_none()
            && !self.waiting.contains(&Asker::Answer)
            && let Some(marked) = self.answer.receive(outcome)
        {
            self.lesson.follow(marked);
        }
    }

    fn follow_text(&mut self, was_matrix: bool) {
        if self.editor.is_matrix != was_matrix && !self.is_method_chosen {
            let is_table = self.editor.is_matrix && self.lesson.fits_a_table();
            self.use_method(if is_table { Method::Table } else { Method::Prim });
        }
        self.redraw();
    }

    fn use_method(&mut self, method: Method) {
        self.lesson.use_method(method);
        self.answer.marking = Marking::Unasked;
    }

    fn work(&mut self, work: Work) {
        let lesson = &mut self.lesson;
        match work {
            Work::Seek(seek) => lesson.seek(seek.target(lesson.step(), lesson.run.length())),
            Work::Start(name) => {
                self.start_problem = lesson.start_from(&name).err();
                self.start = name;
                self.answer.marking = Marking::Unasked;
                self.note_arrangement();
            }
            Work::Compare(comparison) => lesson.compare_with(comparison),
            Work::LetChoose(chooses) => lesson.let_learner_choose(chooses),
            Work::Pick(edge) => lesson.pick(edge),
            Work::Drag(vertex, to) => {
                lesson.drag(vertex, to);
                self.note_arrangement();
            }
            Work::CheckAnswer => {
                let link = Exercise {
                    method: lesson.method(),
                    ..lesson.exercise().subject.clone().into()
                }
                .address();
                let start = lesson.start;
                let answer = self.answer.text.clone();
                self.unsent_check = Some(Job::CheckAnswer { link, start, answer });
                self.answer.marking = Marking::Awaited;
            }
        }
    }

    fn note_arrangement(&mut self) {
        if self.shown_source() == Source::Own {
            self.editor.drafts.arrange(self.lesson.exercise());
        }
    }

    fn choose(&mut self, source: Source) {
        self.picker.source = source;
        self.board.take_if(|_| source != Source::Own);
        if let Some(index) = self.left.iter().position(|it| Source::of(&it.subject) == source) {
            let exercise = self.left.remove(index);
            self.study(exercise);
        } else if source == Source::Own && self.shown_source() != Source::Own {
            self.editor.edit(GraphEdit::Read);
        }
        self.study_picked();
    }

    fn study_picked(&mut self) {
        if let Some(subject) = self.picker.subject() {
            self.study(subject.into());
        }
    }

    /// The ways of working go on from one graph to the next.
    fn study(&mut self, next: Exercise) {
        let shown = self.lesson.exercise().clone();
        if next.subject == shown.subject {
            return;
        }
        let source = Source::of(&next.subject);
        if self.editor.was_edited && next.subject.is_akin_to(&shown.subject) {
            self.answer.carry_to(&next.subject);
        } else {
            self.answer.turn_to(&next.subject);
        }
        let next =
            if next.method.author() == shown.method.author() { next } else { next.at_start() };
        let Exercise { method, comparison, chooses, .. } = shown;
        let next = Exercise { method, comparison, chooses, ..next };
        if source != self.shown_source() {
            self.leave(shown);
        }
        (self.lesson, self.start_problem) = Lesson::new(next);
        self.start = self.lesson.start_name();
    }

    fn leave(&mut self, exercise: Exercise) {
        self.left.retain(|other| Source::of(&other.subject) != Source::of(&exercise.subject));
        self.left.push(exercise);
    }

    fn shown_source(&self) -> Source {
        Source::of(&self.lesson.exercise().subject)
    }
}
