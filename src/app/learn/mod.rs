//! Learn's state: the lesson, what it is about, and the learner's answer.

mod answer;
mod board;
mod drafts;
#[cfg(test)]
mod drawing_tests;
mod editor;
mod fingerprint;
mod picker;
#[cfg(test)]
pub(super) mod tests;

use super::forms::{DungeonEdit, ExerciseEdit, FormState, MazeEdit};
use super::jobs::{CheckAnswer, DecodeFile, JobResult, ReadGraph};
use super::link::{DungeonLink, LabyrinthLink, PageLink, fits_in_a_link};
use super::playback::Seek;
use super::{Device, Notice};
use crate::draw::Point;
use crate::dungeon::Dungeon;
use crate::graph::{Edge, Vertex};
use crate::lesson::{Comparison, Lesson, LessonSpec, Method, Sketch, Subject};
use crate::maze::{Algorithm, MazeSpec};
use crate::{Invalid, Seed};
pub(crate) use answer::Marking;
use answer::TypedAnswer;
pub(crate) use board::{BoardView, DrawingBoard, DrawingEdit};
pub(crate) use drafts::Arrival;
pub(crate) use editor::{
    EditorView, GraphChoices, GraphEdit, GraphEditor, Highlights, ReadResult, ReadingStatus,
};
pub(crate) use picker::{SubjectPicker, SubjectSource};

const TEXT_IS_REFUSED: &str =
    "The text cannot be read, and drawing would replace it. Mend it first, or press Clear.";

pub(crate) struct Learn {
    pub lesson: Lesson,
    pub picker: SubjectPicker,
    pub editor: GraphEditor,
    /// The drawing board, while the user draws.
    pub board: Option<DrawingBoard>,
    /// The start as it was typed, and why it was refused.
    pub start: String,
    pub start_problem: Option<Invalid>,
    pub answer: TypedAnswer,
    /// The lesson of each other source, as it was left.
    other_lessons: Vec<LessonSpec>,
    /// Whether the user has chosen a method. Until then, a matrix opens on the table, and any other
    /// text on the graph.
    is_method_chosen: bool,
    notice: Option<Notice>,
}

/// What the worker should do next. A file or an answer replaces an earlier one that is under way.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct LearnJobs {
    pub decode: Option<DecodeFile>,
    pub read: Option<ReadGraph>,
    pub check: Option<CheckAnswer>,
}

pub(crate) enum Action {
    Choose(SubjectSource),
    EditExercise(ExerciseEdit),
    EditGrid(MazeEdit),
    EditDungeon(DungeonEdit),
    EditGraph(GraphEdit),
    SetDrawing(bool),
    Draw(DrawingEdit),
    Use(Method),
    Decoded(JobResult<DecodeFile>),
    Read(ReadResult),
    Checked(JobResult<CheckAnswer>),
    TypeAnswer(String),
    /// Work on the graph on show, which is ignored while that is about to be replaced.
    Lesson(LessonAction),
}

pub(crate) enum LessonAction {
    Seek(Seek),
    Start(String),
    Compare(Comparison),
    LetChoose(bool),
    Pick(Edge),
    Drag(Vertex, Point),
    CheckAnswer,
}

impl Learn {
    /// Opens on a lesson. `spare_seed` fills the seed fields if its subject has no seed.
    pub fn open(spec: LessonSpec, arrival: Arrival, device: &Device, spare_seed: Seed) -> Self {
        let picker = SubjectPicker::on(&spec.subject, spare_seed);
        let editor = GraphEditor::open(device.clone(), &spec, arrival);
        let answer = TypedAnswer::open(device.store.clone(), &spec.subject);
        let (lesson, start_problem) = Lesson::new(spec);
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
            other_lessons: Vec::new(),
            notice: None,
        }
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Choose(source) => self.choose(source),
            Action::EditExercise(edit) => {
                self.picker.exercise.edit(edit);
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
            Action::SetDrawing(false)
                if self.board.as_ref().is_some_and(DrawingBoard::is_unclear) => {}
            Action::SetDrawing(is_drawing) => {
                self.board = is_drawing.then(|| DrawingBoard::on(Sketch::of(&self.lesson)));
            }
            Action::Draw(edit) => self.draw(edit),
            Action::Use(method) => {
                self.is_method_chosen = true;
                self.use_method(method);
            }
            Action::Decoded(result) => self.editor.receive_file(result),
            Action::Read(result) => self.receive_graph(result),
            Action::Checked(result) => {
                if let Some(marked) = self.answer.receive(result) {
                    self.lesson.follow(marked);
                }
            }
            Action::TypeAnswer(text) => {
                if self.answer.type_text(text).is_err() {
                    self.notice = Some(Notice::CannotKeepWork);
                }
            }
            Action::Lesson(_) if self.is_about_to_change() => {}
            Action::Lesson(work) => self.work(work),
        }
    }

    /// Whether a field or the text is refused, so that the graph on show is an older one.
    pub fn is_refused(&self) -> bool {
        match self.picker.source {
            SubjectSource::Own => self.editor.is_refused(),
            _ => self.picker.subject().is_none(),
        }
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take().or(self.editor.drafts.take_notice())
    }

    /// Whether the graph on show is about to be replaced by one that is being read.
    pub fn is_about_to_change(&self) -> bool {
        self.picker.source == SubjectSource::Own && self.editor.has_graph_on_the_way()
    }

    pub fn take_jobs(&mut self) -> LearnJobs {
        LearnJobs {
            decode: self.editor.unsent_file.take(),
            read: self.editor.unsent_text.take(),
            check: self.answer.unsent_check.take(),
        }
    }

    pub fn editor_view(&self) -> EditorView {
        self.editor.view(self.reading_status())
    }

    /// The lesson to put in the address, or `None` if its graph is too long for a link.
    pub fn link(&self) -> Option<&LessonSpec> {
        let spec = self.lesson.spec();
        fits_in_a_link(spec).then_some(spec)
    }

    /// The label and the address of the game on this graph, or why there is none.
    pub fn game(&self) -> Result<(&'static str, String), Invalid> {
        Ok(match self.lesson.spec().subject.clone() {
            Subject::Grid(seed, size) => {
                let spec = MazeSpec { seed, size, algorithm: Algorithm::Prim };
                ("Walk this maze", LabyrinthLink::plain(spec).address())
            }
            Subject::Dungeon(spec) => ("Play this dungeon", DungeonLink::Seeded(spec).address()),
            Subject::Example | Subject::Exercise(_) | Subject::Own(_) => {
                let graph = self.lesson.graph.listed().expect("only a grid is not listed");
                let dungeon = Dungeon::from_graph(graph, self.lesson.start)?;
                ("Play as a dungeon", DungeonLink::Own(dungeon).address())
            }
        })
    }

    fn receive_graph(&mut self, result: ReadResult) {
        let was_matrix = self.editor.is_matrix;
        let Some(spec) = self.editor.receive_graph(result) else { return };
        if self.picker.source == SubjectSource::Own {
            self.study(spec);
            self.follow_text(was_matrix);
        } else {
            self.put_aside(spec);
        }
    }

    fn follow_text(&mut self, was_matrix: bool) {
        if self.editor.is_matrix != was_matrix && !self.is_method_chosen {
            let is_table = self.editor.is_matrix && self.lesson.fits_a_table();
            self.use_method(if is_table { Method::Table } else { Method::Prim });
        }
        self.update_board();
    }

    fn use_method(&mut self, method: Method) {
        self.lesson.use_method(method);
        self.answer.marking = Marking::Unasked;
    }

    fn work(&mut self, work: LessonAction) {
        let lesson = &mut self.lesson;
        match work {
            LessonAction::Seek(seek) => {
                lesson.seek(seek.target(lesson.step(), lesson.run.length()))
            }
            LessonAction::Start(name) => {
                self.start_problem = lesson.start_from(&name).err();
                self.start = name;
                self.answer.marking = Marking::Unasked;
                self.note_arrangement();
            }
            LessonAction::Compare(comparison) => lesson.compare_with(comparison),
            LessonAction::LetChoose(chooses) => lesson.let_learner_choose(chooses),
            LessonAction::Pick(edge) => lesson.pick(edge),
            LessonAction::Drag(vertex, to) => {
                lesson.drag(vertex, to);
                self.note_arrangement();
            }
            LessonAction::CheckAnswer => {
                let graph = LessonSpec::from(lesson.spec().subject.clone());
                let link = LessonSpec { method: lesson.method(), ..graph }.address();
                self.answer.ask_for_marking(link, lesson.start);
            }
        }
    }

    fn note_arrangement(&mut self) {
        if self.shown_source() == SubjectSource::Own {
            self.editor.drafts.arrange(self.lesson.spec());
        }
    }

    fn choose(&mut self, source: SubjectSource) {
        self.picker.source = source;
        if source != SubjectSource::Own {
            self.board = None;
        }
        let is_from_source = |spec: &LessonSpec| SubjectSource::of(&spec.subject) == source;
        if let Some(index) = self.other_lessons.iter().position(is_from_source) {
            let spec = self.other_lessons.remove(index);
            self.study(spec);
        } else if source == SubjectSource::Own && self.shown_source() != SubjectSource::Own {
            self.editor.edit(GraphEdit::Read);
        }
        self.study_picked();
    }

    fn study_picked(&mut self) {
        if let Some(subject) = self.picker.subject() {
            self.study(subject.into());
        }
    }

    /// Turns to another graph. The method, the comparison and who chooses the edges stay as they
    /// are.
    fn study(&mut self, next: LessonSpec) {
        let shown = self.lesson.spec().clone();
        if next.subject == shown.subject {
            return;
        }
        let source = SubjectSource::of(&next.subject);
        if self.editor.was_edited && next.subject.could_be_edit_of(&shown.subject) {
            self.answer.carry_to(&next.subject);
        } else {
            self.answer.turn_to(&next.subject);
        }
        let next =
            if next.method.author() == shown.method.author() { next } else { next.at_start() };
        let LessonSpec { method, comparison, chooses, .. } = shown;
        let next = LessonSpec { method, comparison, chooses, ..next };
        if source != self.shown_source() {
            self.put_aside(shown);
        }
        (self.lesson, self.start_problem) = Lesson::new(next);
        self.start = self.lesson.start_name();
    }

    /// Remembers a lesson for when its source is chosen again.
    fn put_aside(&mut self, spec: LessonSpec) {
        let source = SubjectSource::of(&spec.subject);
        self.other_lessons.retain(|other| SubjectSource::of(&other.subject) != source);
        self.other_lessons.push(spec);
    }

    fn shown_source(&self) -> SubjectSource {
        SubjectSource::of(&self.lesson.spec().subject)
    }

    /// The status to show under the text. A drawing with no edge yet is unfinished, not wrong.
    fn reading_status(&self) -> ReadingStatus {
        match self.sketch_matching_text() {
            Some(sketch) if sketch.graph.edges().is_empty() => {
                ReadingStatus::Read(vec!["The drawing has no edge yet.".to_owned()])
            }
            _ => self.editor.status.clone(),
        }
    }

    fn draw(&mut self, edit: DrawingEdit) {
        let has_text = !self.editor.drafts.text().trim().is_empty();
        let is_held_up =
            has_text && self.editor.is_refused() && self.sketch_matching_text().is_none();
        let Some(board) = &mut self.board else { return };
        if is_held_up && edit != DrawingEdit::Clear {
            board.refuse(TEXT_IS_REFUSED);
            return;
        }
        let before = board.sketch.clone();
        board.draw(edit);
        if board.sketch != before || is_held_up {
            self.editor.follow_sketch(&before, &board.sketch, &self.lesson.start_name());
            if board.sketch.graph == before.graph {
                self.lesson.arrange_as(self.editor.drafts.arrangement());
            }
        }
    }

    /// Makes the drawing match a text that has been read, unless the drawing wrote that text.
    fn update_board(&mut self) {
        if self.sketch_matching_text().is_none()
            && !self.editor.has_graph_on_the_way()
            && let Some(board) = &mut self.board
        {
            board.replace(Sketch::of(&self.lesson));
        }
    }

    /// The drawing, if the text is the one that it wrote.
    fn sketch_matching_text(&self) -> Option<&Sketch> {
        let sketch = &self.board.as_ref()?.sketch;
        sketch.is_written_as(self.editor.drafts.text()).then_some(sketch)
    }
}
