//! The tables that are filled in as a lesson goes on.

use std::ops::Range;

use strum::IntoStaticStr;

use super::Lesson;
use super::scene::Scene;
use crate::graph::{Graph, Network, Sifting, Step, Vertex};
use crate::lesson::Method;

const ROWS_AT_ONCE: usize = 60;
/// As many edges as any seeded exercise has.
const SHORT_LIST: usize = 24;
const LONGEST_SHORT_NAME: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Workings {
    pub caption: String,
    pub headings: [&'static str; 4],
    /// The one column that holds names, and so needs room.
    pub wide_column: usize,
    pub has_long_names: bool,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub cells: [String; 4],
    pub look: RowLook,
}

/// Their names are classes of `styles/learn.css`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum RowLook {
    Plain,
    /// It has changed at this step.
    Current,
    Faded,
}

impl Lesson {
    pub fn workings(&self) -> Vec<Workings> {
        if self.progress().is_some() {
            return Vec::new();
        }
        // A graph too large to draw is worked out in full.
        let filled = if self.is_drawn() { self.step() } else { self.run.length() };
        let drawn = self.drawn.as_ref().filter(|_| self.exercise.method == Method::Prim);
        let costs = drawn.map(|drawn| self.cheapest_known(&drawn.graph));
        let record = self.record(self.rows_in_view(), filled);
        costs.into_iter().chain([record]).filter(|table| !table.rows.is_empty()).collect()
    }

    /// Kruskal's sorted edges, if they are few enough to stand under the figure.
    pub fn short_list(&self) -> Option<Workings> {
        let is_short = self.row_count() <= SHORT_LIST && !self.has_long_names();
        let sifting = self.run.sifting.as_ref().filter(|_| is_short && !self.exercise.chooses)?;
        Some(self.sorted_edges(sifting, 0..self.row_count(), self.step()))
    }

    /// The whole answer, unless the graph is too large to draw.
    pub fn answer_table(&self) -> Workings {
        let all = self.run.length();
        self.record(if self.is_drawn() { 0..all } else { self.rows_in_view() }, all)
    }

    /// Kruskal's has rows to spare, so that their number gives nothing away.
    pub fn blank_table(&self) -> Workings {
        let mut table = self.answer_table();
        let mut rows = table.rows.len();
        if self.run.sifting.is_some() {
            rows = rows.max(self.row_count().min(SHORT_LIST));
        }
        let blank = |number: usize| {
            let step = if self.run.sifting.is_some() { String::new() } else { number.to_string() };
            Row { cells: [step, String::new(), String::new(), String::new()], look: RowLook::Plain }
        };
        table.rows = (1..=rows).map(blank).collect();
        table
    }

    fn record(&self, rows: Range<usize>, filled: usize) -> Workings {
        let all = self.row_count();
        let Range { start, end } = rows.clone();
        let mut table = match &self.run.sifting {
            Some(sifting) => self.sorted_edges(sifting, rows, filled),
            None => self.edges_in_order(start..end.min(filled)),
        };
        if start > 0 || end < self.run.length() {
            table.caption =
                format!("Edges {} to {end} of {all}. Move the step for others.", start + 1);
        }
        table
    }

    fn edges_in_order(&self, rows: Range<usize>) -> Workings {
        let graph = &self.graph;
        let steps = &self.run.steps;
        let mut total = graph.total(&steps[..rows.start]);
        let row = |index: usize| {
            let edge = graph.step_name(steps[index]);
            let weight = graph.weight(steps[index].edge);
            total = total + weight;
            let cells = [(index + 1).to_string(), edge, weight.to_string(), total.to_string()];
            Row { cells, look: self.look_of_row(index, false) }
        };
        Workings {
            caption: "Edges in order".to_owned(),
            headings: ["Step", "Edge", "Weight", "Total"],
            wide_column: 1,
            has_long_names: self.has_long_names(),
            rows: rows.map(row).collect(),
        }
    }

    fn sorted_edges(&self, sifting: &Sifting, rows: Range<usize>, filled: usize) -> Workings {
        let graph = &self.graph;
        let mut total = graph.total(self.run.taken(rows.start));
        let row = |place: usize| {
            let step = graph.step_along(sifting.sorted[place]);
            let (decision, so_far) = if place >= filled {
                ("", String::new())
            } else if sifting.accepts(place) {
                total = total + graph.weight(step.edge);
                ("Accept", total.to_string())
            } else {
                ("Reject", String::new())
            };
            let weight = graph.weight(step.edge).to_string();
            let look = self.look_of_row(place, place < filled && !sifting.accepts(place));
            Row { cells: [graph.step_name(step), weight, decision.to_owned(), so_far], look }
        };
        Workings {
            caption: "Edges, cheapest first".to_owned(),
            headings: ["Edge", "Weight", "Decision", "Total"],
            wide_column: 0,
            has_long_names: self.has_long_names(),
            rows: rows.map(row).collect(),
        }
    }

    /// What a program keeps for each vertex.
    fn cheapest_known(&self, graph: &Network) -> Workings {
        let taken = self.run.taken(self.step());
        let tree = Scene::new(graph, Some(self.start), taken).reached;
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
            let look = match is_inside {
                true => RowLook::Faded,
                false if offer.is_some_and(is_new) => RowLook::Current,
                false => RowLook::Plain,
            };
            let joined = if is_inside { "✓" } else { "" };
            Row { cells: [graph.name(vertex), &cost, parent, joined].map(str::to_owned), look }
        };
        Workings {
            caption: "Cheapest known edges".to_owned(),
            headings: ["Vertex", "Cost", "Parent", "In"],
            wide_column: 0,
            has_long_names: self.has_long_names(),
            rows: (0..graph.vertex_count()).map(row).collect(),
        }
    }

    fn look_of_row(&self, index: usize, is_rejected: bool) -> RowLook {
        match is_rejected {
            _ if index + 1 == self.step() => RowLook::Current,
            true => RowLook::Faded,
            false => RowLook::Plain,
        }
    }

    fn has_long_names(&self) -> bool {
        let mut vertices = (0..self.graph.vertex_count()).take(ROWS_AT_ONCE);
        vertices.any(|vertex| self.graph.name(vertex).chars().count() > LONGEST_SHORT_NAME)
    }

    fn row_count(&self) -> usize {
        self.run.sifting.as_ref().map_or(self.run.steps.len(), |sifting| sifting.sorted.len())
    }

    /// A long table shows only the rows around the current step.
    fn rows_in_view(&self) -> Range<usize> {
        let first = self.step().saturating_sub(1) / ROWS_AT_ONCE * ROWS_AT_ONCE;
        first..self.row_count().min(first + ROWS_AT_ONCE)
    }
}
