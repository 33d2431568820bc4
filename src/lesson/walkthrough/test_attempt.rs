//! A test: the learner picks every edge unaided, and is marked at the end.

use std::rc::Rc;

use super::figure::Figure;
use super::grade::{Grade, picks_that_count};
use super::scene::Scene;
use super::{Lesson, LessonSpec, task};
use crate::english::count;
use crate::graph::diagram::EdgeLook;
use crate::graph::{Edge, Network, Step};
use crate::lesson::marker::{Mark, marks};

pub(crate) struct TestAttempt {
    pub lesson: Lesson,
    pub graph: Rc<Network>,
    marks: Vec<Mark>,
}

impl TestAttempt {
    /// The graph must be small enough to draw.
    pub fn new(spec: LessonSpec, picks: &[Edge]) -> Self {
        let lesson = Lesson::new(spec).0;
        let graph = lesson.graph.listed().expect("it is drawn").clone();
        let mut attempt = Self { lesson, graph, marks: Vec::new() };
        attempt.mark(picks);
        attempt
    }

    pub fn picks(&self) -> Vec<Edge> {
        self.marks.iter().map(|mark| mark.step.edge).collect()
    }

    pub fn steps(&self) -> Vec<Step> {
        self.marks.iter().map(|mark| mark.step).collect()
    }

    pub fn pick(&mut self, edge: Edge) {
        self.mark(&[self.picks(), vec![edge]].concat());
    }

    fn mark(&mut self, picks: &[Edge]) {
        let given = picks_that_count(&self.graph, picks, self.out_of());
        self.marks = marks(self.lesson.method(), &self.graph, self.lesson.start, &given).collect();
    }

    pub fn undo(&mut self) {
        self.marks.pop();
    }

    /// Whether nothing is left to pick. Wrong picks can strike out all of a table's rows early.
    pub fn is_complete(&self) -> bool {
        self.marks.len() == self.out_of()
            || matches!(self.figure(), Figure::Table(table) if !table.entries().any(|it| it.is_open))
    }

    /// The picks so far, with no sign of whether they are right.
    pub fn figure(&self) -> Figure {
        let steps = self.steps();
        let scene = self.scene(&steps);
        Figure::question(&self.lesson, &scene).expect("it is drawn")
    }

    pub fn progress(&self) -> String {
        let picked = self.lesson.priced(self.steps().into_iter());
        match self.marks.len() {
            done if done == self.out_of() => {
                format!("You picked {picked}. Hand in when you are ready.")
            }
            _ if self.is_complete() => {
                format!("You picked {picked}. Every row is struck out, so undo or hand in.")
            }
            0 if self.lesson.is_on_table() => {
                format!("Pick {} in the table, in order.", count(self.out_of(), "number"))
            }
            0 => format!("Pick {}, in order.", count(self.out_of(), "edge")),
            done => format!("So far: {picked}. {} to go.", self.out_of() - done),
        }
    }

    /// The first picks, with the wrong ones marked.
    pub fn replay_figure(&self, position: usize) -> Figure {
        let steps = self.steps();
        let marks = &self.marks[..position];
        let mut scene = self.scene(&steps[..position]);
        for fault in marks.iter().flat_map(|mark| &mark.fault) {
            scene.looks[fault.edge] = EdgeLook::Wrong;
        }
        match marks.last() {
            Some(Mark { fault: Some(fault), .. }) => scene.show_fault(fault),
            Some(Mark { step, .. }) if position < steps.len() => {
                scene.looks[step.edge] = EdgeLook::Chosen;
            }
            _ => {}
        }
        Figure::question(&self.lesson, &scene).expect("it is drawn")
    }

    pub fn replay_sentence(&self, position: usize) -> String {
        let Some((last, before)) = self.marks[..position].split_last() else {
            return task::goal(&self.lesson);
        };
        let edge = self.lesson.graph.priced(last.step);
        match &last.fault {
            Some(fault) => format!("Step {position} is wrong. {}", fault.why),
            None if before.iter().any(|mark| mark.fault.is_some()) => {
                format!("Step {position}, {edge}, follows rightly from the picks before it.")
            }
            None => format!("Step {position}, {edge}, is right."),
        }
    }

    pub fn grade(&self) -> Grade {
        Grade::of(self.lesson.method(), &self.graph, self.lesson.start, &self.picks())
    }

    fn scene<'a>(&'a self, steps: &'a [Step]) -> Scene<'a> {
        Scene::new(&self.graph, self.lesson.root(self.lesson.run.rule), steps)
    }

    fn out_of(&self) -> usize {
        self.lesson.run.steps.len()
    }
}
