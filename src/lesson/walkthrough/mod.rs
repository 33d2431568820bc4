//! An exercise worked out: every step of its method, and of Prim's rival.

mod carrying;
mod crowding;
mod distances;
mod dragging;
mod exercise;
mod figure;
mod flood;
mod grade;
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
mod studied;
mod task;
#[cfg(test)]
mod tests;
mod workings;

use super::Method;
use super::marker::{Fault, Marked, mark};
use crate::Invalid;
use crate::graph::{Edge, Graph, Parts, Step, Vertex};
pub(crate) use distances::{DistanceRow, DistanceTable, Entry};
pub(crate) use exercise::{Comparison, DEFAULT_GRID, Exercise, Subject};
pub(crate) use figure::{Figure, example_diagram};
pub(crate) use grade::Grade;
use placement::Drawn;
use run::Run;
pub(crate) use scatter::{Scatter, places_of_points};
pub(crate) use sitting::Sitting;
pub(crate) use sketch::Sketch;
use studied::Studied;
pub(crate) use workings::{Row, Workings};

/// A graph with no more edges is worked out at once, in less than a frame.
const EDGES_AT_ONCE: usize = 10_000;
/// Looking for a tie among more would hold the page up.
const MOST_EDGES_FOR_TIES: usize = 100_000;
/// Few enough for a moment, even if every vertex has a thousand edges.
const TURNS_AT_A_TIME: usize = 200;

/// The steps on a large graph are there only once [`Self::advance`] has worked them out.
pub(crate) struct Lesson {
    exercise: Exercise,
    pub graph: Studied,
    pub start: Vertex,
    /// `None` if the graph is too large to draw with labels.
    pub drawn: Option<Drawn>,
    pub run: Run,
    /// The rival's steps, or why it declines.
    pub rival: Option<Result<Run, String>>,
    /// Names the parts, if there are several.
    pub parts: Option<String>,
    /// Says how another tree has the same total, if one does.
    tie: Option<String>,
    /// The learner's wrong edge, until the step changes.
    pub fault: Option<Fault>,
}

impl Lesson {
    /// A start that the graph lacks is reported, and the graph's own is used.
    pub fn new(mut exercise: Exercise) -> (Self, Option<Invalid>) {
        let (graph, own_start) = Studied::of(&exercise.subject);
        let start = match exercise.start.as_str() {
            "" => Ok(own_start),
            name => graph.vertex_named(name),
        };
        let drawn = graph.listed().and_then(|list| Drawn::of(list, &exercise));
        exercise.chooses &= drawn.is_some();
        let mut lesson = Self {
            start: start.clone().unwrap_or(own_start),
            exercise,
            graph,
            drawn,
            run: Run::default(),
            rival: None,
            parts: None,
            tie: None,
            fault: None,
        };
        lesson.begin();
        (lesson, start.err())
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn step(&self) -> usize {
        self.exercise.step
    }

    pub fn start_name(&self) -> String {
        self.graph.name(self.start).into_owned()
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

    pub fn is_drawn(&self) -> bool {
        self.drawn.is_some()
    }

    pub fn is_done(&self) -> bool {
        self.step() == self.run.length()
    }

    pub fn awaits_a_pick(&self) -> bool {
        self.exercise.chooses && !self.is_done()
    }

    pub fn seek(&mut self, step: usize) {
        let last = if self.run.is_worked_out() { self.run.length() } else { usize::MAX };
        self.exercise.step = step.min(last);
        self.fault = None;
    }

    pub fn start_from(&mut self, name: &str) -> Result<(), Invalid> {
        self.start = self.graph.vertex_named(name)?;
        self.exercise.start = self.start_name();
        self.exercise.picks.clear();
        self.seek(0);
        self.begin();
        Ok(())
    }

    /// Prim's two forms take the same edges, so the step stays when one gives way to the other.
    pub fn use_method(&mut self, method: Method) {
        if method.author() != self.method().author() {
            self.exercise.picks.clear();
            self.exercise.step = 0;
        }
        self.exercise.method = method;
        self.begin();
    }

    pub fn let_learner_choose(&mut self, chooses: bool) {
        self.exercise.chooses = chooses;
        if chooses && self.is_done() {
            self.seek(0);
        }
    }

    pub fn compare_with(&mut self, comparison: Comparison) {
        self.exercise.comparison = comparison;
        // The old run goes first, as two may not fit in memory.
        self.rival = None;
        if self.method() == Method::Prim {
            self.rival = comparison.run(&self.graph, self.start);
        }
        if self.graph.edge_numbers() <= EDGES_AT_ONCE {
            self.finish();
        }
    }

    /// Takes the learner's edge as the next step, unless the method would not. An edge of the tree
    /// is no pick: it is the second half of a double tap.
    pub fn pick(&mut self, edge: Edge) {
        let Some(Drawn { graph, .. }) = &self.drawn else { return };
        if self.run.taken(self.step()).iter().any(|step| step.edge == edge) {
            return;
        }
        let given = [self.run.taken(self.step()), &[graph.step_along(edge)]].concat();
        self.follow(mark(self.method(), graph, self.start, &given));
    }

    /// Goes along with the learner's edges as far as they are right, and keeps the first fault.
    pub fn follow(&mut self, Marked { right, fault }: Marked) {
        // A graph too large to draw would get a link too long to share.
        if self.is_drawn() && !self.run.steps.starts_with(&right) {
            self.exercise.picks = right.iter().map(|step| step.edge).collect();
            self.begin();
        }
        self.finish();
        self.seek(self.run.position_after(right.len()));
        self.fault = fault;
    }

    /// While steps are missing: how many are worked out, and about how many there will be.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let runs = || [&self.run].into_iter().chain(self.rival.iter().flatten());
        let done = runs().map(|run| run.steps.len()).sum();
        let all = runs().count() * self.graph.vertex_count();
        runs().any(|run| !run.is_worked_out()).then_some((done, all))
    }

    /// Works out a few more steps.
    pub fn advance(&mut self) {
        if !self.run.is_worked_out() {
            self.run.advance(TURNS_AT_A_TIME);
            if self.run.is_worked_out() {
                self.parts = self.describe_parts();
                self.tie = self.describe_tie();
                self.seek(self.step());
            }
        } else if let Some(Ok(rival)) = &mut self.rival {
            rival.advance(TURNS_AT_A_TIME);
        }
    }

    pub fn finish(&mut self) {
        while self.progress().is_some() {
            self.advance();
        }
    }

    fn begin(&mut self) {
        let picks = self.right_picks();
        (self.run, self.rival, self.parts, self.tie) = Default::default();
        self.run = match self.method() {
            Method::Prim | Method::Table => Run::prim(&self.graph, self.start, picks),
            Method::Kruskal => Run::kruskal(&self.graph, &picks).with_rejections(),
        };
        self.compare_with(self.exercise.comparison);
    }

    /// It would give a step away, so it is told only at the end.
    pub fn tie(&self) -> Option<&str> {
        if self.step() == self.run.length() { self.tie.as_deref() } else { None }
    }

    fn describe_tie(&self) -> Option<String> {
        let graph = self.graph.listed().filter(|it| it.edges().len() <= MOST_EDGES_FOR_TIES)?;
        graph.describe_tie(&self.run.steps)
    }

    fn describe_parts(&self) -> Option<String> {
        let vertices = self.graph.vertex_count();
        let graph = self.graph.listed().filter(|_| self.run.steps.len() + 1 < vertices)?;
        let mut parts = Parts::new(vertices);
        for step in &self.run.steps {
            parts.join([step.from, step.to]);
        }
        graph.describe(&parts.members())
    }

    /// A link's picks may be anything.
    fn right_picks(&self) -> Vec<Step> {
        let has_picks = !self.exercise.picks.is_empty();
        let Some(graph) = self.graph.listed().filter(|_| has_picks) else { return Vec::new() };
        let picks = self.exercise.picks.iter().filter(|&&edge| edge < graph.edges().len());
        let picks: Vec<_> = picks.map(|&edge| graph.step_along(edge)).collect();
        mark(self.method(), graph, self.start, &picks).right
    }
}
