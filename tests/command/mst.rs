use serde_json::json;

use super::*;

const CASES: &str = "tests/cases/graphs";

#[test]
fn every_case_gives_its_expected_answer() {
    for row in include_str!("../cases/graphs/expected.tsv").lines().skip(1) {
        let [file, expected, _] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let line = format!("mst {CASES}/{file}");
        if expected == "refused" {
            assert!(refusal(&line).starts_with("error: Line 2: "), "{file}");
        } else {
            let found = json(&line);
            let found =
                ["vertices", "components", "total"].map(|key| format!("{key}={}", found[key]));
            assert_eq!(found.join(" "), expected, "{file}");
        }
    }
}

#[test]
fn what_was_assumed_or_wrong_is_said() {
    assert!(text(&format!("mst {CASES}/matrix-zeros.csv")).contains("0 taken as no edge"));
    assert!(text(&format!("mst {CASES}/excel.csv")).contains("“Week 7 exercise”"));
    assert!(text(&format!("mst {CASES}/islands.txt")).contains("{A, B}, {C, D} and {E}"));
    assert!(
        refusal(&format!("mst {CASES}/bad-asymmetric.txt"))
            .contains("A to B is 4, but B to A is 5")
    );
    assert!(refusal(&format!("mst {CASES}/bad-weight.txt")).contains("“five”"));
    assert!(refusal(&format!("mst {CASES}/plain.txt --start Z")).contains("no vertex called “Z”"));
    assert!(refusal("mst no-such-file").contains("no-such-file"));
    assert!(refusal("mst -").contains("no graph"));
}

#[test]
fn edges_come_in_prims_order_from_the_start() {
    let edges = &json(&format!("mst {CASES}/plain.txt --start f"))["edges"];
    assert_eq!(
        edges,
        &json!([["F", "E", 6], ["E", "C", 3], ["C", "A", 2], ["A", "B", 4], ["E", "D", 4]])
    );
    assert_eq!(json(&format!("mst {CASES}/matrix-zeros.csv --no-edge none"))["total"], 0);
}

#[test]
fn a_wrong_answer_is_explained_and_still_exits_0() {
    let arguments = ["mst", "-", "--start", "A", "--check", "AB, AC", "--format", "json"];
    let output: serde_json::Value =
        serde_json::from_str(&printed(run(&arguments, b"AB=4, BC=4, AC=7"))).unwrap();
    let verdict =
        ["correct", "first_wrong_step", "resembles"].map(|key| output["check"][key].clone());
    assert_eq!(verdict, [json!(false), json!(2), json!(["dijkstra"])]);
}

#[test]
fn kruskal_lists_what_it_rejects_and_judges_by_its_own_rule() {
    let run = |flags: &[&str]| {
        printed(run(&[&["mst", "-"], flags].concat(), b"AB=2, BC=3, CD=1, BD=4, DE=5"))
    };
    let flags = ["--method", "kruskal", "--check", "CD, AB, BC, DE", "--format", "json"];
    let output: serde_json::Value = serde_json::from_str(&run(&flags)).unwrap();
    assert_eq!(
        output["edges"],
        json!([["C", "D", 1], ["A", "B", 2], ["B", "C", 3], ["D", "E", 5]])
    );
    assert_eq!(
        [&output["rejected"], &output["check"]["correct"]],
        [&json!([["B", "D", 4]]), &json!(true)]
    );
    assert!(run(&flags[..2]).contains("B-D        4  rejected: it closes a cycle\n   4  D-E"));
    assert!(run(&flags[2..4]).contains("resembles Kruskal's"));
    assert!(refusal("mst - --method boruvka").contains("prim, table or kruskal"));
}

#[test]
fn input_past_32_megabytes_is_refused() {
    assert!(refused(run(&["mst", "-"], &vec![b'\n'; (32 << 20) + 1])).contains("32 MB"));
}

#[test]
fn control_characters_in_a_name_never_reach_the_terminal() {
    let name = "A\x1bc\x07\u{9b}\u{202e}";
    let input = format!("{name},B,4\nC,D,1\n");
    let [text, json] = ["mst - --check CD", "mst - --format json"]
        .map(|line| printed(run(&words(line), input.as_bytes())));
    let [no_file, no_format] =
        [&["mst", name][..], &["mst", "-", "--format", name]].map(|line| refused(run(line, b"")));
    for output in [&text, &json, &no_file, &no_format] {
        assert!(!output.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{output:?}");
    }
    assert!(text.contains("Ac�-B") && no_file.contains("Cannot read A�c���:"));
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["edges"][0][0], "Ac\u{202e}");
}

#[test]
fn what_people_paste_gives_its_total_or_is_refused_for_its_true_cause() {
    let causes = [
        ("cell-assignments.m", "--lines"),
        ("grid-distance.txt", "“Output: 47” does not match"),
        ("other-call.txt", "“search(0, 2, 1)” could be an edge"),
        ("r-matrix.r", "--lines 2-6"),
        ("remarks-column.csv", "“Remarks”"),
        ("removed-edge.txt", "--lines 1-3"),
        ("several-cases.txt", "several graphs"),
        ("trailing-query.txt", "--lines 1-8"),
        ("two-graphs-in-calls.txt", "several graphs"),
        ("two-networks.net", "several graphs"),
        ("vertex-section.txt", "--lines 9-14"),
        ("graph.gml", "This is GML"),
        ("names-then-matrix.txt", "“1;Alder” is no row of the matrix"),
        ("steinlib.stp", "This is SteinLib"),
        ("tsplib-coords.tsp", "This is TSPLIB"),
        ("tsplib-explicit.tsp", "This is TSPLIB"),
        ("ucinet.dl", "This is UCINET DL"),
    ];
    for row in include_str!("../cases/pasted/expected.tsv").lines().skip(1) {
        let [file, total, duty, _] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let line = format!("mst tests/cases/pasted/{file}");
        if let Some((_, cause)) = causes.iter().find(|(refused, _)| *refused == file) {
            assert!(duty == "may" && refusal(&line).contains(cause), "{file}");
        } else {
            let found = json(&line);
            // The totals are rounded once, and the distances between points one by one.
            let error = found["total"].as_f64().unwrap() - total.parse::<f64>().unwrap();
            assert!(error.abs() < 2e-6 && found["components"] == 1, "{file}: {found}");
        }
    }
}

#[test]
fn a_doubt_names_the_flag_that_settles_it() {
    let pairs = b"0 1\n1 2\n";
    assert!(refused(run(&["mst", "-"], pairs)).contains("--form points"));
    assert!(printed(run(&words("mst - --form points"), pairs)).contains("Total: 1.414214"));
}

#[test]
fn the_lines_that_a_doubt_names_give_a_total() {
    assert!(refusal("mst tests/cases/pasted/other-call.txt").contains("--lines 1-3 (3 edges)"));
    assert_eq!(json("mst tests/cases/pasted/other-call.txt --lines 1-3")["total"], 37);
    assert!(refusal("mst tests/cases/pasted/other-call.txt --lines x").contains("such as 5-18"));
}

#[test]
fn a_tree_that_is_not_the_only_one_says_so() {
    for (edges, is_unique) in [("AB=1, BC=4, AC=4", false), ("AB=4, BC=4, AC=7", true)] {
        let json = printed(run(&words("mst - --format json"), edges.as_bytes()));
        assert!(json.contains(&format!("\"unique\":{is_unique}")), "{json}");
        let text = printed(run(&["mst", "-"], edges.as_bytes()));
        assert_eq!(text.contains("not the only minimum spanning tree"), !is_unique);
    }
}

#[test]
fn an_accent_in_a_flag_need_not_be_composed() {
    let arguments = ["mst", "-", "--start", "Ko\u{308}ln", "--check", "Ko\u{308}ln-Bonn"];
    assert!(printed(run(&arguments, "Bonn Köln 3".as_bytes())).contains("Correct!"));
}
