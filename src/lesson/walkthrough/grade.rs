//! The score for a test's picks, and the first thing that went wrong.

use std::collections::HashSet;

use crate::graph::{Edge, Network, Step, Vertex};
use crate::lesson::marker::{Mark, Slip, marks};
use crate::lesson::{Confusion, Method};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grade {
    pub score: usize,
    pub out_of: usize,
    pub mistake: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    /// The first wrong step, counted from 1.
    pub step: usize,
    /// `None` if the picks stop early.
    slip: Option<Slip>,
    pub resembles: Vec<Confusion>,
}

impl Grade {
    pub fn of(method: Method, graph: &Network, start: Vertex, picks: &[Edge]) -> Self {
        let out_of = graph.minimum_forest(start).steps.len();
        let steps = picks_that_count(graph, picks, out_of);
        let marks: Vec<Mark> = marks(method, graph, start, &steps).collect();
        let right = marks.iter().take_while(|mark| mark.fault.is_none()).count();
        let slip = marks.get(right).and_then(|mark| Some(mark.fault.as_ref()?.slip));
        let resembles = if slip.is_some() {
            Confusion::explaining(method, graph, start, &steps)
        } else {
            Vec::new()
        };
        let mistake = Mistake { step: right + 1, slip, resembles };
        let score = marks.iter().filter(|mark| mark.fault.is_none()).count();
        Self { score, out_of, mistake: (right < out_of).then_some(mistake) }
    }

    pub fn comment(&self) -> String {
        let Some(Mistake { step, resembles, .. }) = &self.mistake else {
            return "Every pick is right.".to_owned();
        };
        let advice = resembles.iter().flat_map(|confusion| [" ", confusion.advice()]);
        format!("The first wrong step is step {step}.{}", advice.collect::<String>())
    }
}

impl Mistake {
    /// Short labels for the confusions that it resembles, or else for what was wrong with the edge.
    pub fn labels(&self) -> Vec<&'static str> {
        if !self.resembles.is_empty() {
            return self.resembles.iter().map(|confusion| confusion.label()).collect();
        }
        vec![match self.slip {
            Some(Slip::ClosesCycle) => "Closing a cycle",
            Some(Slip::Detached) => "An edge away from the tree",
            Some(Slip::DearerThan(_)) => "Missing a cheaper edge",
            None => "Stopping early",
        }]
    }
}

/// The picks that are marked. Any edge counts, right or wrong, but only once, and no more than
/// `out_of` do.
pub(super) fn picks_that_count(graph: &Network, picks: &[Edge], out_of: usize) -> Vec<Step> {
    let mut seen = HashSet::new();
    let new = picks.iter().filter(|&&edge| edge < graph.edges().len() && seen.insert(edge));
    new.take(out_of).map(|&edge| graph.step_along(edge)).collect()
}
