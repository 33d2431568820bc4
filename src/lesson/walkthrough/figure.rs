//! A lesson's picture: its graph or its table, with the work so far marked.

use super::Lesson;
use super::distances::DistanceTable;
use super::exercise::{EXAMPLE_GRID, grid_graph};
use super::placement::{Drawn, grid_layout, grid_walls};
use super::run::{Rule, Run, Turn};
use super::scatter::Scatter;
use super::scene::Scene;
use crate::choice::Choice;
use crate::draw::Path;
use crate::graph::diagram::{Diagram, EdgeLook, VertexLook};
use crate::graph::{Edge, Graph, Network, Vertex};
use crate::lesson::Method;
use crate::maze::WeightedGrid;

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
        let Some(drawn @ Drawn { graph, skeleton, .. }) = &self.drawn else {
            return self.scatter(run, position).map(Figure::Dots);
        };
        let scene = self.scene(graph, run, position);
        if self.is_on_table() {
            return Some(Figure::Table(DistanceTable::numbered(graph, &scene)));
        }
        let size = self.exercise.subject.grid_size().filter(|_| position >= run.length());
        let is_kept = |edge| skeleton.as_ref().is_none_or(|kept| kept.contains(&edge));
        let diagram = drawn.diagram(&scene, |edge| size.is_none() && is_kept(edge));
        Some(Figure::Graph(diagram, size.map(|size| grid_walls(graph, size, &run.steps))))
    }

    /// Where a crowded graph's edges are picked, as its picture leaves most of them out.
    pub fn table_to_pick_from(&self) -> Option<DistanceTable> {
        let Drawn { graph, skeleton, .. } = self.drawn.as_ref()?;
        let is_wanted = self.awaits_a_pick() && skeleton.is_some() && !self.is_on_table();
        (is_wanted && DistanceTable::can_hold(graph))
            .then(|| DistanceTable::plain(graph, &self.scene(graph, &self.run, self.step())))
    }

    /// The graph alone, to set as an exercise.
    pub fn blank_figure(&self) -> Option<Figure> {
        self.question(&Scene::new(&self.drawn.as_ref()?.graph, None, &[]))
    }

    /// Gives nothing away. Of a crowded graph, the lightest edges alone would.
    pub(super) fn question(&self, scene: &Scene) -> Option<Figure> {
        let drawn @ Drawn { graph, skeleton, .. } = self.drawn.as_ref()?;
        Some(if self.is_on_table() {
            Figure::Table(DistanceTable::numbered(graph, scene))
        } else if skeleton.is_some() && DistanceTable::can_hold(graph) {
            Figure::Table(DistanceTable::plain(graph, scene))
        } else {
            Figure::Graph(drawn.diagram(scene, |_| skeleton.is_none()), None)
        })
    }

    pub fn file_name(&self, extension: &str) -> String {
        format!("{}-step-{}.{extension}", self.method().name(), self.step())
    }

    pub fn fits_a_table(&self) -> bool {
        self.drawn.as_ref().is_some_and(|drawn| DistanceTable::can_hold(&drawn.graph))
    }

    pub fn is_on_table(&self) -> bool {
        self.exercise.method == Method::Table && self.fits_a_table()
    }

    /// Where a rule's tree grows from, if it has a start.
    pub(super) fn root(&self, rule: Rule) -> Option<Vertex> {
        (rule != Rule::Kruskal).then_some(self.start)
    }

    fn scene<'a>(&self, graph: &'a Network, run: &'a Run, position: usize) -> Scene<'a> {
        let mut scene = Scene::new(graph, self.root(run.rule), run.taken(position));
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
}

/// The worked example part of the way through, without the code of a whole lesson.
pub(crate) fn example_diagram() -> Diagram {
    let graph = grid_graph(&WeightedGrid::worked_example());
    let steps = graph.prim_from(&[0]);
    let mut scene = Scene::new(&graph, Some(0), &steps[..5]);
    scene.show_candidates();
    scene.looks[steps[4].edge] = EdgeLook::Chosen;
    let layout = grid_layout(&graph, EXAMPLE_GRID).into();
    Drawn { graph: graph.clone(), layout, skeleton: None }.diagram(&scene, |_| true)
}

impl Drawn {
    /// An edge that nothing has happened to is left out unless it `is_wanted`.
    fn diagram(&self, scene: &Scene, is_wanted: impl Fn(Edge) -> bool) -> Diagram {
        let drawn = |(edge, &look): (Edge, &EdgeLook)| {
            let is_idle =
                matches!(look, EdgeLook::Plain | EdgeLook::Candidate | EdgeLook::Rejected);
            (!is_idle || is_wanted(edge)).then_some(look)
        };
        let vertex_look = |vertex| Some(VertexLook::visited_if(scene.reached.contains(&vertex)));
        Diagram {
            graph: self.graph.clone(),
            layout: self.layout.clone(),
            edges: scene.looks.iter().enumerate().map(drawn).collect(),
            vertices: (0..self.graph.vertex_count()).map(vertex_look).collect(),
        }
    }
}
