//! The tables that are filled in as a lesson goes on.

use std::ops::Range;

use strum::IntoStaticStr;

use super::Lesson;
use super::scene::Scene;
use crate::graph::{Graph, KruskalOrder, Network, Step, Vertex};
use crate::lesson::Method;

const ROWS_AT_ONCE: usize = 60;
/// No seeded exercise has more edges than this.
const SHORT_LIST: usize = 24;
const LONGEST_SHORT_NAME: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Workings {
    pub caption: String,
    pub headings: [&'static str; 4],
    /// The one column that holds names, and so needs room.
    pub wide_column: usize,
    pub has_long_names: bool,
    pub rows: Vec<WorkingsRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WorkingsRow {
    pub cells: [String; 4],
    pub look: RowLook,
}

/// How a row is shown. The names are classes of `styles/learn.css`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum RowLook {
    Plain,
    /// The row has changed at this step.
    Current,
    Faded,
}

impl Workings {
    pub fn so_far(lesson: &Lesson) -> Vec<Self> {
        if !lesson.is_worked_out() {
            return Vec::new();
        }
        // A graph too large to draw is worked out in full.
        let filled = if lesson.is_drawn() { lesson.step() } else { lesson.run.length() };
        let mut tables = Vec::new();
        if lesson.spec.method == Method::Prim
            && let Some(drawn) = &lesson.drawn
        {
            tables.push(Self::cheapest_known(lesson, &drawn.graph));
        }
        tables.push(Self::edge_table(lesson, rows_in_view(lesson), filled));
        tables.retain(|table| !table.rows.is_empty());
        tables
    }

    /// Kruskal's sorted edges, if they are few enough to stand under the figure.
    pub fn short_list(lesson: &Lesson) -> Option<Self> {
        let is_short = row_count(lesson) <= SHORT_LIST && !has_long_names(lesson);
        if !is_short || lesson.spec.chooses {
            return None;
        }
        let order = lesson.run.order.as_ref()?;
        Some(Self::sorted_edges(lesson, order, 0..row_count(lesson), lesson.step()))
    }

    /// The whole answer, unless the graph is too large to draw.
    pub fn answer(lesson: &Lesson) -> Self {
        let all = lesson.run.length();
        Self::edge_table(lesson, if lesson.is_drawn() { 0..all } else { rows_in_view(lesson) }, all)
    }

    /// A table to fill in. Kruskal's has rows to spare, so that their number gives nothing away.
    pub fn blank(lesson: &Lesson) -> Self {
        let mut table = Self::answer(lesson);
        let mut rows = table.rows.len();
        if lesson.run.order.is_some() {
            rows = rows.max(row_count(lesson).min(SHORT_LIST));
        }
        let blank = |number: usize| {
            let step = if lesson.run.order.is_some() { String::new() } else { number.to_string() };
            WorkingsRow {
                cells: [step, String::new(), String::new(), String::new()],
                look: RowLook::Plain,
            }
        };
        table.rows = (1..=rows).map(blank).collect();
        table
    }

    /// Some rows of the method's table of edges, with the first `filled` rows of the whole filled
    /// in.
    fn edge_table(lesson: &Lesson, rows: Range<usize>, filled: usize) -> Self {
        let all = row_count(lesson);
        let Range { start, end } = rows.clone();
        let mut table = match &lesson.run.order {
            Some(order) => Self::sorted_edges(lesson, order, rows, filled),
            None => Self::edges_in_order(lesson, start..end.min(filled)),
        };
        if start > 0 || end < lesson.run.length() {
            table.caption =
                format!("Edges {} to {end} of {all}. Move the step for others.", start + 1);
        }
        table
    }

    fn edges_in_order(lesson: &Lesson, rows: Range<usize>) -> Self {
        let graph = &lesson.graph;
        let steps = &lesson.run.steps;
        let mut total = graph.total(&steps[..rows.start]);
        let row = |index: usize| {
            let edge = graph.step_name(steps[index]);
            let weight = graph.weight(steps[index].edge);
            total = total + weight;
            let cells = [(index + 1).to_string(), edge, weight.to_string(), total.to_string()];
            WorkingsRow { cells, look: look_of_row(lesson, index, false) }
        };
        Self {
            caption: "Edges in order".to_owned(),
            headings: ["Step", "Edge", "Weight", "Total"],
            wide_column: 1,
            has_long_names: has_long_names(lesson),
            rows: rows.map(row).collect(),
        }
    }

    fn sorted_edges(
        lesson: &Lesson,
        order: &KruskalOrder,
        rows: Range<usize>,
        filled: usize,
    ) -> Self {
        let graph = &lesson.graph;
        let mut total = graph.total(lesson.run.taken(rows.start));
        let row = |place: usize| {
            let step = graph.step_along(order.sorted[place]);
            let (decision, so_far) = if place >= filled {
                ("", String::new())
            } else if order.accepts(place) {
                total = total + graph.weight(step.edge);
                ("Accept", total.to_string())
            } else {
                ("Reject", String::new())
            };
            let weight = graph.weight(step.edge).to_string();
            let look = look_of_row(lesson, place, place < filled && !order.accepts(place));
            WorkingsRow {
                cells: [graph.step_name(step), weight, decision.to_owned(), so_far],
                look,
            }
        };
        Self {
            caption: "Edges, cheapest first".to_owned(),
            headings: ["Edge", "Weight", "Decision", "Total"],
            wide_column: 0,
            has_long_names: has_long_names(lesson),
            rows: rows.map(row).collect(),
        }
    }

    /// The cheapest known edge to each vertex, as a program for Prim keeps it.
    fn cheapest_known(lesson: &Lesson, graph: &Network) -> Self {
        let taken = lesson.run.taken(lesson.step());
        let tree = Scene::new(graph, Some(lesson.start), taken).reached;
        let leaving = graph.leaving(&tree);
        let row = |vertex: Vertex| {
            // Of equal edges, a program keeps the one that it found first.
            let offers = leaving.iter().filter(|step| step.to == vertex);
            let offer = offers.min_by_key(|step| graph.weight(step.edge));
            let known = taken.iter().find(|step| step.to == vertex).or(offer);
            let is_inside = tree.contains(&vertex);
            let (cost, parent) = match known {
                Some(step) => (graph.weight(step.edge).to_string(), graph.name(step.from)),
                None => (if is_inside { "0" } else { "∞" }.to_owned(), "–"),
            };
            let is_new = |step: &Step| Some(&step.from) == tree.last();
            let look = if is_inside {
                RowLook::Faded
            } else if offer.is_some_and(is_new) {
                RowLook::Current
            } else {
                RowLook::Plain
            };
            let joined = if is_inside { "✓" } else { "" };
            WorkingsRow {
                cells: [graph.name(vertex), &cost, parent, joined].map(str::to_owned),
                look,
            }
        };
        Self {
            caption: "Cheapest known edges".to_owned(),
            headings: ["Vertex", "Cost", "Parent", "In"],
            wide_column: 0,
            has_long_names: has_long_names(lesson),
            rows: (0..graph.vertex_count()).map(row).collect(),
        }
    }
}

fn look_of_row(lesson: &Lesson, index: usize, is_rejected: bool) -> RowLook {
    if index + 1 == lesson.step() {
        RowLook::Current
    } else if is_rejected {
        RowLook::Faded
    } else {
        RowLook::Plain
    }
}

fn has_long_names(lesson: &Lesson) -> bool {
    let mut vertices = (0..lesson.graph.vertex_count()).take(ROWS_AT_ONCE);
    vertices.any(|vertex| lesson.graph.name(vertex).chars().count() > LONGEST_SHORT_NAME)
}

fn row_count(lesson: &Lesson) -> usize {
    lesson.run.order.as_ref().map_or(lesson.run.steps.len(), |order| order.sorted.len())
}

/// A long table shows only the rows around the current step.
fn rows_in_view(lesson: &Lesson) -> Range<usize> {
    let first = lesson.step().saturating_sub(1) / ROWS_AT_ONCE * ROWS_AT_ONCE;
    first..row_count(lesson).min(first + ROWS_AT_ONCE)
}
