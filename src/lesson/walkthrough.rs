//! An exercise worked out: every step of Prim, and of its rival.

use std::rc::Rc;

use super::marker::Marker;
use super::placement::layout_of;
use super::{Exercise, Rival};
use crate::Invalid;
use crate::graph::layout::Layout;
use crate::graph::{Edge, Network, Step, Vertex};

pub(crate) struct Lesson {
    pub(super) exercise: Exercise,
    pub graph: Rc<Network>,
    pub start: Vertex,
    /// `None` if the graph is too large to draw with labels.
    pub layout: Option<Layout>,
    pub prim: Run,
    /// The rival's steps, or why it declines.
    pub rival: Option<Result<Run, String>>,
    /// Names the parts, if there are several.
    pub parts: Option<String>,
}

/// The edges that one algorithm takes, in order.
pub(crate) struct Run {
    /// `Rival::None` is Prim itself.
    pub algorithm: Rival,
    pub steps: Vec<Step>,
}

impl Lesson {
    /// A start that the graph lacks is reported, and the graph's own is used.
    pub fn new(mut exercise: Exercise) -> (Self, Option<Invalid>) {
        let (graph, start) = exercise.subject.graph();
        let layout = layout_of(&graph, &exercise);
        exercise.chooses &= layout.is_some();
        let named = (!exercise.start.is_empty()).then(|| graph.vertex_named(&exercise.start));
        let start = *named.iter().flatten().next().unwrap_or(&start);
        let prim = Run { algorithm: Rival::None, steps: Vec::new() };
        let mut lesson = Self { exercise, graph, start, layout, prim, rival: None, parts: None };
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
            (Rival::Kruskal, _) => Some(Ok(Run { algorithm, steps: self.graph.kruskal() })),
            (Rival::Dijkstra, None) => {
                Some(Ok(Run { algorithm, steps: self.graph.dijkstra(self.start).steps }))
            }
            (Rival::Dijkstra, Some(edge)) => Some(Err(format!(
                "Dijkstra cannot run here: {} is negative, so going to and fro along it makes any path shorter.",
                self.graph.priced(edge)
            ))),
        };
    }

    /// Takes the learner's edge as the next step, or says why Prim would not.
    pub fn pick(&mut self, edge: Edge) -> Result<(), String> {
        let mut picks: Vec<_> = self.prim.taken(self.step()).iter().map(|step| step.edge).collect();
        picks.push(edge);
        if let (_, Some(fault)) = self.mark(&picks) {
            return Err(fault);
        }
        if self.prim.steps[self.step()].edge != edge {
            self.exercise.picks = picks;
            self.run_prim();
        }
        self.seek(self.step() + 1);
        Ok(())
    }

    /// The picks up to the first that is wrong, and its fault.
    fn mark(&self, picks: &[Edge]) -> (Vec<Step>, Option<String>) {
        let (mut marker, mut steps) = (Marker::new(&self.graph, self.start), Vec::new());
        let mut given = picks
            .iter()
            .filter(|&&edge| edge < self.graph.edges().len())
            .map(|&edge| self.graph.step_along(edge));
        let fault = given.find_map(|step| marker.take(step).map(|step| steps.push(step)).err());
        (steps, fault)
    }

    fn run_prim(&mut self) {
        let forest = self.graph.forest_after(self.start, &self.mark(&self.exercise.picks).0);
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
        assert!(lesson.pick(3).unwrap_err().contains("does not touch"));
        assert_eq!((lesson.pick(1), lesson.step()), (Ok(()), 1));
        assert!(lesson.pick(0).unwrap_err().contains("C–B (1) is cheaper"));
        let reopened = Lesson::new(lesson.exercise().clone()).0;
        assert_eq!(reopened.prim.steps.iter().map(|step| step.edge).collect::<Vec<_>>(), [1, 2, 3]);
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
