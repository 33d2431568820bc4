//! A lesson in words: one plain sentence a step.

use super::Lesson;
use super::placement::PlacedGraph;
use super::run::{Rule, Run, Turn};
use super::scene::Scene;
use crate::english::count;
use crate::graph::{Edge, Graph, Step};
use crate::lesson::Method;
use crate::lesson::tags::MOST_TABLED_VERTICES;

pub(crate) fn sentence(lesson: &Lesson, run: &Run) -> String {
    let graph = &lesson.graph;
    let taken = run.taken(lesson.step());
    let start = graph.name(lesson.start);
    let total = graph.total(taken);
    let said = match (run.rule, run.turn(lesson.step())) {
        (Rule::Kruskal, None) => {
            "Kruskal starts with no edges, and needs no start vertex.".to_owned()
        }
        (_, None) if lesson.is_on_table() => {
            format!("Number column {start} with 1, and strike out row {start}.")
        }
        (_, None) => format!("The tree starts as {start} alone."),
        (_, Some(Turn::Rejects(edge))) => rejection(lesson, edge, taken),
        (Rule::Prim, Some(Turn::Takes(step))) => {
            prims_reason(lesson, step, &taken[..taken.len() - 1])
        }
        (Rule::Kruskal, Some(Turn::Takes(step))) => format!(
            "{} is the cheapest edge anywhere that closes no cycle, so it is accepted.",
            graph.priced(step)
        ),
        (Rule::Dijkstra, Some(Turn::Takes(step))) => {
            let distance = run.distance_after(taken.len() - 1, graph);
            format!(
                "{} is now the nearest to {start}, {distance} away by {}.",
                graph.name(step.to),
                graph.priced(step)
            )
        }
    };
    let walls = match lesson.spec.subject.grid_size() {
        Some(_) => " Each edge left out becomes a wall, so the tree is a maze.",
        None => "",
    };
    match lesson.step() {
        _ if taken.len() == run.steps.len() => {
            format!("{said} Done: {} weighing {total}.{walls}", count(taken.len(), "edge"))
        }
        0 if lesson.is_on_table() => format!("{said} Which entry is ringed first?"),
        0 => format!("{said} Which edge comes first?"),
        _ => format!("{said} The total is {total}."),
    }
}

/// What the picture leaves out.
pub(crate) fn caveat(lesson: &Lesson) -> Option<String> {
    if lesson.is_on_table() {
        None
    } else if lesson.spec.method == Method::Table {
        Some(format!(
            "A table holds up to {MOST_TABLED_VERTICES} vertices, so this is Prim on the graph."
        ))
    } else {
        let crowded = "With so many edges, only the lightest are drawn. All of them count.";
        lesson.drawn.as_ref()?.skeleton.is_some().then(|| crowded.to_owned())
    }
}

/// The edges taken so far.
pub(crate) fn order(lesson: &Lesson, run: &Run) -> String {
    lesson.priced(run.taken(lesson.step()).iter().copied())
}

/// The distances from the start that Dijkstra has settled. It compares those, where Prim compares
/// single edges.
pub(crate) fn distances(lesson: &Lesson, run: &Run) -> Option<String> {
    let taken = run.taken(lesson.step());
    if run.rule != Rule::Dijkstra || taken.is_empty() {
        return None;
    }
    let settled = taken.iter().enumerate().map(|(index, step)| {
        format!("{} {}", lesson.graph.name(step.to), run.distance_after(index, &lesson.graph))
    });
    let start = lesson.graph.name(lesson.start);
    Some(format!("Distances from {start}: {}", settled.collect::<Vec<_>>().join(", ")))
}

fn rejection(lesson: &Lesson, edge: Edge, taken: &[Step]) -> String {
    let step = lesson.graph.step_along(edge);
    // In a large graph, finding the cycle at every step would slow the playing down.
    let cycle = lesson.drawn.as_ref().map(|drawn| drawn.graph.cycle_name(step, taken));
    let cycle = cycle.as_deref().unwrap_or("a cycle");
    format!("{} would close {cycle}, so it is rejected.", lesson.graph.priced(step))
}

fn prims_reason(lesson: &Lesson, step: Step, before: &[Step]) -> String {
    let graph = &lesson.graph;
    let edge = graph.priced(step);
    let root = graph.name(step.from);
    let joiner = graph.name(step.to);
    let touches = |earlier: &Step| [earlier.from, earlier.to].contains(&step.from);
    if step.from != lesson.start && !before.iter().rev().any(touches) {
        return format!("No edge leaves the tree, so a new one starts at {root} and takes {edge}.");
    }
    let tie = lesson.drawn.as_ref().and_then(|PlacedGraph { graph, .. }| {
        let tree = Scene::new(graph, Some(lesson.start), before).reached;
        let ties = |other: &Step| {
            other.edge != step.edge && graph.weight(other.edge) == graph.weight(step.edge)
        };
        graph.leaving(&tree).into_iter().find(ties).map(|tie| graph.step_name(tie))
    });
    let least = "least entry left in the numbered columns";
    match (tie, lesson.is_on_table()) {
        (Some(tie), true) => format!(
            "{edge} ties with {tie} as the {least}, and either will do. Ring it, and {joiner} joins."
        ),
        (None, true) => format!("{edge} is the {least}. Ring it, and {joiner} joins."),
        (Some(tie), false) => format!(
            "{edge} ties with {tie} as the cheapest edge leaving the tree, and either will do: {joiner} joins."
        ),
        (None, false) => {
            format!("{edge} is the cheapest edge leaving the tree, so {joiner} joins.")
        }
    }
}
