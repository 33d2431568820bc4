//! A lesson's picture: its graph or its table, with the work so far marked.

use super::Lesson;
use super::distances::DistanceTable;
use super::placement::{PlacedGraph, grid_walls};
use super::run::{Rule, Run, Turn};
use super::scatter::Scatter;
use super::scene::Scene;
use crate::draw::Path;
use crate::graph::Network;
use crate::graph::diagram::{Diagram, EdgeLook};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Figure {
    /// A diagram and, on a finished grid, the walls that the tree leaves standing.
    Graph(Diagram, Option<Path>),
    Table(DistanceTable),
    Dots(Scatter),
}

impl Figure {
    /// The figure of a run at the current step. There is none for a graph too large to draw.
    pub fn of(lesson: &Lesson, run: &Run) -> Option<Self> {
        Self::at(lesson, run, lesson.step())
    }

    pub fn at(lesson: &Lesson, run: &Run, position: usize) -> Option<Self> {
        let Some(drawn @ PlacedGraph { graph, skeleton, .. }) = &lesson.drawn else {
            return Scatter::of(lesson, run, position).map(Self::Dots);
        };
        let scene = scene(lesson, graph, run, position);
        if lesson.is_on_table() {
            return Some(Self::Table(DistanceTable::numbered(graph, &scene)));
        }
        if position >= run.length()
            && let Some(size) = lesson.spec.subject.grid_size()
        {
            let walls = grid_walls(graph, size, &run.steps);
            return Some(Self::Graph(drawn.diagram(&scene, |_| false), Some(walls)));
        }
        let is_kept = |edge| skeleton.as_ref().is_none_or(|kept| kept.contains(&edge));
        Some(Self::Graph(drawn.diagram(&scene, is_kept), None))
    }

    /// The graph alone, to set as an exercise.
    pub fn blank(lesson: &Lesson) -> Option<Self> {
        Self::question(lesson, &Scene::new(&lesson.drawn.as_ref()?.graph, None, &[]))
    }

    /// A figure that gives nothing away. So a crowded graph becomes a table if it can, because its
    /// lightest edges alone would hint at the answer.
    pub(super) fn question(lesson: &Lesson, scene: &Scene) -> Option<Self> {
        let drawn @ PlacedGraph { graph, skeleton, .. } = lesson.drawn.as_ref()?;
        Some(if lesson.is_on_table() {
            Self::Table(DistanceTable::numbered(graph, scene))
        } else if skeleton.is_some() && DistanceTable::can_hold(graph) {
            Self::Table(DistanceTable::plain(graph, scene))
        } else {
            Self::Graph(drawn.diagram(scene, |_| skeleton.is_none()), None)
        })
    }
}

fn scene<'a>(lesson: &Lesson, graph: &'a Network, run: &'a Run, position: usize) -> Scene<'a> {
    let mut scene = Scene::new(graph, lesson.root(run.rule), run.taken(position));
    if run.rule != Rule::Kruskal {
        scene.show_candidates();
    }
    for turn in run.turns(position) {
        if let Turn::Rejects(edge) = turn {
            scene.looks[edge] = EdgeLook::Rejected;
        }
    }
    let is_learners_step = run.rule == lesson.run.rule && position == lesson.step();
    if position < run.length() {
        match run.turn(position) {
            Some(Turn::Takes(step)) => scene.looks[step.edge] = EdgeLook::Chosen,
            Some(Turn::Rejects(edge)) if lesson.fault.is_none() => scene.show_cycle(edge),
            _ => {}
        }
    }
    if is_learners_step && let Some(fault) = &lesson.fault {
        scene.show_fault(fault);
    }
    scene
}

/// The table in which a crowded graph's edges are picked, as its picture leaves most of them out.
pub(super) fn table_to_pick_from(lesson: &Lesson) -> Option<DistanceTable> {
    let PlacedGraph { graph, skeleton, .. } = lesson.drawn.as_ref()?;
    let is_wanted = lesson.awaits_a_pick() && skeleton.is_some() && !lesson.is_on_table();
    (is_wanted && DistanceTable::can_hold(graph))
        .then(|| DistanceTable::plain(graph, &scene(lesson, graph, &lesson.run, lesson.step())))
}
