//! The table of edges in order that exams ask for.

use std::ops::Range;

use super::Lesson;
use crate::graph::{Graph, Weight};

const ROWS_AT_ONCE: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableRow {
    /// Counted from 1.
    pub step: usize,
    pub edge: String,
    pub weight: Weight,
    pub total: Weight,
}

impl Lesson {
    pub fn table_rows(&self) -> Vec<TableRow> {
        let (steps, in_view) = (&self.prim.steps, self.steps_in_table());
        let mut total = self.graph.total(&steps[..in_view.start]);
        let row = |index: usize| {
            let weight = self.graph.weight(steps[index].edge);
            total = total + weight;
            TableRow { step: index + 1, edge: self.graph.step_name(steps[index]), weight, total }
        };
        in_view.map(row).collect()
    }

    pub fn table_caption(&self) -> String {
        let (Range { start, end }, all) = (self.steps_in_table(), self.prim.steps.len());
        if all <= ROWS_AT_ONCE {
            return "Edges in order".to_owned();
        }
        format!("Edges {} to {end} of {all}. Move the step for others.", start + 1)
    }

    /// A long table shows only the rows around the current step.
    fn steps_in_table(&self) -> Range<usize> {
        let first = self.step().saturating_sub(1) / ROWS_AT_ONCE * ROWS_AT_ONCE;
        first..self.prim.steps.len().min(first + ROWS_AT_ONCE)
    }
}
