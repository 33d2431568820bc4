//! Checking a whole answer.

use super::Confusion;
use super::answer::{self, Answer, Readings};
use super::marker::{Marked, mark};
use crate::Invalid;
use crate::english::count;
use crate::graph::{Graph, Network, Step, Vertex, Weight};

/// The verdict on an answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Check {
    /// Counted from 1. An answer that stops early goes wrong at the step after its last.
    pub first_wrong_step: Option<usize>,
    /// The other rules that would give a wrong answer's order.
    pub resembles: Vec<Confusion>,
    /// All of this in words.
    pub explanation: String,
    pub(crate) marked: Marked,
    /// Its order is right, and so is its total if it gives one.
    pub(crate) is_faultless: bool,
}

/// Accepts any order that Prim could take from `start`, or with no start, from the first edge.
pub fn check(graph: &Network, start: Option<Vertex>, answer: &str) -> Result<Check, Invalid> {
    let Readings { plain, others, total } = answer::read(graph, answer);
    let others =
        others.iter().map(|answer| Attempt::of(graph, answer)).filter(Attempt::is_borne_out);
    let judged = |attempt: Attempt| (attempt.judge(start, total), attempt.is_borne_out());
    let merit = |(verdict, is_borne_out): &(Check, bool)| {
        (verdict.first_wrong_step.is_none(), *is_borne_out)
    };
    let mut best = plain.map(|answer| judged(Attempt::of(graph, &answer)));
    for other in others.map(judged) {
        if best.as_ref().ok().is_none_or(|best| merit(&other) > merit(best)) {
            best = Ok(other);
        }
    }
    Ok(best?.0)
}

/// One reading of an answer, as edges of the graph.
struct Attempt<'a> {
    graph: &'a Network,
    answer: &'a Answer,
    /// As far as its first pair that is no edge.
    steps: Vec<Step>,
    /// The first edge whose weight it gets wrong, and what it gives.
    miscopied: Option<(Step, Weight)>,
}

impl<'a> Attempt<'a> {
    fn of(graph: &'a Network, answer: &'a Answer) -> Self {
        // Of parallel edges, the answer means the one whose weight it gives, or else the cheapest.
        let (mut steps, mut miscopied, mut total) = (Vec::new(), None, Weight::ZERO);
        let mut are_totals = true;
        for (index, &[from, to]) in answer.pairs.iter().enumerate() {
            let (parallel, written) =
                (graph.between(from, to).collect::<Vec<_>>(), answer.weights.get(index));
            let Some(cheapest) = graph.cheapest(&parallel) else { break };
            let is_written = |weight| written.is_none_or(|&it| is_alike(it, weight));
            total = total + graph.weight(cheapest.edge);
            are_totals &= is_written(total);
            let is_plain = are_totals || is_written(graph.weight(cheapest.edge));
            let meant = parallel.iter().copied().find(|step| is_written(graph.weight(step.edge)));
            steps.push(meant.filter(|_| !is_plain).unwrap_or(cheapest));
            miscopied = miscopied.or(written.filter(|_| meant.is_none()).map(|&it| (cheapest, it)));
        }
        Self { graph, answer, steps, miscopied: miscopied.filter(|_| !are_totals) }
    }

    fn is_borne_out(&self) -> bool {
        self.steps.len() == self.answer.pairs.len() && self.miscopied.is_none()
    }

    fn judge(&self, start: Option<Vertex>, written_total: Option<Weight>) -> Check {
        let Self { graph, answer: Answer { pairs, .. }, steps, .. } = self;
        let missing = pairs.get(steps.len()).map(|&[from, to]| {
            format!("There is no edge {}–{}.", graph.name(from), graph.name(to))
        });

        // Of two ends that fare equally, the one that the graph names first is the likelier start.
        let [a, b] = pairs[0];
        let marked_from = |start| (start, mark(graph, start, steps));
        let (start, marked) = start.map(marked_from).unwrap_or_else(|| {
            let [first, second] = [a.min(b), a.max(b)].map(marked_from);
            if second.1.right.len() > first.1.right.len() { second } else { first }
        });

        let (forest, from) = (graph.minimum_forest(start), graph.name(start));
        let explains = |confusion: &Confusion| confusion.explains(graph, start, steps);
        let resembles: Vec<_> = Confusion::ALL
            .into_iter()
            .filter(|_| marked.fault.is_some() && missing.is_none())
            .filter(explains)
            .collect();
        let to_go = forest.steps.len().saturating_sub(steps.len());
        let unfinished = (to_go > 0).then(|| {
            format!("It is missing: all is right so far, with {} to go.", count(to_go, "edge"))
        });
        let why = marked.fault.as_ref().map(|fault| fault.why.clone()).or(missing).or(unfinished);
        let (step, total) = (marked.right.len() + 1, forest.total);
        let is_last_weight = |&figure: &Weight| {
            steps.last().is_some_and(|it| is_alike(figure, graph.weight(it.edge)))
        };
        let closing_figure = self.answer.closing_figure.filter(|figure| !is_last_weight(figure));
        let wrong_total =
            written_total.or(closing_figure).filter(|&written| !is_alike(written, total));
        let mut explanation = match (&why, wrong_total) {
            (Some(why), _) => format!("Starting from {from}, step {step} is wrong. {why}"),
            (None, Some(written)) => format!(
                "That is Prim's order from {from}, but the total is {total}, not {written}."
            ),
            (None, None) => {
                format!("Correct! That is Prim's order from {from}, with a total of {total}.")
            }
        };
        resembles.iter().for_each(|confusion| explanation.extend([" ", confusion.advice()]));
        // A weight copied wrongly does not change the order, but it may be why that went astray.
        if let Some((step, written)) = self.miscopied {
            let (name, weight) = (graph.step_name(step), graph.weight(step.edge));
            explanation += &format!(" Look again at {name}: it weighs {weight}, not {written}.");
        }
        let is_faultless = why.is_none() && wrong_total.is_none();
        Check { first_wrong_step: why.map(|_| step), resembles, explanation, marked, is_faultless }
    }
}

/// An answer's dashes join names as well as make numbers negative, so signs are not compared.
/// A number with decimals may have been rounded to them.
fn is_alike(written: Weight, weight: Weight) -> bool {
    let size = weight.max(Weight::ZERO - weight);
    let is_rounded = |(_, decimals): (&str, &str)| {
        let error = (written - size).max(size - written);
        format!("0.{}5", "0".repeat(decimals.len())).parse().is_ok_and(|half| error <= half)
    };
    written == size || written.to_string().split_once('.').is_some_and(is_rounded)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Confusion::*;
    use super::*;
    use crate::graph::read::{Options, read};
    use crate::testing::{dungeon, network, seeded};

    fn from_a(edges: &str, answer: &str) -> Check {
        check(&network(edges), Some(0), answer).unwrap()
    }

    #[test]
    fn each_confusion_is_recognised() {
        for (edges, answer, step, confusions) in [
            ("AB4 BC4 AC7", "AB, AC", 2, &[Dijkstra][..]),
            ("AB2 BC3 CD1", "CD, AB, BC", 1, &[Kruskal]),
            ("AB1 AC2 BC5", "AB, BC", 2, &[NewestVertex]),
            ("AB1 AC2 BC5", "AC, AB", 1, &[]),
        ] {
            let verdict = from_a(edges, answer);
            assert_eq!(
                (verdict.first_wrong_step, &verdict.resembles[..]),
                (Some(step), confusions),
                "{answer}"
            );
        }
    }

    #[test]
    fn a_confusion_is_judged_from_the_start_that_is_reported() {
        let verdict = check(&network("AB4 BC4 AC7"), None, "BA, AC").unwrap();
        assert_eq!(verdict.resembles, [Dijkstra]);
        assert!(verdict.explanation.starts_with("Starting from A, step 2"));
    }

    #[test]
    fn each_fault_is_explained() {
        for (answer, step, why) in [
            ("AB, BC, CA", 3, "closes a cycle"),
            ("AB, CD", 2, "does not touch the tree"),
            ("AC", 1, "A–B (1) is cheaper"),
            ("AB, AD", 2, "no edge A–D"),
            ("AB, BC", 3, "1 edge to go"),
            ("AB, BC, CD, AC", 4, "closes a cycle"),
        ] {
            let verdict = from_a("AB1 BC2 AC3 CD4", answer);
            assert_eq!(verdict.first_wrong_step, Some(step));
            assert!(verdict.explanation.contains(why), "{}", verdict.explanation);
        }
    }

    #[test]
    fn a_miscopied_weight_is_pointed_out_without_failing_the_order() {
        for answer in ["AB(1), BC(5)", "1. AB 1\n2. BC 5", "A-B: 1.0, B-C: 5, total 6"] {
            let verdict = from_a("AB1 BC2", answer);
            assert_eq!(verdict.first_wrong_step, None);
            assert!(verdict.explanation.ends_with("B–C: it weighs 2, not 5."), "{answer}");
        }
        for answer in ["AB=1, BC=-2.", "AB + BC = 3", "1 AB 2 BC", "AB 1,0 BC 2,0"] {
            assert!(!from_a("AB1 BC-2", answer).explanation.contains("again"), "{answer}");
        }
    }

    fn verdict(graph: &str, answer: &str) -> Check {
        let graph = read(graph, Options::default()).unwrap().graph;
        check(&graph, Some(0), answer).unwrap_or_else(|problem| panic!("{answer}: {problem}"))
    }

    #[test]
    fn a_right_answer_is_right_however_it_is_written() {
        for (graph, answers) in [
            (
                "1 2 -2\n2 3 1\n1 3 4",
                "1-2 (-2), 2-3 (1)|1-2 -2, 2-3 1|(1, 2, -2), (2, 3, 1), total -1|1-2: −2; 2-3: 1",
            ),
            (
                "4 1 5\n1 5 6\n4 5 9",
                "4-1-5|4-1-5, 1-5-6|4-1 5 5, 1-5 6 11|4: 4-1, 1-5|1 4 1 5\n2 1 5 6|Total 11: 4-1, 1-5",
            ),
            (
                "1 2 1.5\n2 3 2\n1 3 3",
                "1-2 (1.5), 2-3 (2)|1 2 1.5 2 3 2|1-2 (1.5) total 1.5, 2-3 (2) total 3.5",
            ),
            (
                "A A' 1\nA' B 2\nA B 3",
                "AA', A'B|A-A', A'-B|AA’, A’B|A A′ 1, A′ B 2|AA'1 A'B2|('A', \"A'\"), (\"A'\", 'B')",
            ),
            ("A B 1.414214\nB C 2.5", "AB 1.41, BC 2.5, total 3.9"),
            ("C C+ 1\nC+ D 2\nC D 3", "C-C+, C+-D"),
            (
                "D A 5\nD F 6\nA F 9",
                "DA5, DF6|D-A5 D-F6|DA 5km, DF 6km|DA 5 (5), DF 6 (11)|DA 5, DF 11|D: DA, DF|D:A, D:F|From D: DA, DF|\
                 DA 5, total 5; DF 6, total 11|DA (running total 5), DF (running total 11)|Total 11: DA, DF|\
                 Start: D. DA, DF|DA, DF. Total = 5 + 6 = 11 km|from D to A, from D to F|a) DA b) DF|\
                 The minimum spanning tree is DA and finally DF, w(T) = 11",
            ),
        ] {
            for answer in answers.split('|') {
                let said = verdict(graph, answer).explanation;
                assert!(
                    said.starts_with("Correct!") && !said.contains("again"),
                    "{answer}: {said}"
                );
            }
        }
    }

    #[test]
    fn no_other_reading_rescues_a_wrong_answer() {
        for (graph, answer, step) in [
            ("1 2 -2\n2 3 1\n1 3 4", "1-2 (-2), 1-3 (4)", 2),
            ("4 1 5\n1 5 6\n4 5 9", "4-5-9, 1-5-6", 1),
            ("1 2 1\n2 3 2\n1 3 3", "1-2, 1-3, 2-3, 1-3", 2),
            ("A A' 1\nA' B 2\nA B 3", "AA', AB", 2),
        ] {
            assert_eq!(verdict(graph, answer).first_wrong_step, Some(step), "{answer}");
        }
    }

    #[test]
    fn a_wrong_total_is_pointed_out() {
        for answer in [
            "DA, DF, total 12",
            "DA + DF = 12",
            "DA 5 (5), DF 6 (12)",
            "DA, DF; minimum cost: 12",
            "Total weight: 12\nDA 5, DF 6",
            "DA, DF, sum 5 + 6 = 12",
        ] {
            let verdict = verdict("D A 5\nD F 6\nA F 9", answer);
            assert_eq!(
                verdict.explanation,
                "That is Prim's order from D, but the total is 11, not 12."
            );
            assert!(verdict.first_wrong_step.is_none() && !verdict.is_faultless);
        }
    }

    #[test]
    fn forests_parallel_edges_and_unstated_starts_are_accepted() {
        assert_eq!(from_a("AB7 BA3 CD2 DE1", "BA, DC, DE").first_wrong_step, None);
        assert_eq!(from_a("AB7 BA3 BC2", "AB(7), BC(2)").first_wrong_step, Some(1));
        assert_eq!(
            check(&network("AB2 BC3 CD1"), None, "CB, CD").unwrap().first_wrong_step,
            Some(1)
        );
        assert!(
            check(&network("AB2 BC3 CD1"), None, "CD, CB, BA")
                .unwrap()
                .explanation
                .contains("from C")
        );
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn every_way_of_breaking_ties_is_accepted(seed: u32) {
            let dungeon = dungeon(seed, 12);
            let (graph, mut ties) = (dungeon.doors(), crate::Seed::from(seed).stream());
            let (mut tree, mut answer) = (vec![0], String::new());
            while let Some(cheapest) = graph.cheapest(&graph.leaving(&tree)) {
                let mut tied = graph.leaving(&tree);
                tied.retain(|step| graph.edges()[step.edge].weight == graph.edges()[cheapest.edge].weight);
                let step = ties.pick(&tied).unwrap();
                tree.push(step.to);
                answer += &format!("{} ", graph.step_name(ties.pick(&[step, step.reversed()]).unwrap()));
            }
            prop_assert_eq!(check(graph, Some(0), &answer).unwrap().first_wrong_step, None);
        }
    }
}
