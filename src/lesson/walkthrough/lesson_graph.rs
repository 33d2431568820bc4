//! The graph that a lesson works on, whatever its size.

use std::borrow::Cow;
use std::rc::Rc;

use super::Subject;
use crate::Invalid;
use crate::graph::{
    Edge, Graph, Link, Network, Step, Vertex, Weight, cheapest_first, letters, no_vertex_called,
    vertex_of_letters,
};
use crate::maze::WeightedGrid;

#[derive(Clone)]
pub(crate) enum LessonGraph {
    Listed(Rc<Network>),
    /// A grid that is too large to draw. As a list with names, a million cells would take 200 MB.
    Grid(Rc<WeightedGrid>),
}

impl LessonGraph {
    /// A subject's graph, and the vertex that it starts from by default.
    pub(super) fn of(subject: &Subject) -> (Self, Vertex) {
        match subject {
            Subject::Grid(seed, size) if !subject.is_drawn_with_labels() => {
                (Self::Grid(Rc::new(WeightedGrid::draw(size.grid(), seed.stream()))), 0)
            }
            _ => {
                let (graph, start) = subject.graph();
                (Self::Listed(graph), start)
            }
        }
    }

    pub fn listed(&self) -> Option<&Rc<Network>> {
        match self {
            Self::Listed(graph) => Some(graph),
            Self::Grid(_) => None,
        }
    }

    /// Every edge's number is below this. On a grid, a few of those numbers belong to no edge.
    pub fn edge_numbers(&self) -> usize {
        match self {
            Self::Listed(graph) => graph.edges().len(),
            Self::Grid(grid) => grid.weights.len(),
        }
    }

    pub fn name(&self, vertex: Vertex) -> Cow<'_, str> {
        match self {
            Self::Listed(graph) => graph.name(vertex).into(),
            Self::Grid(_) => letters(vertex).into(),
        }
    }

    pub fn vertex_named(&self, name: &str) -> Result<Vertex, Invalid> {
        match self {
            Self::Listed(graph) => graph.vertex_named(name),
            Self::Grid(grid) => vertex_of_letters(name)
                .filter(|&cell| cell < grid.vertex_count())
                .ok_or_else(|| no_vertex_called(name)),
        }
    }

    pub fn total(&self, steps: &[Step]) -> Weight {
        match self {
            Self::Listed(graph) => graph.total(steps),
            Self::Grid(grid) => {
                steps.iter().map(|step| i32::from(grid.weights[step.edge])).sum::<i32>().into()
            }
        }
    }

    pub fn step_along(&self, edge: Edge) -> Step {
        let [from, to] = self.ends(edge);
        Step { edge, from, to }
    }

    pub fn step_name(&self, step: Step) -> String {
        format!("{}–{}", self.name(step.from), self.name(step.to))
    }

    pub fn priced(&self, step: Step) -> String {
        format!("{} ({})", self.step_name(step), self.weight(step.edge))
    }

    /// Of equally cheap edges, the `favoured` come first. Only a listed graph can have any.
    pub(super) fn cheapest_first(&self, favoured: &[Edge]) -> Box<dyn Iterator<Item = Edge>> {
        match self {
            Self::Listed(graph) => Box::new(cheapest_first(graph, favoured)),
            Self::Grid(grid) => Box::new(grid.clone().cheapest_first()),
        }
    }
}

/// A graph never changes in place, so comparing addresses spares comparing a million edges.
impl PartialEq for LessonGraph {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Listed(one), Self::Listed(other)) => Rc::ptr_eq(one, other),
            (Self::Grid(one), Self::Grid(other)) => Rc::ptr_eq(one, other),
            _ => false,
        }
    }
}

impl Graph for LessonGraph {
    type Weight = Weight;

    fn vertex_count(&self) -> usize {
        match self {
            Self::Listed(graph) => graph.vertex_count(),
            Self::Grid(grid) => grid.vertex_count(),
        }
    }

    fn for_each_link(&self, vertex: Vertex, visit: impl FnMut(Link)) {
        match self {
            Self::Listed(graph) => graph.for_each_link(vertex, visit),
            Self::Grid(grid) => grid.for_each_link(vertex, visit),
        }
    }

    fn ends(&self, edge: Edge) -> [Vertex; 2] {
        match self {
            Self::Listed(graph) => graph.ends(edge),
            Self::Grid(grid) => grid.ends(edge),
        }
    }

    fn weight(&self, edge: Edge) -> Weight {
        match self {
            Self::Listed(graph) => graph.weight(edge),
            Self::Grid(grid) => i32::from(grid.weight(edge)).into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::run::{Rule, RunSpec, work_out};
    use super::*;
    use crate::gradual::at_once;
    use crate::maze::{Shape, Size};

    #[test]
    fn a_grid_is_worked_as_its_list_of_edges_would_be() {
        for seed in 0..20 {
            let subject = Subject::Grid(seed.into(), Size::new(Shape::Square, 13, 7).unwrap());
            let forms = [LessonGraph::of(&subject).0, LessonGraph::Listed(subject.graph().0)];
            assert!(forms[0].listed().is_none());
            let [grid, list] = forms.map(|graph| {
                let start = graph.vertex_named("ab").unwrap();
                let specs = [Rule::Prim, Rule::Kruskal, Rule::Dijkstra].map(|rule| RunSpec {
                    rule,
                    graph: graph.clone(),
                    start,
                    picks: Vec::new(),
                    is_rival: false,
                });
                let runs = at_once(async |pace| work_out(specs.into(), pace).await);
                Vec::from_iter(runs.into_iter().map(|(_, run)| {
                    let steps: Vec<_> = run.steps.iter().map(|&step| graph.priced(step)).collect();
                    (steps, run.length(), graph.total(&run.steps))
                }))
            });
            assert_eq!(grid, list);
        }
    }
}
