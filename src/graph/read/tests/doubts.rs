//! Text that could mean two things.

use super::*;

#[test]
fn each_plausible_reading_is_offered_and_can_be_had() {
    for (text, flags, readings) in [
        (
            "A B 1,250",
            "--decimal-mark point or --decimal-mark comma",
            &["A-B:1250", "A-B:1.25"][..],
        ),
        (
            "A B 1.250\nB C 980",
            "--decimal-mark point or",
            &["A-B:1.25 B-C:980", "A-B:1250 B-C:980"],
        ),
        (
            "0 4 999\n4 0 999\n999 999 0",
            "--no-edge none or --no-edge largest",
            &["A-B:4 A-C:999 B-C:999", "A-B:4"],
        ),
        (
            "0 0 -1\n0 0 2\n-1 2 0",
            "--no-edge zero or --no-edge minus-one",
            &["A-C:-1 B-C:2", "A-B:0 B-C:2"],
        ),
        (
            "0 9 3\n1 7 3\n2 9 7",
            "--form edges or --form points",
            &["0-9:3 1-7:3 2-9:7", "0-1:2 0-2:4 1-2:4.472136"],
        ),
        (
            "[(5, 1, 2), (5, 2, 3), (1, 1, 3)]",
            "--form edges or --form weight-first",
            &["1-1:3 1-5:2 2-5:3", "1-2:5 1-3:1 2-3:5"],
        ),
        ("0 1\n1 2", "add --form points", &["A-B:1.414214"]),
        (
            "3 4 1\n1 2 5\n2 3 6\n1 3 7\n1 2 8",
            "--form edges or --lines 2-5",
            &["1-2:5 1-2:8 1-3:7 2-3:6 3-4:1", "1-2:5 1-2:8 1-3:7 2-3:6"],
        ),
        (
            ",7,8,9\n7,,1,\n8,1,,2\n9,,2,",
            "--form numbered-matrix or --form matrix",
            &["7-8:1 8-9:2", "A-B:7 A-C:8 A-D:9 B-C:1 C-D:2"],
        ),
    ] {
        assert!(refusal(text).contains(flags), "{text}\n{}", refusal(text));
        let offers = read_in_detail(text, Options::default()).unwrap_err().offers;
        let found =
            offers.iter().map(|(_, it)| edges_with(text, it.applied_to(Options::default())));
        assert_eq!(found.collect::<Vec<_>>(), readings, "{text}");
    }
}

#[test]
fn evidence_comes_before_asking() {
    all_read_as(
        "A-B:1.25 B-C:0.5",
        &["A B 1,250\nB C 0,5", "A;B;1,250\nB;C;0,500", "A B 1.250\nB C 0.5"],
    );
    all_read_as(
        "A-B:1250 B-C:980",
        &["A B 1,250\nB C 980", "A;B;1.250\nB;C;980", "A,B,\"1,250\"\nB,C,980"],
    );
    all_read_as(
        NUMBERED_TRIANGLE,
        &[
            "# (w, u, v)\n[(4, 0, 1), (2, 1, 2), (7, 0, 2)]",
            "// from, weight, to\n0 4 1\n1 2 2\n0 7 2",
            "{0: [(4, 1), (7, 2)], 1: [(4, 0), (2, 2)], 2: [(7, 0), (2, 1)]}",
        ],
    );
    assert_eq!(edges("40 0 1\n20 1 2\n70 0 2"), "0-1:40 0-2:70 1-2:20");
    assert!(account("0 4 999\n4 0 2\n999 2 0").contains("the tree is the same"));
}

#[test]
fn what_evidence_chose_is_reported_and_can_be_overridden() {
    let square = "0 1 2\n1 0 0\n2 0 0";
    assert!(account(square).contains("a matrix of 3 vertices and 2 edges, 0 taken as no edge"));
    assert_eq!(
        edges_with(square, Options { form: Form::Edges, ..Options::default() }),
        "0-1:0 0-1:2 0-2:0"
    );
    let no_number = Options { no_edge: NoEdge::NoNumber, ..Options::default() };
    assert_eq!(edges_with(square, no_number), "A-B:1 A-C:2 B-C:0");
    assert_eq!(edges_with("0 4 -1\n4 0 2\n-1 2 0", no_number), "A-B:4 A-C:-1 B-C:2");
    assert!(account("A B 1,250\nB C 980").contains("Took “1,250” as 1250"));
}
