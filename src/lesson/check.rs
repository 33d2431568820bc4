//! Checking a whole answer.

use super::Confusion;
use super::answer::{self, Answer};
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
}

/// Accepts any order that Prim could take from `start`, or with no start, from the first edge.
pub fn check(graph: &Network, start: Option<Vertex>, answer: &str) -> Result<Check, Invalid> {
    let Answer { pairs, weights } = answer::read(graph, answer)?;
    // Of parallel edges, the answer means the one whose weight it gives, or else the cheapest.
    let edge = |(index, &[from, to]): (usize, &[Vertex; 2])| {
        let parallel: Vec<_> = graph.between(from, to).collect();
        let is_meant = |step: &Step| weights.get(index) == Some(&graph.weight(step.edge));
        parallel.iter().copied().find(is_meant).or(graph.cheapest(&parallel))
    };
    let steps: Vec<_> = pairs.iter().enumerate().map_while(edge).collect();
    let missing = pairs
        .get(steps.len())
        .map(|&[from, to]| format!("There is no edge {}–{}.", graph.name(from), graph.name(to)));

    // Of two ends that fare equally, the one that the graph names first is the likelier start.
    let [a, b] = pairs[0];
    let marked_from = |start| (start, mark(graph, start, &steps));
    let (start, marked) = start.map(marked_from).unwrap_or_else(|| {
        let [first, second] = [a.min(b), a.max(b)].map(marked_from);
        if second.1.right.len() > first.1.right.len() { second } else { first }
    });

    let (forest, from) = (graph.minimum_forest(start), graph.name(start));
    let explains = |confusion: &Confusion| confusion.explains(graph, start, &steps);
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
    let mut explanation = match &why {
        None => format!("Correct! That is Prim's order from {from}, with a total of {total}."),
        Some(why) => format!("Starting from {from}, step {step} is wrong. {why}"),
    };
    resembles.iter().for_each(|confusion| explanation.extend([" ", confusion.advice()]));
    explanation.extend(miscopied(graph, &steps, &weights));
    Ok(Check { first_wrong_step: why.map(|_| step), resembles, explanation, marked })
}

/// A weight copied wrongly does not change the order, but it may be why the order went astray.
fn miscopied(graph: &Network, steps: &[Step], written: &[Weight]) -> Option<String> {
    // An answer's dashes join names as well as make numbers negative, so signs are not compared.
    let differs = |&(step, &written): &(&Step, &Weight)| {
        ![written, Weight::ZERO - written].contains(&graph.weight(step.edge))
    };
    let (&step, written) = steps.iter().zip(written).find(differs)?;
    let (name, weight) = (graph.step_name(step), graph.weight(step.edge));
    Some(format!(" Look again at {name}: it weighs {weight}, not {written}."))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Confusion::*;
    use super::*;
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
