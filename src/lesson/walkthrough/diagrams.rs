//! A lesson's graph with its tree marked. There are none for a graph too large to label.

use super::placement::grid_walls;
use super::{Lesson, Method, Run};
use crate::draw::Path;
use crate::graph::diagram::{Diagram, EdgeLook, VertexLook};
use crate::graph::{Edge, Graph, Vertex};

impl Lesson {
    /// A run at the current step. Prim's also shows the learner's wrong edge.
    pub fn diagram(&self, run: &Run) -> Option<Diagram> {
        let mut diagram = self.diagram_after(run, self.step())?;
        if let Some(fault) = self.fault.as_ref().filter(|_| run.method == Method::Prim) {
            diagram.edges[fault.edge] = Some(EdgeLook::Wrong);
            if let Some(cheaper) = fault.cheaper {
                diagram.edges[cheaper] = Some(EdgeLook::Better);
            }
        }
        Some(diagram)
    }

    pub fn diagram_after(&self, run: &Run, steps: usize) -> Option<Diagram> {
        let layout = self.layout.clone()?;
        let reached = self.reached(run, steps);
        let shows_walls = self.is_finished_grid(run, steps);
        let untaken_look = |edge: Edge| {
            let is_left_out = self.skeleton.as_ref().is_some_and(|kept| !kept.contains(&edge));
            let [a, b] = self.graph.ends(edge).map(|end| reached.contains(&end));
            if shows_walls || is_left_out {
                None
            } else if a != b && run.method != Method::Kruskal {
                Some(EdgeLook::Candidate)
            } else {
                Some(EdgeLook::Plain)
            }
        };
        let mut edges: Vec<_> = (0..self.graph.edges().len()).map(untaken_look).collect();
        for (number, step) in (1..).zip(run.taken(steps)) {
            let is_newest = number == steps && steps < run.steps.len();
            edges[step.edge] = Some(if is_newest { EdgeLook::Chosen } else { EdgeLook::Tree });
        }
        let vertices = (0..self.graph.vertex_count())
            .map(|vertex| Some(VertexLook::visited_if(reached.contains(&vertex))))
            .collect();
        Some(Diagram { graph: self.graph.clone(), layout, edges, vertices })
    }

    /// The graph alone, to set as an exercise.
    pub fn blank_diagram(&self) -> Option<Diagram> {
        // Of a crowded graph, the lightest edges alone would give the answer away.
        let edge = self.skeleton.is_none().then_some(EdgeLook::Plain);
        Some(Diagram {
            layout: self.layout.clone()?,
            graph: self.graph.clone(),
            edges: vec![edge; self.graph.edges().len()],
            vertices: vec![Some(VertexLook::Unvisited); self.graph.vertex_count()],
        })
    }

    /// On a finished grid, the walls that the tree leaves standing.
    pub fn walls(&self, run: &Run, steps: usize) -> Option<Path> {
        let size = self.exercise.subject.grid_size()?;
        let is_shown = self.layout.is_some() && self.is_finished_grid(run, steps);
        is_shown.then(|| grid_walls(&self.graph, size, &run.steps))
    }

    fn is_finished_grid(&self, run: &Run, steps: usize) -> bool {
        self.exercise.subject.grid_size().is_some() && steps == run.steps.len()
    }

    fn reached(&self, run: &Run, steps: usize) -> Vec<Vertex> {
        let mut reached: Vec<_> =
            run.taken(steps).iter().flat_map(|step| [step.from, step.to]).collect();
        if run.method != Method::Kruskal {
            reached.push(self.start);
        }
        reached
    }
}
