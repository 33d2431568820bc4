use proptest::prelude::*;

use super::*;
use crate::graph::read::{Options, read};
use crate::lesson::Confusion::*;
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
            assert!(said.starts_with("Correct!") && !said.contains("again"), "{answer}: {said}");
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
    assert_eq!(check(&network("AB2 BC3 CD1"), None, "CB, CD").unwrap().first_wrong_step, Some(1));
    assert!(
        check(&network("AB2 BC3 CD1"), None, "CD, CB, BA").unwrap().explanation.contains("from C")
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_way_of_breaking_ties_is_accepted(seed: u32) {
        let dungeon = dungeon(seed, 12);
        let graph = dungeon.doors();
        let mut ties = crate::Seed::from(seed).stream();
        let mut tree = vec![0];
        let mut answer = String::new();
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

#[test]
fn kruskal_is_judged_by_its_own_rule_from_no_start() {
    let graph = network("AB2 BC3 CD1 BD4 DE5 AC6");
    let verdict = |answer| Method::Kruskal.check(&graph, Some(4), answer).unwrap();
    assert_eq!(
        verdict("CD, AB, CB, reject BD, DE").explanation,
        "Correct! That is Kruskal's order, with a total of 11."
    );
    for (answer, step, confusions) in
        [("AB, BC, CD, DE", 1, &[Prim][..]), ("CD, AB, BC, BD", 4, &[KeepsCycles])]
    {
        let Check { first_wrong_step, resembles, explanation, .. } = verdict(answer);
        assert_eq!((first_wrong_step, &resembles[..]), (Some(step), confusions), "{answer}");
        assert!(explanation.starts_with(&format!("Step {step} is wrong.")), "{explanation}");
    }
    let Check { first_wrong_step, resembles, explanation, .. } = verdict("CD");
    assert_eq!((first_wrong_step, resembles), (Some(2), Vec::new()));
    assert_eq!(explanation, "That is right so far, with 3 edges to go.");
}

#[test]
fn a_right_answer_to_the_other_method_is_told_so() {
    let says_so = |answer| from_a("AB2 BC3 CD1", answer).explanation.contains("method you meant");
    assert_eq!(["CD, AB, BC", "CD, AB"].map(says_so), [true, false]);
}

#[test]
fn the_order_of_the_vertices_is_an_answer() {
    let graph = network("AB3 AC1 BC5 BD2 CD9");
    let said = |start, answer| Method::Table.check(&graph, start, answer).unwrap().explanation;
    for answer in [
        "A, C, B, D",
        "a c b d",
        "ACBD",
        "A-C-B-D",
        "A → C → B → D",
        "C, B, D",
        "A, C, B and D. Total 6",
        "1. A\n2. C\n3. B\n4. D",
        "A(1), C(2), B(3), D(4)",
    ] {
        assert!(said(Some(0), answer).starts_with("Correct!"), "{answer}");
    }
    for (answer, why) in [
        ("A, B, C, D", "step 1 is wrong. A–B (3) is not the least entry"),
        ("A, D, B, C", "step 1 is wrong. No edge joins D to the tree."),
        ("C, A, B, D", "step 1 is wrong. Your order begins at C."),
        ("A, C, B", "That is right so far"),
    ] {
        assert!(said(Some(0), answer).contains(why), "{}", said(Some(0), answer));
    }
    assert!(said(None, "C, A, B, D").starts_with("Correct! That is Prim's order from C"));
    let towns = "Bad Ems,Köln,1\nKöln,St. Ives,2\nBad Ems,St. Ives,3";
    assert!(verdict(towns, "Bad Ems, Köln, St Ives").is_faultless);
    assert!(verdict(towns, "Bad, Köl, StI").is_faultless);
    assert!(from_a("AB1 CD2 DE1", "A, B, C, D, E").is_faultless);
}

#[test]
fn vertices_with_no_edges_need_none() {
    let graph = Network::new(["A", "B", "C"].map(String::from).into(), Vec::new());
    assert!(check(&graph, None, "A, B, C").unwrap().is_faultless);
}
