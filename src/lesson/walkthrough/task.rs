//! A lesson set as a question, and its answer, in words.

use std::collections::BTreeSet;

use super::Lesson;
use super::figure::Figure;
use super::run::Turn;
use crate::graph::Graph;
use crate::graph::layout::short_name;
use crate::lesson::Method;

const MOST_CLEAR_VERTICES: usize = 12;

pub(crate) fn goal(lesson: &Lesson) -> String {
    let start = lesson.graph.name(lesson.start);
    let found = if lesson.parts.is_some() { "forest" } else { "tree" };
    let how = match lesson.spec.method {
        Method::Kruskal => "Kruskal's algorithm".to_owned(),
        _ if lesson.is_on_table() => format!("Prim's algorithm on the table, from {start},"),
        _ => format!("Prim's algorithm from {start}"),
    };
    format!("Use {how} to find a minimum spanning {found}.")
}

/// The goal and how to show the working, as a handout puts them.
pub(crate) fn instructions(lesson: &Lesson) -> String {
    let work = match lesson.spec.method {
        Method::Kruskal => "List the edges as you consider them, and accept or reject each.",
        _ if lesson.is_on_table() => {
            "Number the columns, strike out the rows and ring your entries. List the edges in order."
        }
        _ => "List its edges in the order that you add them.",
    };
    let restart = match lesson.parts {
        Some(_) if lesson.spec.method.has_start() => {
            " The graph is not connected: when no edge leaves a tree, start another."
        }
        _ => "",
    };
    format!("{} {work}{restart}", goal(lesson))
}

pub(crate) fn answer(lesson: &Lesson) -> String {
    let mut weights = BTreeSet::new();
    let has_ties =
        !(0..lesson.graph.edge_numbers()).all(|edge| weights.insert(lesson.graph.weight(edge)));
    let ties = has_ties.then(|| "Where edges tie, other orders are right too.".to_owned());
    let total = format!("The total is {}.", lesson.graph.total(&lesson.run.steps));
    [Some(total), lesson.parts.clone(), ties].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// The answer on one line, for a key of many: `AB 4, (AC), BD 7`. A rejected edge is in brackets.
pub(crate) fn short_answer(lesson: &Lesson) -> String {
    let graph = &lesson.graph;
    let turns = lesson.run.turns(lesson.run.length()).map(|turn| match turn {
        Turn::Takes(step) => {
            format!("{}{} {}", graph.name(step.from), graph.name(step.to), graph.weight(step.edge))
        }
        Turn::Rejects(edge) => {
            format!("({})", graph.ends(edge).map(|end| graph.name(end)).concat())
        }
    });
    turns.collect::<Vec<_>>().join(", ")
}

/// A list of every edge, if a printed drawing may hide a weight or cut a name short.
pub(crate) fn edges_to_spell_out(lesson: &Lesson, figure: &Figure) -> Option<String> {
    let graph = &lesson.drawn.as_ref()?.graph;
    let is_cut = |vertex| short_name(graph, vertex) != graph.name(vertex);
    let is_clear = !lesson.has_movable_vertices()
        || graph.vertex_count() <= MOST_CLEAR_VERTICES && !(0..graph.vertex_count()).any(is_cut);
    (matches!(figure, Figure::Graph(..)) && !is_clear)
        .then(|| lesson.priced((0..graph.edges().len()).map(|edge| graph.step_along(edge))))
}
