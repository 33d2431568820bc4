//! Checking a whole answer.

#[cfg(test)]
mod tests;

use super::answer::{self, Answer, Readings};
use super::marker::{Marked, mark};
use super::{Confusion, Method};
use crate::Invalid;
use crate::english::count;
use crate::graph::{Graph, Network, Step, Vertex, Weight};

/// The verdict on an answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Check {
    /// The first wrong step, counted from 1. An answer that stops early goes wrong at the step
    /// after its last.
    pub first_wrong_step: Option<usize>,
    /// The other rules that would give a wrong answer's order.
    pub resembles: Vec<Confusion>,
    /// The whole verdict in words.
    pub explanation: String,
    pub(crate) marked: Marked,
    /// Whether the order is right, and the total too if the answer gives one.
    pub(crate) is_faultless: bool,
}

/// Accepts any order that Prim could take from `start`, or with no start, from the first edge.
pub fn check(graph: &Network, start: Option<Vertex>, answer: &str) -> Result<Check, Invalid> {
    Method::Prim.check(graph, start, answer)
}

impl Method {
    /// Accepts any order that this method could take. Kruskal has no use for the start.
    pub fn check(
        self,
        graph: &Network,
        start: Option<Vertex>,
        answer: &str,
    ) -> Result<Check, Invalid> {
        let Readings { plain, others, total } = answer::read(self, graph, start, answer)?;
        let others = others
            .iter()
            .map(|answer| Interpretation::of(graph, answer))
            .filter(Interpretation::fits_the_graph);
        let judged =
            |reading: Interpretation| (reading.judge(self, start, total), reading.fits_the_graph());
        let merit = |(verdict, fits_the_graph): &(Check, bool)| {
            (verdict.first_wrong_step.is_none(), *fits_the_graph)
        };
        let mut best = plain.map(|answer| judged(Interpretation::of(graph, &answer)));
        for other in others.map(judged) {
            if best.as_ref().ok().is_none_or(|best| merit(&other) > merit(best)) {
                best = Ok(other);
            }
        }
        Ok(best?.0)
    }
}

/// One reading of an answer, as edges of the graph.
struct Interpretation<'a> {
    graph: &'a Network,
    answer: &'a Answer,
    /// The answer's edges, as far as its first pair of vertices that no edge joins.
    steps: Vec<Step>,
    /// The first edge whose weight the answer gets wrong, and the weight that it gives.
    miscopied: Option<(Step, Weight)>,
}

impl<'a> Interpretation<'a> {
    fn of(graph: &'a Network, answer: &'a Answer) -> Self {
        // Of parallel edges, the answer means the one whose weight it gives, or else the cheapest.
        let mut steps = Vec::new();
        let mut miscopied = None;
        let mut total = Weight::ZERO;
        // The numbers may be running totals instead of weights.
        let mut are_totals = true;
        for (index, &[from, to]) in answer.pairs.iter().enumerate() {
            let parallel = graph.between(from, to).collect::<Vec<_>>();
            let written = answer.weights.get(index);
            let Some(cheapest) = graph.cheapest(&parallel) else { break };
            let is_written = |weight| written.is_none_or(|&it| is_alike(it, weight));
            total = total + graph.weight(cheapest.edge);
            are_totals &= is_written(total);
            let means_cheapest = are_totals || is_written(graph.weight(cheapest.edge));
            let meant = parallel.iter().copied().find(|step| is_written(graph.weight(step.edge)));
            steps.push(if means_cheapest { cheapest } else { meant.unwrap_or(cheapest) });
            if miscopied.is_none() && meant.is_none() {
                miscopied = written.map(|&written| (cheapest, written));
            }
        }
        Self { graph, answer, steps, miscopied: if are_totals { None } else { miscopied } }
    }

    fn fits_the_graph(&self) -> bool {
        self.steps.len() == self.answer.pairs.len() && self.miscopied.is_none()
    }

    /// The start that the answer is judged from, and how far it is right.
    fn mark(&self, method: Method, start: Option<Vertex>) -> (Vertex, Marked) {
        let marked_from = |start| (start, mark(method, self.graph, start, &self.steps));
        match (start.or(self.answer.first_vertex), &self.answer.pairs[..]) {
            // Of two ends that fare equally, the one that the graph names first is the likelier.
            (None, &[[a, b], ..]) if method.has_start() => {
                let [first, second] = [a.min(b), a.max(b)].map(marked_from);
                if second.1.right.len() > first.1.right.len() { second } else { first }
            }
            (start, _) => marked_from(start.unwrap_or_default()),
        }
    }

    /// Why the first pair that is no edge cannot be taken.
    fn missing_edge(&self) -> Option<String> {
        let [from, to] = self.answer.pairs.get(self.steps.len())?.map(|end| self.graph.name(end));
        Some(match self.answer.first_vertex {
            Some(_) => format!("No edge joins {to} to the tree."),
            None => format!("There is no edge {from}–{to}."),
        })
    }

    fn judge(&self, method: Method, start: Option<Vertex>, written_total: Option<Weight>) -> Check {
        let Self { graph, steps, .. } = self;
        let (start, mut marked) = self.mark(method, start);
        let mut missing = self.missing_edge();
        if let Some(first) = self.answer.first_vertex.filter(|&first| first != start) {
            marked = Marked { right: Vec::new(), fault: None };
            missing = Some(format!("Your order begins at {}.", graph.name(first)));
        }
        let resembles = match (&marked.fault, &missing) {
            (Some(_), None) => Confusion::explaining(method, graph, start, steps),
            _ => Vec::new(),
        };
        let forest = graph.minimum_forest(start);
        let to_go = forest.steps.len().saturating_sub(steps.len());
        let why = marked.fault.as_ref().map(|fault| fault.why.clone()).or(missing);
        let is_right = why.is_none() && to_go == 0;
        let step = marked.right.len() + 1;
        let total = forest.total;
        let is_last_weight = |&figure: &Weight| {
            steps.last().is_some_and(|it| is_alike(figure, graph.weight(it.edge)))
        };
        let closing_figure = self.answer.closing_figure.filter(|figure| !is_last_weight(figure));
        let wrong_total =
            written_total.or(closing_figure).filter(|&written| !is_alike(written, total));
        let from = method.has_start().then(|| graph.name(start));
        let order = match from {
            Some(from) => format!("{}'s order from {from}", method.author()),
            None => format!("{}'s order", method.author()),
        };
        let mut explanation = match (&why, from, wrong_total) {
            (Some(why), Some(from), _) => {
                format!("Starting from {from}, step {step} is wrong. {why}")
            }
            (Some(why), None, _) => format!("Step {step} is wrong. {why}"),
            _ if to_go > 0 => {
                format!("That is right so far, with {} to go.", count(to_go, "edge"))
            }
            (None, _, Some(written)) => {
                format!("That is {order}, but the total is {total}, not {written}.")
            }
            (None, _, None) => format!("Correct! That is {order}, with a total of {total}."),
        };
        for confusion in &resembles {
            explanation.extend([" ", confusion.advice()]);
        }
        if to_go == 0
            && resembles.iter().any(|it| matches!(it, Confusion::Kruskal | Confusion::Prim))
        {
            explanation += " If that is the method you meant, choose it, and this is right.";
        }
        // A weight copied wrongly does not change the order, but it may be why that went astray.
        if let Some((step, written)) = self.miscopied {
            let name = graph.step_name(step);
            let weight = graph.weight(step.edge);
            explanation += &format!(" Look again at {name}: it weighs {weight}, not {written}.");
        }
        let is_faultless = is_right && wrong_total.is_none();
        Check {
            first_wrong_step: (!is_right).then_some(step),
            resembles,
            explanation,
            marked,
            is_faultless,
        }
    }
}

/// Whether a written number stands for a weight. Signs are not compared, because an answer's dashes
/// also join names. A number with decimals may have been rounded to them.
fn is_alike(written: Weight, weight: Weight) -> bool {
    let size = weight.max(Weight::ZERO - weight);
    let is_rounded = |(_, decimals): (&str, &str)| {
        let error = (written - size).max(size - written);
        format!("0.{}5", "0".repeat(decimals.len())).parse().is_ok_and(|half| error <= half)
    };
    written == size || written.to_string().split_once('.').is_some_and(is_rounded)
}
