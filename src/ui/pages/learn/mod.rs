//! The page that steps through Prim.

mod answer_box;
mod editor;
mod handout;
mod picture;
mod settings;
mod stage;
mod subject_picker;
mod table;

use yew::prelude::*;

use crate::Invalid;
use crate::geometry::Point;
use crate::graph::{Edge, Vertex};
use crate::lesson::{Exercise, Lesson, Marked, Rival, Subject};
use crate::route::{Route, fits_in_a_link};
use crate::ui::browser::{self, address, events};
use crate::ui::components::text::{group, heading};
use answer_box::AnswerBox;
pub use picture::thumbnail;
use subject_picker::SubjectPicker;

pub fn page(exercise: Exercise) -> Html {
    html! { <LearnPage {exercise} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    exercise: Exercise,
}

#[derive(Clone)]
enum Intent {
    Study(Subject),
    Seek(usize),
    Start(String),
    Compare(Rival),
    LetChoose(bool),
    Pick(Edge),
    Follow(Marked),
    Grab(Point),
    Drag(Point),
    Drop,
}

struct LearnPage {
    lesson: Lesson,
    start: String,
    start_problem: Option<Invalid>,
    held: Option<Vertex>,
    diagram: NodeRef,
    on_marked: Callback<Marked>,
    on_seek: Callback<usize>,
    on_study: Callback<Subject>,
}

impl Component for LearnPage {
    type Message = Intent;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self::new(context, context.props().exercise.clone())
    }

    fn update(&mut self, context: &Context<Self>, intent: Intent) -> bool {
        let lesson = &mut self.lesson;
        let in_diagram = |at| events::in_drawing(&self.diagram, at);
        match intent {
            Intent::Study(subject) if subject == lesson.exercise().subject => return false,
            Intent::Study(subject) => {
                let exercise = lesson.exercise().moved_to(subject);
                *self = Self::new(context, exercise);
            }
            Intent::Seek(step) => lesson.seek(step),
            Intent::Start(name) => {
                (self.start_problem, self.start) = (lesson.start_from(&name).err(), name)
            }
            Intent::Compare(rival) => lesson.compare_with(rival),
            Intent::LetChoose(chooses) => lesson.let_learner_choose(chooses),
            Intent::Pick(edge) => lesson.pick(edge),
            Intent::Follow(marked) => lesson.follow(marked),
            Intent::Grab(at) => {
                self.held = in_diagram(at).and_then(|at| lesson.movable_vertex_at(at));
                return false;
            }
            Intent::Drag(to) => match self.held.zip(in_diagram(to)) {
                Some((vertex, to)) => lesson.drag(vertex, to),
                None => return false,
            },
            Intent::Drop => {
                self.held = None;
                return false;
            }
        }
        // An address that cannot hold this graph must not go on showing another.
        address::replace_soon(self.route().unwrap_or(Route::Learn(Exercise::default())));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (lesson, subject) = (&self.lesson, &context.props().exercise.subject);
        let controls = vec![
            heading("Prim, step by step", "", Html::default()),
            html! { <SubjectPicker first={subject.clone()} on_study={&self.on_study} /> },
        ];
        let mut actions = vec![
            table::pseudocode(lesson),
            self.settings(context),
            table::table(lesson, lesson.step()),
            html! { <AnswerBox graph={lesson.graph.clone()} start={lesson.start} on_marked={&self.on_marked} /> },
            self.ways_out(),
        ];
        // A long table goes last, so that it does not bury the rest.
        if lesson.prim.steps.len() > 25 {
            actions[2..].rotate_left(1);
        }
        let parts = vec![
            group("controls stack", controls),
            self.stage(context),
            group("actions stack", actions),
            handout::view(lesson),
        ];
        group("learn workbench", parts)
    }

    fn rendered(&mut self, _: &Context<Self>, is_first: bool) {
        picture::paint_floods(&self.lesson);
        if !is_first {
            browser::rescue_focus("main");
        }
    }
}

impl LearnPage {
    fn new(context: &Context<Self>, exercise: Exercise) -> Self {
        let (lesson, start_problem) = Lesson::new(exercise);
        Self {
            start: lesson.graph.name(lesson.start).to_owned(),
            lesson,
            start_problem,
            held: None,
            diagram: NodeRef::default(),
            on_marked: context.link().callback(Intent::Follow),
            on_seek: context.link().callback(Intent::Seek),
            on_study: context.link().callback(Intent::Study),
        }
    }

    /// `None` if the graph is too long for a link.
    fn route(&self) -> Option<Route> {
        let exercise = self.lesson.exercise();
        fits_in_a_link(exercise).then(|| Route::Learn(exercise.clone()))
    }
}
