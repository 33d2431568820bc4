use super::*;

fn pairs(names: &str, answer: &str) -> Result<Vec<[Vertex; 2]>, Invalid> {
    let graph = Network::new(names.split('|').map(str::to_owned).collect(), Vec::new());
    read(Method::Kruskal, &graph, None, answer)?.plain.map(|answer| answer.pairs)
}

#[test]
fn answers_are_read_as_students_write_them() {
    for answer in [
        "AB, BC",
        "ab bc",
        "A-B B-C",
        "A – B; B – C",
        "A B\nB C",
        "(A, B), (B, C)",
        "AB(4), BC(2.5)",
        "AB=4 BC=-2",
        "A->B, B→C",
        "A-B-C",
        "1. AB\n2. BC",
        "A to B, then B to C",
        "AB 4, BC 2.",
        "AB + BC = 6",
        "Step 1: AB\nStep 2: BC",
        "Start at A: AB, BC",
        "MST = {AB, BC}. Total weight is 6 km",
        "AB 4, BC 2, total 6",
        "[('A', 'B', 4), ('B', 'C', 2)]",
    ] {
        assert_eq!(pairs("A|B|C", answer), Ok(vec![[0, 1], [1, 2]]), "{answer}");
    }
    for answer in [
        "0-1, 1-2",
        "0 1 1 2",
        "(0, 1), (1, 2)",
        "0-1 (2), 1-2 (0)",
        "0-1: 2, 1-2: 1",
        "(0,1,2), (1,2,0)",
        "0-1 2, 1-2 1",
        "0-1 2 1-2 1",
        "0 1 2\n1 2 0",
        "0,1,2\n1,2,1",
        "0,1,1,2",
        "0-1-2",
        "01, 12",
        "0-1 12, 1-2 21",
        "Step 1: 0-1\nStep 2: 1-2",
    ] {
        assert_eq!(pairs("0|1|2", answer), Ok(vec![[0, 1], [1, 2]]), "{answer}");
    }
    assert_eq!(
        pairs("Köln|Bad Ems|St. Ives", "köln-Bad Ems, bad ems - St Ives"),
        Ok(vec![[0, 1], [1, 2]])
    );
    assert_eq!(pairs("A|B|AB", "AB, B-AB"), Ok(vec![[0, 1], [1, 2]]));
}

#[test]
fn an_unreadable_answer_is_explained() {
    for (answer, cause) in [
        ("AB, BZ", "“BZ”"),
        ("AB, C", "half an edge"),
        (" , ", "no edges"),
        ("A, B, C", "lists vertices"),
        ("A->B->C", "lists vertices"),
    ] {
        assert!(pairs("A|B|C", answer).unwrap_err().message.contains(cause), "{answer}");
    }
}

#[test]
fn rejected_edges_are_no_part_of_an_answer_to_kruskal() {
    for answer in [
        "AB, reject AC, BC",
        "AB ✓, AC✗, BC ✔️",
        "AB 1 accept\nAC 2 reject (cycle)\nBC 3 accept",
        "AB, yes\nAC, no, cycle\nBC, yes",
        "(A, B); (A, C) rejected; (B, C)",
        "AB (no cycle), AC (makes a cycle), BC",
        "AB 4, (AC), BC 2",
        "AB, BC (not AC)",
        "AB (reject AC) BC",
        "AB ✓ AC ✗ BC ✓",
        "✓ AB, ✗ AC, ✓ BC",
        "AB, AC (rejected), BC",
        "AB, reject AC as it forms a cycle ABC, BC",
        "Accept AB. Reject AC, CA. Accept BC",
        "1. AB\n2. reject AC\n3. BC",
        "(AB), (BC)",
        "Accepted: AB, BC. Rejected: AC, CA",
    ] {
        assert_eq!(pairs("A|B|C", answer), Ok(vec![[0, 1], [1, 2]]), "{answer}");
    }
    assert!(pairs("A|B|C", "AB reject AC BC").unwrap_err().message.contains("Put commas"));
    assert_eq!(pairs("X|No|C", "X-No, No-C"), Ok(vec![[0, 1], [1, 2]]));
}

#[test]
fn a_programs_positions_from_0_stand_for_a_bare_matrixs_letters() {
    for answer in ["0-1, 1-2", "0 - 1 \t2\n1 - 2 \t3", "[(0, 1, 2), (1, 2, 3)]"] {
        assert_eq!(pairs("A|B|C", answer), Ok(vec![[0, 1], [1, 2]]), "{answer}");
    }
    assert!(pairs("A|B|C", "1-2, 2-3").is_err());
    assert!(pairs("Ayr|Bude|Cork", "0-1, 1-2").is_err());
}
