//! An exercise worked out: every step of its method, and of Prim's rival.

mod carrying;
mod crowding;
mod distances;
mod dragging;
mod exercise;
mod figure;
mod flood;
#[cfg(test)]
mod method_tests;
mod narration;
mod placement;
mod pseudocode;
mod run;
mod scatter;
mod scene;
mod sitting;
mod sketch;
mod task;
#[cfg(test)]
mod tests;
mod workings;

use std::rc::Rc;

use super::Method;
use super::marker::{Fault, Marked, mark};
use crate::Invalid;
use crate::graph::layout::Layout;
use crate::graph::{Edge, Network, Step, Vertex};
use crowding::skeleton;
pub(crate) use distances::{DistanceRow, DistanceTable, Entry};
pub(crate) use exercise::{DEFAULT_GRID, Exercise, Subject};
pub(crate) use figure::Figure;
use placement::{is_drawn_with_labels, layout_of};
pub(crate) use run::Comparison;
use run::{Rule, Run};
pub(crate) use scatter::{Scatter, places_of_points};
pub(crate) use sitting::{Grade, Sitting};
pub(crate) use sketch::Sketch;
pub(crate) use workings::{Row, Workings};

pub(crate) struct Lesson {
    exercise: Exercise,
    pub graph: Rc<Network>,
    pub start: Vertex,
    /// `None` if the graph is too large to draw with labels.
    pub layout: Option<Rc<Layout>>,
    /// The edges to draw, if there are too many to draw them all.
    pub skeleton: Option<Vec<Edge>>,
    pub run: Run,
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
            run: Run::default(),
            rival: None,
            parts: None,
            fault: None,
        };
        lesson.work_out();
        lesson.seek(lesson.exercise.step);
        (lesson, start.err())
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn step(&self) -> usize {
        self.exercise.step
    }

    pub fn method(&self) -> Method {
        self.exercise.method
    }

    /// The rival's run if it is asked for and there is one, and otherwise the lesson's own.
    pub fn side(&self, is_rival: bool) -> &Run {
        match &self.rival {
            Some(Ok(rival)) if is_rival => rival,
            _ => &self.run,
        }
    }

    pub fn is_done(&self) -> bool {
        self.step() == self.run.length()
    }

    pub fn awaits_a_pick(&self) -> bool {
        self.exercise.chooses && !self.is_done()
    }

    pub fn seek(&mut self, step: usize) {
        self.exercise.step = step.min(self.run.length());
        self.fault = None;
    }

    pub fn start_from(&mut self, name: &str) -> Result<(), Invalid> {
        self.start = self.graph.vertex_named(name)?;
        self.exercise.start = self.graph.name(self.start).to_owned();
        self.exercise.picks.clear();
        self.seek(0);
        self.work_out();
        Ok(())
    }

    /// Prim's two forms take the same edges, so the step stays when one gives way to the other.
    pub fn use_method(&mut self, method: Method) {
        if method.author() != self.method().author() {
            self.exercise.picks.clear();
            self.exercise.step = 0;
        }
        self.exercise.method = method;
        self.work_out();
        self.seek(self.step());
    }

    pub fn let_learner_choose(&mut self, chooses: bool) {
        self.exercise.chooses = chooses;
        if chooses && self.is_done() {
            self.seek(0);
        }
    }

    pub fn compare_with(&mut self, comparison: Comparison) {
        self.exercise.comparison = comparison;
        self.rival = match self.method() {
            Method::Prim => comparison.run(&self.graph, self.start),
            Method::Table | Method::Kruskal => None,
        };
    }

    /// Takes the learner's edge as the next step, unless the method would not. An edge of the tree
    /// is no pick: it is the second half of a double tap.
    pub fn pick(&mut self, edge: Edge) {
        if self.run.taken(self.step()).iter().any(|step| step.edge == edge) {
            return;
        }
        let given = [self.run.taken(self.step()), &[self.graph.step_along(edge)]].concat();
        self.follow(mark(self.method(), &self.graph, self.start, &given));
    }

    /// Goes along with the learner's edges as far as they are right, and keeps the first fault.
    pub fn follow(&mut self, Marked { right, fault }: Marked) {
        // A graph too large to draw would get a link too long to share.
        if self.layout.is_some() && !self.run.steps.starts_with(&right) {
            self.exercise.picks = right.iter().map(|step| step.edge).collect();
            self.work_out();
        }
        self.seek(self.run.position_after(right.len()));
        self.fault = fault;
    }

    fn work_out(&mut self) {
        let (graph, picks) = (&*self.graph, self.right_picks());
        let forest;
        (self.run, forest) = match self.method() {
            Method::Prim | Method::Table => {
                let mut forest = graph.forest_after(self.start, &picks);
                (Run::new(Rule::Prim, std::mem::take(&mut forest.steps)), Some(forest))
            }
            Method::Kruskal => {
                let favoured: Vec<_> = picks.iter().map(|step| step.edge).collect();
                let run = Run::with_rejections(graph, graph.sift(&favoured));
                let is_one_tree = run.steps.len() + 1 == graph.names().len();
                (run, (!is_one_tree).then(|| graph.minimum_forest(0)))
            }
        };
        self.parts = forest.and_then(|forest| forest.describe_parts(graph));
        self.compare_with(self.exercise.comparison);
    }

    /// A link's picks may be anything.
    fn right_picks(&self) -> Vec<Step> {
        let picks = self.exercise.picks.iter().filter(|&&edge| edge < self.graph.edges().len());
        let picks: Vec<_> = picks.map(|&edge| self.graph.step_along(edge)).collect();
        if picks.is_empty() {
            picks
        } else {
            mark(self.method(), &self.graph, self.start, &picks).right
        }
    }
}
