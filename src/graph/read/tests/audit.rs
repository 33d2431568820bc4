//! What the audit doubts, and what is offered instead.

use super::*;

const CALLS: &str = "g.link(0, 1, 4);\ng.link(1, 2, 2);\ng.link(0, 2, 7);";
const LIST: &str = "A B 4\nB C 2\nA C 7";

/// The question, and each offer's label with the edges that choosing it gives.
fn question(text: &str) -> (String, Vec<String>) {
    let Refusal { why, offers, .. } = read_in_detail(text, Options::default()).expect_err(text);
    let outcome = |(label, choice): (String, options::Override)| {
        format!("{label} = {}", edges_with(text, choice.applied_to(Options::default())))
    };
    (why, offers.into_iter().map(outcome).collect())
}

#[test]
fn unused_text_that_could_be_data_is_doubted_and_the_rest_is_offered() {
    for (stray, cause) in [
        ("g.unlink(1, 2, 2);", "looks like the rows that were read"),
        ("search(0, 2, 1);", "could be an edge"),
        ("costs = [31, 40, 15, 92, 65, 35]", "could be part of another graph"),
        ("cost[1][2] = cost[2][1] = 1", "could change one of the edges"),
        ("// Expected output: 9", "whose tree weighs 6"),
    ] {
        let (why, offers) = question(&format!("{CALLS}\n{stray}"));
        assert!(why.starts_with("Line 4:") && why.contains(cause), "{why}");
        assert_eq!(offers, [format!("Lines 1 to 3: 3 edges = {NUMBERED_TRIANGLE}")]);
    }
}

#[test]
fn a_stray_among_the_edges_is_skipped_only_when_asked_and_the_account_says_so() {
    let text = CALLS.replacen('\n', "\nsearch(0, 2, 1);\n", 1);
    assert!(question(&text).1.contains(&format!("Lines 1 to 4: 3 edges = {NUMBERED_TRIANGLE}")));
    let asked = Options { lines: "1-4".parse().ok(), ..Options::default() };
    assert!(read(&text, asked).unwrap().account.join(" ").contains("despite a doubt. Line 2"));
}

#[test]
fn a_graph_that_does_not_look_like_one_is_doubted() {
    all_refused(&[
        ("a = f(x, y), 4\nb = f(y, z), 2\nc = f(x, z), 7", "Line"),
        ("x[0\ty]\t4\nx[1\tz]\t2", "looks like a piece of code"),
        ("road 0 4\nroad 1 2\nroad 2 7", "Line 1"),
        ("Ferry P-Q 4\nFerry Q-R 2\nFerry P-R 7", "looks like an edge"),
        ("[[\"A\", \"B\", 4], [\"B\", null, 2]]", "missing value"),
        ("A B 4\nB C 5\nA C 6\nPart a 3", "may belong to a footer"),
        ("A-B 4\nB-C 5\noh and ac is 2", "is unlike the others"),
        ("1 2 4\n2 3 5\n1 3 6\n*/", "may only close the list"),
    ]);
    assert_eq!(edges("[[\"A\", \"null\", 4]]"), "A-null:4");
}

#[test]
fn prose_and_a_right_total_are_skipped_round_the_one_graph() {
    for text in [
        format!("{LIST}\nEND"),
        format!("{LIST}\nOutput\n6"),
        format!("{LIST}\nTotal 13"),
        format!("{LIST}\nGrand Total 13"),
        format!("{LIST}\n(Total 4 marks)"),
        format!(
            "Question 4\nThe list shows the cost of each road, in pounds.\n\n{LIST}\n\n(a) Use Prim's algorithm to find the cheapest network. (3)"
        ),
    ] {
        assert_eq!((edges(&text).as_str(), names(&text).as_str()), (TRIANGLE, "A B C"));
        assert!(account(&text).contains("Skipped"), "{text}");
    }
    assert_eq!(names(&format!("{LIST}\nUlm")), "A B C Ulm");
}

#[test]
fn several_graphs_are_called_that_and_each_is_offered() {
    for second in ["AB=1, BC=2, AC=3", "PQ=1, QR=2, PR=3"] {
        assert!(refusal(&format!("a) AB=4, BC=5, AC=6\nb) {second}")).contains("several graphs"));
    }
    for between in ["\n\n", "\nExample 2\n"] {
        let (why, offers) = question(&format!("{LIST}{between}A B 1\nB C 1"));
        assert_eq!(why, "This text holds several graphs, on lines 1 to 3 and lines 5 to 6.");
        let graphs = [
            format!("Lines 1 to 3: 3 edges = {TRIANGLE}"),
            "Lines 5 to 6: 2 edges = A-B:1 B-C:1".into(),
        ];
        assert_eq!(offers[..2], graphs);
    }
    assert_eq!(edges("A B 4\nA C 7\n\nB C 2\nC D 1"), "A-B:4 A-C:7 B-C:2 C-D:1");
}

#[test]
fn a_matrix_in_a_contest_sample_is_offered() {
    let text = "SAMPLE INPUT (file a.in)\n3\n0 4 7\n4 0 2\n7 2 0\nSAMPLE OUTPUT (file a.out)\n6";
    assert_eq!(question(text).1, [format!("Lines 2 to 5: 3 edges = {TRIANGLE}")]);
}

#[test]
fn bold_edges_and_a_repeated_first_end_are_read_as_meant() {
    assert_eq!(edges("- **A–B**: 4\n- **B–C**: 2\n- **A–C**: 7"), TRIANGLE);
    let calls = "g[0].add(new E(0, 1, 4));\ng[1].add(new E(1, 2, 2));\ng[0].add(new E(0, 2, 7));";
    assert_eq!(edges(calls), NUMBERED_TRIANGLE);
}

#[test]
fn a_start_does_not_hide_the_vertices_from_the_audit() {
    let text = "Start at C\ng.link(A, B, 4);\ng.link(B, C, 2);\ng.link(A, C, 7);\nsearch(A, C, 1);";
    assert!(refusal(text).contains("could be an edge"));
}

#[test]
fn a_vertex_that_is_named_like_a_label_is_not_overlooked() {
    for notes in ["s-u: 1\nu-v: 1", "s u {'weight': 1, 'colour': 'red'}"] {
        let text = format!("{notes}\nsearch('s', 'v', 1);");
        assert!(read(&text, Options::default()).is_err(), "{text}");
    }
}

#[test]
fn a_faulty_row_is_not_taken_for_the_seam_of_two_graphs() {
    assert!(
        refusal("A B 4\nB C 2\nC D five\nD E 1\nE F 3")
            .starts_with("Line 3: “five” is not a number.")
    );
}

#[test]
fn lines_keep_their_numbers_and_must_be_in_the_text() {
    let with = |lines: &str| {
        let options = Options { lines: Some(lines.parse()?), ..Options::default() };
        read("A B 4\r\nB C x\r\nC D 1", options).map(|reading| reading.graph.names().join(" "))
    };
    assert_eq!(with("3-99").unwrap(), "C D");
    for (lines, cause) in [
        ("2-3", "Line 2:"),
        ("4", "ends before line 4"),
        ("0-2", "from 1"),
        ("3-1", "such as 5-18"),
    ] {
        assert!(with(lines).unwrap_err().message.contains(cause), "{lines}");
    }
}
