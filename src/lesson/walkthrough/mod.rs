//! An exercise worked out: every step of Prim, and of its rival.

mod carrying;
mod crowding;
mod diagrams;
mod dragging;
mod exercise;
mod flood;
mod method;
mod narration;
mod placement;
mod scatter;
mod table;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::marker::{Fault, Marked, mark};
use crate::Invalid;
use crate::graph::layout::Layout;
use crate::graph::{Edge, Network, Vertex};
use crowding::skeleton;
pub(crate) use exercise::{DEFAULT_GRID, Exercise, Subject};
pub(crate) use method::{Comparison, Method, Run};
pub(crate) use narration::PSEUDOCODE;
use placement::{is_drawn_with_labels, layout_of};
pub(crate) use scatter::{Scatter, places_of_points};
pub(crate) use table::TableRow;

pub(crate) struct Lesson {
    exercise: Exercise,
    pub graph: Rc<Network>,
    pub start: Vertex,
    /// `None` if the graph is too large to draw with labels.
    pub layout: Option<Rc<Layout>>,
    /// The edges to draw, if there are too many to draw them all.
    pub skeleton: Option<Vec<Edge>>,
    pub prim: Run,
    /// The rival's steps, or why it declines.
    pub rival: Option<Result<Run, String>>,
    /// Names the parts, if there are several.
    pub parts: Option<String>,
    /// The learner's wrong edge, until the step changes.
    pub fault: Option<Fault>,
}

impl Lesson {
    /// A start that the graph lacks is reported, and the graph's own is used.
    pub fn new(mut exercise: Exercise) -> (Self, Option<Invalid>) {
        let (graph, own_start) = exercise.subject.graph();
        let start = match exercise.start.as_str() {
            "" => Ok(own_start),
            name => graph.vertex_named(name),
        };
        let is_drawn = is_drawn_with_labels(&graph);
        let skeleton = if is_drawn { skeleton(&graph) } else { None };
        exercise.chooses &= is_drawn;
        let mut lesson = Self {
            layout: is_drawn.then(|| Rc::new(layout_of(&graph, skeleton.as_deref(), &exercise))),
            start: start.clone().unwrap_or(own_start),
            exercise,
            graph,
            skeleton,
            prim: Run::new(Method::Prim, Vec::new()),
            rival: None,
            parts: None,
            fault: None,
        };
        lesson.run_prim();
        lesson.compare_with(lesson.exercise.comparison);
        lesson.seek(lesson.exercise.step);
        (lesson, start.err())
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn step(&self) -> usize {
        self.exercise.step
    }

    /// The rival's run if it is of this method, and otherwise Prim's.
    pub fn run(&self, method: Method) -> &Run {
        match &self.rival {
            Some(Ok(rival)) if rival.method == method => rival,
            _ => &self.prim,
        }
    }

    pub fn is_done(&self) -> bool {
        self.step() == self.prim.steps.len()
    }

    pub fn awaits_a_pick(&self) -> bool {
        self.exercise.chooses && !self.is_done()
    }

    pub fn seek(&mut self, step: usize) {
        self.exercise.step = step.min(self.prim.steps.len());
        self.fault = None;
    }

    pub fn start_from(&mut self, name: &str) -> Result<(), Invalid> {
        self.start = self.graph.vertex_named(name)?;
        self.exercise.start = self.graph.name(self.start).to_owned();
        self.exercise.picks.clear();
        self.seek(0);
        self.run_prim();
        self.compare_with(self.exercise.comparison);
        Ok(())
    }

    pub fn let_learner_choose(&mut self, chooses: bool) {
        self.exercise.chooses = chooses;
        if chooses && self.is_done() {
            self.seek(0);
        }
    }

    pub fn compare_with(&mut self, comparison: Comparison) {
        self.exercise.comparison = comparison;
        self.rival = comparison.run(&self.graph, self.start);
    }

    /// Takes the learner's edge as the next step, unless Prim would not. An edge of the tree is no
    /// pick: it is the second half of a double tap.
    pub fn pick(&mut self, edge: Edge) {
        if self.prim.taken(self.step()).iter().any(|step| step.edge == edge) {
            return;
        }
        let given = [self.prim.taken(self.step()), &[self.graph.step_along(edge)]].concat();
        self.follow(mark(&self.graph, self.start, &given));
    }

    /// Goes along with the learner's edges as far as they are right, and keeps the first fault.
    pub fn follow(&mut self, Marked { right, fault }: Marked) {
        // A graph too large to draw would get a link too long to share.
        if self.layout.is_some() && !self.prim.steps.starts_with(&right) {
            self.exercise.picks = right.iter().map(|step| step.edge).collect();
            self.run_prim();
        }
        self.seek(right.len());
        self.fault = fault;
    }

    fn run_prim(&mut self) {
        let picks = self.exercise.picks.iter().filter(|&&edge| edge < self.graph.edges().len());
        let picks: Vec<_> = picks.map(|&edge| self.graph.step_along(edge)).collect();
        let right = mark(&self.graph, self.start, &picks).right;
        let forest = self.graph.forest_after(self.start, &right);
        self.parts = forest.describe_parts(&self.graph);
        self.prim.steps = forest.steps;
    }
}
