//! A lesson's picture: its graph or its table, with the work so far marked.

use super::Lesson;
use super::distances::DistanceTable;
use super::placement::grid_walls;
use super::run::{Rule, Run, Turn};
use super::scatter::Scatter;
use super::scene::Scene;
use crate::choice::Choice;
use crate::draw::Path;
use crate::graph::diagram::{Diagram, EdgeLook, VertexLook};
use crate::graph::{Edge, Graph, Step};
use crate::lesson::Method;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    /// On a finished grid, with the walls that the tree leaves standing.
    Graph(Diagram, Option<Path>),
    Table(DistanceTable),
    Dots(Scatter),
}

impl Lesson {
    /// A run at the current step. There is none for a graph too large to draw.
    pub fn figure(&self, run: &Run) -> Option<Figure> {
        self.figure_at(run, self.step())
    }

    pub fn figure_at(&self, run: &Run, position: usize) -> Option<Figure> {
        if self.layout.is_none() {
            return self.scatter(run, position).map(Figure::Dots);
        }
        let scene = self.scene(run, position);
        if self.is_on_table() {
            return Some(Figure::Table(DistanceTable::numbered(&self.graph, &scene)));
        }
        let size = self.exercise.subject.grid_size().filter(|_| position >= run.length());
        let is_kept = |edge| self.skeleton.as_ref().is_none_or(|kept| kept.contains(&edge));
        let diagram = self.diagram(&scene, |edge| size.is_none() && is_kept(edge))?;
        Some(Figure::Graph(diagram, size.map(|size| grid_walls(&self.graph, size, &run.steps))))
    }

    /// Where a crowded graph's edges are picked, as its picture leaves most of them out.
    pub fn table_to_pick_from(&self) -> Option<DistanceTable> {
        let is_wanted = self.awaits_a_pick() && self.skeleton.is_some() && !self.is_on_table();
        (is_wanted && DistanceTable::can_hold(&self.graph))
            .then(|| DistanceTable::plain(&self.graph, &self.scene(&self.run, self.step())))
    }

    /// The graph alone, to set as an exercise.
    pub fn blank_figure(&self) -> Option<Figure> {
        self.layout.as_ref().and_then(|_| self.question(&Scene::new(&self.graph, None, &[])))
    }

    /// Gives nothing away. Of a crowded graph, the lightest edges alone would.
    pub(super) fn question(&self, scene: &Scene) -> Option<Figure> {
        if self.is_on_table() {
            Some(Figure::Table(DistanceTable::numbered(&self.graph, scene)))
        } else if self.skeleton.is_some() && DistanceTable::can_hold(&self.graph) {
            Some(Figure::Table(DistanceTable::plain(&self.graph, scene)))
        } else {
            Some(Figure::Graph(self.diagram(scene, |_| self.skeleton.is_none())?, None))
        }
    }

    pub fn file_name(&self, extension: &str) -> String {
        format!("{}-step-{}.{extension}", self.method().name(), self.step())
    }

    pub fn is_on_table(&self) -> bool {
        self.exercise.method == Method::Table && DistanceTable::can_hold(&self.graph)
    }

    pub(super) fn scene_of<'a>(&'a self, rule: Rule, taken: &'a [Step]) -> Scene<'a> {
        Scene::new(&self.graph, (rule != Rule::Kruskal).then_some(self.start), taken)
    }

    fn scene<'a>(&'a self, run: &'a Run, position: usize) -> Scene<'a> {
        let mut scene = self.scene_of(run.rule, run.taken(position));
        if run.rule != Rule::Kruskal {
            scene.show_candidates();
        }
        for turn in run.turns(position) {
            if let Turn::Rejects(edge) = turn {
                scene.looks[edge] = EdgeLook::Rejected;
            }
        }
        let is_learners = run.rule == self.run.rule && position == self.step();
        match run.turn(position).filter(|_| position < run.length()) {
            Some(Turn::Takes(step)) => scene.looks[step.edge] = EdgeLook::Chosen,
            Some(Turn::Rejects(edge)) if self.fault.is_none() => scene.show_cycle(edge),
            _ => {}
        }
        if let Some(fault) = self.fault.as_ref().filter(|_| is_learners) {
            scene.show_fault(fault);
        }
        scene
    }

    /// An edge that nothing has happened to is left out unless it `is_wanted`.
    fn diagram(&self, scene: &Scene, is_wanted: impl Fn(Edge) -> bool) -> Option<Diagram> {
        let drawn = |(edge, &look): (Edge, &EdgeLook)| {
            let is_idle =
                matches!(look, EdgeLook::Plain | EdgeLook::Candidate | EdgeLook::Rejected);
            (!is_idle || is_wanted(edge)).then_some(look)
        };
        let vertex_look = |vertex| Some(VertexLook::visited_if(scene.reached.contains(&vertex)));
        Some(Diagram {
            graph: self.graph.clone(),
            layout: self.layout.clone()?,
            edges: scene.looks.iter().enumerate().map(drawn).collect(),
            vertices: (0..self.graph.vertex_count()).map(vertex_look).collect(),
        })
    }
}
