//! An exercise worked out: every step of Prim, and of its rival.

use std::rc::Rc;

use super::crowding::skeleton;
use super::marker::{Fault, Marked, mark};
use super::placement::{is_drawn_with_labels, layout_of};
use super::{Exercise, Rival};
use crate::Invalid;
use crate::graph::layout::Layout;
use crate::graph::{Edge, Network, Step, Vertex, Weight};

pub(crate) struct Lesson {
    pub(super) exercise: Exercise,
    pub graph: Rc<Network>,
    pub start: Vertex,
    /// `None` if the graph is too large to draw with labels.
    pub layout: Option<Layout>,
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

/// The edges that one algorithm takes, in order.
#[derive(Default)]
pub(crate) struct Run {
    /// `Rival::None` is Prim itself.
    pub algorithm: Rival,
    pub steps: Vec<Step>,
    /// Each vertex's distance from the start. Only Dijkstra has these.
    pub distances: Vec<Option<Weight>>,
}

impl Lesson {
    /// A start that the graph lacks is reported, and the graph's own is used.
    pub fn new(mut exercise: Exercise) -> (Self, Option<Invalid>) {
        let (graph, start) = exercise.subject.graph();
        let is_drawn = is_drawn_with_labels(&graph);
        let skeleton = is_drawn.then(|| skeleton(&graph)).flatten();
        let layout = is_drawn.then(|| layout_of(&graph, skeleton.as_deref(), &exercise));
        exercise.chooses &= layout.is_some();
        let named = (!exercise.start.is_empty()).then(|| graph.vertex_named(&exercise.start));
        let start = *named.iter().flatten().next().unwrap_or(&start);
        let prim = Run::default();
        let mut lesson = Self {
            exercise,
            graph,
            start,
            layout,
            skeleton,
            prim,
            rival: None,
            parts: None,
            fault: None,
        };
        lesson.run_prim();
        lesson.compare_with(lesson.exercise.rival);
        lesson.seek(lesson.exercise.step);
        (lesson, named.and_then(Result::err))
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn step(&self) -> usize {
        self.exercise.step
    }

    pub fn is_done(&self) -> bool {
        self.step() == self.prim.steps.len()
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
        self.compare_with(self.exercise.rival);
        Ok(())
    }

    pub fn let_learner_choose(&mut self, chooses: bool) {
        self.exercise.chooses = chooses;
        if chooses && self.is_done() {
            self.seek(0);
        }
    }

    pub fn compare_with(&mut self, algorithm: Rival) {
        self.exercise.rival = algorithm;
        self.rival = match (algorithm, self.graph.negative_edge()) {
            (Rival::None, _) => None,
            (Rival::Kruskal, _) => {
                Some(Ok(Run { algorithm, steps: self.graph.kruskal(), ..Run::default() }))
            }
            (Rival::Dijkstra, None) => {
                let paths = self.graph.dijkstra(self.start);
                Some(Ok(Run { algorithm, steps: paths.steps, distances: paths.distances }))
            }
            (Rival::Dijkstra, Some(edge)) => Some(Err(format!(
                "Dijkstra cannot run here: {} is negative, so going to and fro along it makes any path shorter.",
                self.graph.priced(edge)
            ))),
        };
    }

    /// Takes the learner's edge as the next step, unless Prim would not.
    pub fn pick(&mut self, edge: Edge) {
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

    /// The vertices that a run has reached after some steps.
    pub fn reached(&self, run: &Run, steps: usize) -> Vec<Vertex> {
        let start = (run.algorithm != Rival::Kruskal).then_some(self.start);
        start
            .into_iter()
            .chain(run.taken(steps).iter().flat_map(|step| [step.from, step.to]))
            .collect()
    }
}

impl Run {
    pub fn taken(&self, steps: usize) -> &[Step] {
        &self.steps[..steps.min(self.steps.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::Graph;
    use crate::lesson::Subject;
    use crate::testing::{network, prim_maze};

    fn about(edges: &str) -> Lesson {
        Lesson::new(Subject::Own(Rc::new(network(edges))).into()).0
    }

    #[test]
    fn it_opens_on_the_worked_example() {
        let mut lesson = Lesson::new(Exercise::default()).0;
        lesson.seek(2);
        assert_eq!(
            lesson.sentence(&lesson.prim),
            "E–F (1) is the cheapest edge leaving the tree, so F joins. The total is 3."
        );
        assert_eq!(lesson.walls(&lesson.prim, 2), None);
        lesson.seek(99);
        assert!(lesson.sentence(&lesson.prim).ends_with("Done: 11 edges weighing 29."));
        assert_eq!(lesson.walls(&lesson.prim, 11).unwrap().matches(['h', 'v']).count(), 4 + 6 - 1);
    }

    #[test]
    fn a_seeded_grid_grows_that_seeds_maze() {
        let maze = prim_maze(42, 30, 20);
        let lesson = Lesson::new(Subject::Grid(42.into(), maze.spec().size).into()).0;
        let mut passages: Vec<_> =
            lesson.prim.steps.iter().map(|step| lesson.graph.ends(step.edge)).collect();
        passages.sort_unstable();
        assert_eq!(passages, maze.passages());
    }

    #[test]
    fn a_tie_picked_the_other_way_survives_in_the_exercise() {
        let mut lesson = about("AB2 AC2 BC1 CD3");
        let mut reasons = Vec::new();
        let mut pick = |edge| {
            lesson.pick(edge);
            reasons.extend(lesson.fault.as_ref().map(|fault| fault.why.clone()));
            (lesson.step(), lesson.fault.as_ref().map(|fault| (fault.edge, fault.cheaper)))
        };
        assert_eq!(
            [3, 1, 0].map(&mut pick),
            [(0, Some((3, None))), (1, None), (1, Some((0, Some(2))))]
        );
        assert!(reasons[0].contains("does not touch"));
        assert!(reasons[1].contains("C–B (1) is cheaper"));
        let reopened = Lesson::new(lesson.exercise().clone()).0;
        assert_eq!(reopened.prim.steps.iter().map(|step| step.edge).collect::<Vec<_>>(), [1, 2, 3]);
    }

    #[test]
    fn a_checked_answer_is_followed_through_its_ties_to_its_fault() {
        let mut lesson = about("AB2 AC2 BC1 CD3");
        lesson.follow(crate::lesson::check(&lesson.graph, Some(0), "AC, CD, CB").unwrap().marked);
        assert_eq!((lesson.step(), lesson.prim.steps[0].edge), (1, 1));
        assert_eq!(
            lesson.fault.as_ref().map(|fault| (fault.edge, fault.cheaper)),
            Some((3, Some(2)))
        );
        lesson.seek(2);
        assert_eq!(lesson.fault, None);
    }

    #[test]
    fn the_start_outlasts_an_edit_that_keeps_the_vertices() {
        let mut lesson = about("AB1 BC2");
        lesson.start_from("C").unwrap();
        let start_in =
            |edges| lesson.exercise().moved_to(Subject::Own(Rc::new(network(edges)))).start;
        assert_eq!(["AB1 BC2 AC9", "AB1"].map(start_in), ["C", ""]);
    }

    #[test]
    fn each_tree_of_a_forest_is_announced_once() {
        let mut lesson = about("AB1 CD1 CE2");
        let announces = [1, 2, 3].map(|step| {
            lesson.seek(step);
            lesson.sentence(&lesson.prim).contains("a new one starts")
        });
        assert_eq!(announces, [false, true, false]);
    }

    #[test]
    fn dijkstras_distances_are_listed_as_they_are_settled() {
        let mut lesson = about("AB6 BC6 AC11 CD1");
        lesson.compare_with(Rival::Dijkstra);
        lesson.seek(3);
        let rival = lesson.rival.as_ref().unwrap().as_ref().unwrap();
        assert_eq!(lesson.distances(rival).unwrap(), "Distances from A: B 6, C 11, D 12");
        assert_eq!(lesson.distances(&lesson.prim), None);
    }

    #[test]
    fn rivals_give_the_same_total_another_tree_or_a_reason() {
        let total = |edges, rival| {
            let mut lesson = about(edges);
            lesson.compare_with(rival);
            lesson.rival.unwrap().map(|run| lesson.graph.total(&run.steps).to_string())
        };
        assert_eq!(total("AB6 BC6 AC11", Rival::Kruskal).as_deref(), Ok("12"));
        assert_eq!(total("AB6 BC6 AC11", Rival::Dijkstra).as_deref(), Ok("17"));
        assert!(total("AB6 BC-2", Rival::Dijkstra).unwrap_err().contains("B–C (-2) is negative"));
    }

    #[test]
    fn an_unknown_start_is_reported() {
        let (lesson, problem) = Lesson::new(Exercise { start: "Z".into(), ..Exercise::default() });
        assert_eq!(
            (lesson.start, problem.unwrap().0.as_str()),
            (0, "There is no vertex called “Z”.")
        );
    }
}
