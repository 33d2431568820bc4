//! A lesson set as a question, and its answer, in words.

use std::collections::BTreeSet;

use super::Lesson;
use super::figure::Figure;
use super::run::Turn;
use crate::graph::Graph;
use crate::graph::layout::short_name;
use crate::lesson::Method;

const MOST_CLEAR_VERTICES: usize = 12;

impl Lesson {
    pub fn goal(&self) -> String {
        let start = self.graph.name(self.start);
        let found = if self.parts.is_some() { "forest" } else { "tree" };
        let how = match self.exercise.method {
            Method::Kruskal => "Kruskal's algorithm".to_owned(),
            _ if self.is_on_table() => format!("Prim's algorithm on the table, from {start},"),
            _ => format!("Prim's algorithm from {start}"),
        };
        format!("Use {how} to find a minimum spanning {found}.")
    }

    /// As a handout sets it.
    pub fn task(&self) -> String {
        let work = match self.exercise.method {
            Method::Kruskal => "List the edges as you consider them, and accept or reject each.",
            _ if self.is_on_table() => {
                "Number the columns, strike out the rows and ring your entries. List the edges in order."
            }
            _ => "List its edges in the order that you add them.",
        };
        let restart = match self.parts {
            Some(_) if self.exercise.method.has_start() => {
                " The graph is not connected: when no edge leaves a tree, start another."
            }
            _ => "",
        };
        format!("{} {work}{restart}", self.goal())
    }

    pub fn answer(&self) -> String {
        let mut weights = BTreeSet::new();
        let has_ties =
            !(0..self.graph.edge_numbers()).all(|edge| weights.insert(self.graph.weight(edge)));
        let ties = has_ties.then(|| "Where edges tie, other orders are right too.".to_owned());
        let total = format!("The total is {}.", self.graph.total(&self.run.steps));
        [Some(total), self.parts.clone(), ties].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// For a key of many answers: `AB 4, (AC), BD 7`, where a rejected edge is in brackets.
    pub fn short_answer(&self) -> String {
        let graph = &self.graph;
        let turns = self.run.turns(self.run.length()).map(|turn| match turn {
            Turn::Takes(step) => {
                format!(
                    "{}{} {}",
                    graph.name(step.from),
                    graph.name(step.to),
                    graph.weight(step.edge)
                )
            }
            Turn::Rejects(edge) => {
                format!("({})", graph.ends(edge).map(|end| graph.name(end)).concat())
            }
        });
        turns.collect::<Vec<_>>().join(", ")
    }

    /// Every edge, if a printed drawing may hide a weight or cut a name short.
    pub fn edges_to_spell_out(&self, figure: &Figure) -> Option<String> {
        let graph = &self.drawn.as_ref()?.graph;
        let is_cut = |vertex| short_name(graph, vertex) != graph.name(vertex);
        let is_clear = !self.has_movable_vertices()
            || graph.vertex_count() <= MOST_CLEAR_VERTICES
                && !(0..graph.vertex_count()).any(is_cut);
        (matches!(figure, Figure::Graph(..)) && !is_clear)
            .then(|| self.priced((0..graph.edges().len()).map(|edge| graph.step_along(edge))))
    }
}
