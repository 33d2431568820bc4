//! A lesson worked out: every step of its method, and of the rival algorithm that runs beside Prim.

mod carrying;
mod crowding;
mod distances;
mod figure;
mod flood;
mod grade;
mod lesson_graph;
#[cfg(test)]
mod method_tests;
mod narration;
mod placement;
mod pseudocode;
mod run;
mod scatter;
mod scene;
mod sketch;
mod spec;
pub(crate) mod task;
mod test_attempt;
#[cfg(test)]
mod tests;
mod view;
mod workings;

use std::rc::Rc;

use super::Method;
use super::marker::{Fault, Marked, mark};
use crate::Invalid;
use crate::draw::Point;
use crate::gradual::at_once;
use crate::graph::{Edge, Graph, Parts, Step, Vertex, describe_parts, describe_tie};
pub(crate) use distances::{DistanceCell, DistanceRow, DistanceTable};
pub(crate) use figure::Figure;
pub(crate) use flood::Flood;
pub(crate) use grade::Grade;
use lesson_graph::LessonGraph;
use placement::{MARGIN, PlacedGraph, layout_of};
pub(crate) use pseudocode::Pseudocode;
pub(crate) use run::{NO_STEPS_YET, work_out};
use run::{Rule, Run, RunSpec};
pub(crate) use scatter::{Scatter, places_of_points};
pub(crate) use sketch::Sketch;
pub(crate) use spec::{Comparison, DEFAULT_GRID, LessonSpec, Subject};
pub(crate) use test_attempt::TestAttempt;
pub(crate) use view::{Choices, RunPicture, RunView, Slide, StepView};
pub(crate) use workings::{Workings, WorkingsRow};

/// A graph with at most this many edges is worked out at once, in less than a frame.
const EDGES_AT_ONCE: usize = 10_000;
/// Looking for a tie among more edges than this would hold the page up.
const MOST_EDGES_FOR_TIES: usize = 100_000;

/// A lesson at one of its steps. A large graph has no steps until its [`Self::missing_runs`] have
/// been worked out.
pub(crate) struct Lesson {
    spec: LessonSpec,
    pub graph: LessonGraph,
    pub start: Vertex,
    /// `None` if the graph is too large to draw with labels.
    pub drawn: Option<PlacedGraph>,
    pub run: Rc<Run>,
    /// The run of the algorithm that Prim is compared with, or why it cannot run on this graph.
    pub rival: Option<Result<Rc<Run>, String>>,
    missing_runs: Vec<RunSpec>,
    /// A sentence that names the graph's parts, if it is not connected.
    pub parts: Option<String>,
    /// A sentence that says how another tree has the same total, if one does.
    tie: Option<String>,
    /// The learner's wrong edge, until the step changes.
    pub fault: Option<Fault>,
}

impl Lesson {
    /// If the graph lacks the spec's start, the subject's own is used and the problem is returned
    /// too.
    pub fn new(mut spec: LessonSpec) -> (Self, Option<Invalid>) {
        let (graph, own_start) = LessonGraph::of(&spec.subject);
        let start = match spec.start.as_str() {
            "" => Ok(own_start),
            name => graph.vertex_named(name),
        };
        let drawn = graph.listed().and_then(|list| PlacedGraph::of(list, &spec));
        spec.chooses &= drawn.is_some();
        let mut lesson = Self {
            start: start.clone().unwrap_or(own_start),
            spec,
            graph,
            drawn,
            run: Rc::default(),
            rival: None,
            missing_runs: Vec::new(),
            parts: None,
            tie: None,
            fault: None,
        };
        lesson.reset_runs();
        (lesson, start.err())
    }

    pub fn spec(&self) -> &LessonSpec {
        &self.spec
    }

    pub fn step(&self) -> usize {
        self.spec.step
    }

    pub fn start_name(&self) -> String {
        self.graph.name(self.start).into_owned()
    }

    pub fn method(&self) -> Method {
        self.spec.method
    }

    pub fn is_drawn(&self) -> bool {
        self.drawn.is_some()
    }

    pub fn is_done(&self) -> bool {
        self.step() == self.run.length()
    }

    pub fn awaits_a_pick(&self) -> bool {
        self.spec.chooses && !self.is_done()
    }

    pub fn fits_a_table(&self) -> bool {
        self.drawn.as_ref().is_some_and(|drawn| DistanceTable::can_hold(&drawn.graph))
    }

    pub fn is_on_table(&self) -> bool {
        self.spec.method == Method::Table && self.fits_a_table()
    }

    /// A grid's vertices stay in their rows, and an exercise's in their columns.
    pub fn has_movable_vertices(&self) -> bool {
        matches!(self.spec.subject, Subject::Dungeon(_) | Subject::Own(_))
    }

    /// How another tree has the same total. That would give a step away, so it is told only at the
    /// end.
    pub fn tie(&self) -> Option<&str> {
        if self.is_done() { self.tie.as_deref() } else { None }
    }

    /// Where a rule's tree grows from, if it has a start.
    pub(super) fn root(&self, rule: Rule) -> Option<Vertex> {
        (rule != Rule::Kruskal).then_some(self.start)
    }

    /// The steps with their weights, such as `A–B (4), B–C (2)`.
    pub(super) fn priced(&self, steps: impl Iterator<Item = Step>) -> String {
        steps.map(|step| self.graph.priced(step)).collect::<Vec<_>>().join(", ")
    }

    pub fn seek(&mut self, step: usize) {
        let has_own_run = self.missing_runs.iter().all(|spec| spec.is_rival);
        self.spec.step = if has_own_run { step.min(self.run.length()) } else { step };
        self.fault = None;
    }

    pub fn start_from(&mut self, name: &str) -> Result<(), Invalid> {
        self.start = self.graph.vertex_named(name)?;
        self.spec.start = self.start_name();
        self.spec.picks.clear();
        self.seek(0);
        self.reset_runs();
        Ok(())
    }

    /// Prim's two forms take the same edges, so the step stays when one gives way to the other.
    pub fn use_method(&mut self, method: Method) {
        if method.author() != self.method().author() {
            self.spec.picks.clear();
            self.spec.step = 0;
        }
        self.spec.method = method;
        self.reset_runs();
    }

    pub fn let_learner_choose(&mut self, chooses: bool) {
        self.spec.chooses = chooses;
        if chooses && self.is_done() {
            self.seek(0);
        }
    }

    pub fn compare_with(&mut self, comparison: Comparison) {
        self.spec.comparison = comparison;
        self.rival = None;
        self.missing_runs.retain(|spec| !spec.is_rival);
        let negative_edge = || self.graph.listed().and_then(|graph| graph.negative_edge());
        let rule = match comparison {
            _ if self.method() != Method::Prim => None,
            Comparison::PrimAlone => None,
            Comparison::Kruskal => Some(Rule::Kruskal),
            Comparison::Dijkstra => Some(Rule::Dijkstra),
        };
        if rule == Some(Rule::Dijkstra)
            && let Some(edge) = negative_edge()
        {
            self.rival = Some(Err(format!(
                "Dijkstra cannot run here: {} is negative, so going to and fro along it makes any path shorter.",
                self.graph.priced(edge)
            )));
        } else if let Some(rule) = rule {
            self.missing_runs.push(RunSpec { is_rival: true, ..self.run_spec(rule) });
        }
        if self.graph.edge_numbers() <= EDGES_AT_ONCE {
            self.finish();
        }
    }

    /// Takes the learner's edge as the next step, unless the method would not. An edge of the tree
    /// is no pick: it is the second half of a double tap.
    pub fn pick(&mut self, edge: Edge) {
        let Some(PlacedGraph { graph, .. }) = &self.drawn else { return };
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
            self.spec.picks = right.iter().map(|step| step.edge).collect();
            self.reset_runs();
        }
        self.finish();
        self.seek(self.run.position_after(right.len()));
        self.fault = fault;
    }

    pub fn drag(&mut self, vertex: Vertex, to: Point) {
        if !self.has_movable_vertices() {
            return;
        }
        let Some(PlacedGraph { layout, .. }) = &self.drawn else { return };
        let mut places = layout.places.clone();
        let Some(place) = places.get_mut(vertex) else { return };
        *place = to.clamped(MARGIN, layout.extent - MARGIN);
        self.place_at(places);
    }

    /// Takes the places from another drawing of the same graph, whose vertices may be in another order.
    pub fn arrange_as(&mut self, other: &LessonSpec) {
        let Some(PlacedGraph { graph, .. }) = &self.drawn else { return };
        let places = other.carried_to(graph.clone()).places;
        if !places.is_empty() && self.has_movable_vertices() {
            self.place_at(places);
        }
    }

    fn place_at(&mut self, places: Vec<Point>) {
        self.spec.places = places;
        if let Some(PlacedGraph { graph, layout, skeleton }) = &mut self.drawn {
            *layout = Rc::new(layout_of(graph, skeleton.as_deref(), &self.spec));
        }
    }

    /// The runs that a large graph still lacks. The page works them out in slices.
    pub fn missing_runs(&self) -> Vec<RunSpec> {
        self.missing_runs.clone()
    }

    pub fn is_worked_out(&self) -> bool {
        self.missing_runs.is_empty()
    }

    /// A run is ignored if the lesson has changed since, and no longer lacks it.
    pub fn take_runs(&mut self, runs: Vec<(RunSpec, Run)>) {
        for (spec, run) in runs {
            let Some(index) = self.missing_runs.iter().position(|it| *it == spec) else { continue };
            self.missing_runs.remove(index);
            if spec.is_rival {
                self.rival = Some(Ok(Rc::new(run)));
            } else {
                self.run = Rc::new(run);
                self.parts = self.describe_parts();
                self.tie = self.describe_tie();
                self.seek(self.step());
            }
        }
    }

    /// Works out the missing runs now.
    pub fn finish(&mut self) {
        self.take_runs(at_once(async |pace| work_out(self.missing_runs(), pace).await));
    }

    /// Drops the runs and asks for new ones, which a small graph gets at once.
    fn reset_runs(&mut self) {
        self.run = Rc::default();
        self.parts = None;
        self.tie = None;
        let rule = match self.method() {
            Method::Prim | Method::Table => Rule::Prim,
            Method::Kruskal => Rule::Kruskal,
        };
        self.missing_runs = vec![RunSpec { picks: self.right_picks(), ..self.run_spec(rule) }];
        self.compare_with(self.spec.comparison);
    }

    fn run_spec(&self, rule: Rule) -> RunSpec {
        let graph = self.graph.clone();
        RunSpec { rule, graph, start: self.start, picks: Vec::new(), is_rival: false }
    }

    fn describe_tie(&self) -> Option<String> {
        let graph = self.graph.listed().filter(|it| it.edges().len() <= MOST_EDGES_FOR_TIES)?;
        describe_tie(graph, &self.run.steps)
    }

    fn describe_parts(&self) -> Option<String> {
        let vertices = self.graph.vertex_count();
        let is_connected = self.run.steps.len() + 1 >= vertices;
        if is_connected {
            return None;
        }
        let graph = self.graph.listed()?;
        let mut parts = Parts::new(vertices);
        for step in &self.run.steps {
            parts.join([step.from, step.to]);
        }
        describe_parts(graph, &parts.members())
    }

    /// The spec's picks as far as they are right. They may come from a link, so they may be
    /// anything.
    fn right_picks(&self) -> Vec<Step> {
        if self.spec.picks.is_empty() {
            return Vec::new();
        }
        let Some(graph) = self.graph.listed() else { return Vec::new() };
        let picks = self.spec.picks.iter().filter(|&&edge| edge < graph.edges().len());
        let picks: Vec<_> = picks.map(|&edge| graph.step_along(edge)).collect();
        mark(self.method(), graph, self.start, &picks).right
    }
}
