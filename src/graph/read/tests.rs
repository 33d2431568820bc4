use proptest::prelude::*;

use super::assembly::MOST_VERTICES;
use super::*;
use crate::testing::seeded;

/// The edges as `A-B:4`, in order of their names.
fn edges_with(text: &str, options: Options) -> String {
    let graph = read(text, options).unwrap_or_else(|problem| panic!("{text}\n{problem}")).graph;
    let written = graph.edges().iter().map(|edge| {
        let [a, b] = edge.ends.map(|end| graph.name(end));
        format!("{}-{}:{}", a.min(b), a.max(b), edge.weight)
    });
    let mut edges: Vec<_> = written.collect();
    edges.sort();
    edges.join(" ")
}

fn edges(text: &str) -> String {
    edges_with(text, Options::default())
}

fn account(text: &str) -> String {
    read(text, Options::default()).unwrap().account.join(" ")
}

fn all_read_as(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(edges(text), expected, "{text}");
    }
}

const TRIANGLE: &str = "A-B:4 A-C:7 B-C:2";

#[test]
fn notes_are_read_however_they_are_punctuated() {
    for form in [
        "A B 4",
        "A,B,4",
        "A, B, 4",
        "A;B;4",
        "A\tB\t4",
        "A | B | 4",
        "| A | B | 4 |",
        "A-B: 4",
        "A-B 4",
        "A – B = 4",
        "A - B - 4",
        "A-B-4",
        "A -> B 4",
        "A→B 4",
        "A <-> B: 4",
        "A to B: 4 km",
        "A-B (4)",
        "AB 4",
        "AB=4",
        "AB:4",
        "AB,4",
        "AB\t4",
        "(A, B) = 4",
        "(A,B,4)",
        "{A, B}: 4",
        "w(A,B) = 4",
        "A,B 4",
        "A B,4",
        "A B: 4",
        "- A B 4",
        "• A-B 4",
        "1. A-B: 4",
        "\"A\",\"B\",\"4\"",
        "A,B,4,",
        "A B 4;",
        "A B 4 # note",
        ",A,B,4",
        "A\t\tB\t\t4",
        "A B\t4",
        "A-B, weight 4",
        "Edge A-B: 4",
        "Edge AB 4",
        "A-B weight 4",
        "AB is 4",
        "A-B costs 4",
        "From A to B: 4",
        "a) AB 4",
        "G.add_edge('A', 'B', weight=4)",
        "g.addEdge(A, B, 4);",
        "Ａ，Ｂ，４",
        "A\u{a0}B\u{a0}4.0",
        "A & B & 4 \\\\",
        "A => B 4",
        "(A,B),4",
        "A B {'weight': 4}",
        "A 4 B",
        "A-4-B",
        "A -4- B",
        "A --4--> B",
        "A -- 4 -- B",
        "A —(4)— B",
        "A ---|4| B",
        "AB4",
    ] {
        let edge = |[a, b, weight]: [char; 3]| -> String {
            let swap = |letter| match letter {
                'A' | 'Ａ' => a,
                'B' | 'Ｂ' => b,
                '4' | '４' => weight,
                other => other,
            };
            form.chars().map(swap).collect()
        };
        let lines = [form.to_owned(), edge(['B', 'C', '2']), edge(['A', 'C', '7'])];
        all_read_as(TRIANGLE, &[&lines.join("\n"), &lines.join("\r\n\r\n"), &lines.join("\r")]);
    }
}

#[test]
fn many_edges_may_share_a_line() {
    all_read_as(
        TRIANGLE,
        &[
            "AB=4, BC=2, AC=7",
            "AB=4,BC=2,AC=7.",
            "AB=4 BC=2 AC=7",
            "AB 4; BC 2; AC 7",
            "A B 4 B C 2 A C 7",
            "A-B:4, B-C:2\nA-C:7",
            "AB(4), BC(2), AC(7)",
            "AB4, BC2 AC7",
            "A -4- B, B -2- C, A -7- C",
            "A,B,4; B,C,2; A,C,7",
            "Edges: AB 4, BC 2, AC 7",
            "V = {A, B, C}\nE = {AB=4, BC=2, AC=7}",
        ],
    );
}

#[test]
fn program_text_is_read() {
    all_read_as(
        TRIANGLE,
        &[
            "edges = [\n  ('A', 'B', 4),  # first (short)\n  ('B', 'C', 2),\n  ('A', 'C', 7),\n]",
            r#"[["A","B",4],["B","C",2],["A","C",7]]"#,
            "[(4, 'A', 'B'), (2, 'B', 'C'), (7, 'A', 'C')]",
            "[('A', 'B', {'weight': 4}), ('B', 'C', {'weight': 2}), ('A', 'C', {'weight': 7})]",
            r#"[{"from": "A", "to": "B", "weight": 4}, {"from": "B", "to": "C", "weight": 2}, {"from": "A", "to": "C", "weight": 7}]"#,
            "{'A': {'B': 4, 'C': 7}, 'B': {'A': 4, 'C': 2}, 'C': {'A': 7, 'B': 2}}",
            "graph = {\n 'A': [('B', 4), ('C', 7)],\n 'B': [('C', 2)],\n 'C': [],\n}",
            "A: B (4), C (7)\nB: A (4), C (2)\nC: A (7), B (2)",
            "A -> B (4), C (7)\nB → A:4 C:2",
            r#"[{"value": 4, "id": 1, "target": "B", "source": "A"}, {"value": 2, "source": "B", "target": "C"}, {"source": "A", "value": 7, "target": "C"}]"#,
            r#"{"nodes": ["A", "B", "C"], "edges": [["A", "B", 4], ["B", "C", 2], ["A", "C", 7]], "note": 1}"#,
            "graph LR\n  A ---|4| B\n  B -->|2| C\n  A -- 7 --- C",
            "M = [0 4 7; 4 0 2;\n 7 2 0];",
            "\\begin{pmatrix}\n0 & 4 & 7 \\\\\n\\hline\n4 & 0 & 2 \\\\\n7 & 2 & 0\n\\end{pmatrix}",
            "strict graph {A--B[weight=4] /* x */ \"B\" -- C [color=red, label=\"2\"]; node [shape=box]; rankdir=LR\nA -- C [label=road weight=7]}",
            "[[0, 4, 7], [4, 0, 2], [7, 2, 0]]",
            "np.array([[0 4 7]\n [4 0 2]\n [7 2 0]])",
            "int g[3][3] = {{0, 4, 7}, {4, 0, 2}, {7, 2, 0}};",
        ],
    );
    assert_eq!(edges("[[0, 4, float('inf')], [4, 0, 2], [float('inf'), 2, 0]]"), "A-B:4 B-C:2");
}

#[test]
fn a_record_is_read_by_its_labels_not_its_order() {
    assert_eq!(edges(r#"{"links": [{"weight": 9, "source": 0, "target": 1}]}"#), "0-1:9");
}

#[test]
fn a_dash_on_a_drawn_edge_is_a_sign_only_if_it_stands_apart_from_the_line() {
    all_read_as("A-B:-4", &["A -(-4)- B", "A -- -4 -- B", "A ---|-4| B"]);
    all_read_as("A-B:4", &["A -4- B", "A - 4 - B", "A <-4-> B"]);
}

#[test]
fn a_table_may_lie_on_its_side() {
    all_read_as(
        TRIANGLE,
        &[
            "Edge AB BC AC\nWeight 4 2 7",
            "Question 3\nArc,A-B,B-C,A-C\nLength (km),4,2,7",
            "| Edge | AB | BC |\n|---|---|---|\n| Cost | 4 | 2 |\n| Edge | AC |\n| Cost | 7 |",
            "From\tA\tB\tA\nTo\tB\tC\tC\nWeight\t4\t2\t7",
            "AB BC AC\n4 2 7",
        ],
    );
    assert_eq!(edges("NY NJ\n0 4\n4 0"), "NJ-NY:4");
}

#[test]
fn a_line_may_name_the_start() {
    let first = |text: &str| read(text, Options::default()).unwrap().graph.names()[0].clone();
    for start in ["Start at C", "start: c", "Starting from vertex C.", "Start = C,,"] {
        for graph in ["A B 4\nB C 2\nA C 7", "A,B,C\n0,4,7\n4,0,2\n7,2,0"] {
            for text in [[start, graph].join("\n"), [graph, start].join("\n")] {
                assert_eq!(
                    (first(&text).as_str(), edges(&text).as_str()),
                    ("C", TRIANGLE),
                    "{text}"
                );
            }
        }
    }
    assert!(account("A B 4\nStart at Z").contains("Skipped line 2 as a remark"));
    all_read_as("A-Start:4", &["Start A 4", "Start: A 4", "Start,A,4", "Start - A = 4"]);
}

#[test]
fn tables_are_read_under_titles_and_headings() {
    all_read_as(
        TRIANGLE,
        &[
            "Homework sheet 3\nA B 4\nB C 2\nA C 7",
            "Exercise 7\n\nu v w\nA B 4\nB C 2\nA C 7",
            "sep=;\nWeek 7;;\nVon;Nach;km\nA;B;4\nB;C;2\nA;C;7\nTotal;;13",
            "Id,Cost (£),From,To,Note\n1,4,A,B,\"wet, steep\"\n2,2,B,C,\n3,7,A,C,x",
            ",source,target,weight\n0,A,B,4\n1,B,C,2\n2,A,C,7",
            "| From | To | Weight |\n|---|:-:|---|\n| A | B | 4 |\n| B | C | 2 |\n| A | C | 7 |",
            "Edge,Weight\nAB,4\nBC,2\nAC,7",
            "A,B,4\nB C 2\nA,C,7",
            "Part B\nx y w\nA B 4\nB C 2\nA C 7\nTotal weight 13",
            "Step Edge Weight\n1 AB 4\n2 BC 2\n3 AC 7",
            "e1,A-B,4\ne2,B-C,2\ne3,A-C,7",
            "3\n3\nA B 4\nB C 2\nA C 7",
        ],
    );
    assert!(
        account("Homework sheet 3\nA B 4\nB C 2")
            .contains("Skipped line 1 as a title: “Homework sheet 3”")
    );
    assert!(account("# mine\nA B 4").contains("1 comment"));
}

#[test]
fn matrices_are_read_in_every_arrangement() {
    all_read_as(
        TRIANGLE,
        &[
            "0 4 7\n4 0 2\n7 2 0",
            "3\n0 4 7\n4 0 2\n7 2 0",
            "A B C\n0 4 7\n4 0 2\n7 2 0",
            "A 0 4 7\nB 4 0 2\nC 7 2 0",
            "Town,A,B,C\nA,,4,7\nB,4,,2\nC,7,2,",
            "Distances (km)\nFrom/To;A;B;C\nA;x;4;7\nB;4;x;2\nC;7;2;x",
            "A B C\nA -\nB 4 -\nC 7 2 -",
            "A B C\nB 4\nC 7 2",
            "A B C\nA\nB 4\nC 7 2",
            "A B C\nA - 4 7\nB - 2\nC -",
            "A B C\nA 4 7\nB 2",
            ",A,B,C\nA,,4,7\nB,,,2\nC,,,",
            "0\n4 0\n7 2 0",
            "| |A|B|C|\n|-|-|-|-|\n|A|–|4|7|\n|B|4|–|2|\n|C|7|2|–|",
            "0,4,7\n0,0,2\n0,0,0",
            "Mileage chart\nA\n4 B\n7 2 C",
            "A,4,7\n,B,2\n,,C",
            "A\t4\t7\n4\tB\t2\n7\t2\tC",
            "  | A B C\n--+------\nA | - 4 7\nB | 4 - 2\nC | 7 2 -",
        ],
    );
    assert_eq!(edges("Ay\n4 Bad Ems\n- 2 Cork"), "Ay-Bad Ems:4 Bad Ems-Cork:2");
    assert_eq!(edges(",0,1,2\n0,0,4,7\n1,4,0,2\n2,7,2,0"), "0-1:4 0-2:7 1-2:2");
    assert_eq!(edges("0 1,5 2,5 0\n1,5 0 0 0\n2,5 0 0 1\n0 0 1 0"), "A-B:1.5 A-C:2.5 C-D:1");
}

#[test]
fn names_keep_their_spaces_and_punctuation() {
    assert_eq!(
        edges("New York - Boston: 4\nSaint-Denis to new  york 2"),
        "Boston-New York:4 New York-Saint-Denis:2"
    );
    assert_eq!(
        edges("\"Paris, TX\",St John's,1\n<b>,\"a \"\"b\"\"\",2"),
        "<b>-a \"b\":2 Paris, TX-St John's:1"
    );
    assert_eq!(
        edges("\"New York\" Boston 4\nKÖLN Boston 1\nköln Bonn 2"),
        "Bonn-KÖLN:2 Boston-KÖLN:1 Boston-New York:4"
    );
    assert_eq!(edges("A B 1\nTotal Shell 2"), "A-B:1 Shell-Total:2");
    assert_eq!(edges("1-2 5\n2-3 -1\nv1v2=3"), "1-2:5 2-3:-1 v1-v2:3");
}

#[test]
fn a_graph_written_as_an_edge_list_reads_back() {
    let graph = read(
        "\"Paris, TX\",St John's,1.5\n<b>,\"a \"\"b\"\" # c\",-2\n1,Köln,0\nalone",
        Options::default(),
    )
    .unwrap()
    .graph;
    assert_eq!(read(&graph.to_edge_list(), Options::default()).unwrap().graph, graph);
}

#[test]
fn every_guess_is_reported_and_can_be_overridden() {
    let square = "0 1 2\n1 0 0\n2 0 0";
    assert!(account(square).contains("a matrix of 3 vertices and 2 edges, 0 taken as no edge"));
    assert_eq!(
        edges_with(square, Options { form: Form::Edges, ..Options::default() }),
        "0-1:0 0-1:2 0-2:0"
    );
    assert_eq!(
        edges_with(square, Options { no_edge: NoEdge::NoNumber, ..Options::default() }),
        "A-B:1 A-C:2 B-C:0"
    );
    assert_eq!(
        edges_with(
            "0 1 99\n1 0 2\n99 2 0",
            Options { no_edge: NoEdge::Largest, ..Options::default() }
        ),
        "A-B:1 B-C:2"
    );

    assert!(account("0 4 -1\n4 0 2\n-1 2 0").contains("Took -1 as a weight"));
    assert!(account("A B 1,250").contains("Took “1,250” as 1250"));
    assert_eq!(edges("A B 1,250\nB C 0,5"), "A-B:1.25 B-C:0.5");
    assert_eq!(
        edges_with("A B 1,250", Options { decimal_mark: DecimalMark::Comma, ..Options::default() }),
        "A-B:1.25"
    );
}

#[test]
fn counts_add_the_vertices_that_no_edge_names() {
    assert_eq!(read("4 1\n1 2 5", Options::default()).unwrap().graph.names(), ["1", "2", "3", "4"]);
    assert_eq!(read("E\nA B 5", Options::default()).unwrap().graph.names(), ["A", "B", "E"]);
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("A B five\nB C 2", 1, "“five”"),
        ("A B\nB C 2", 1, "no weight"),
        ("A-B: five\nB-C: 2", 1, "five"),
        ("A,B,\nB,C,2", 1, "no weight"),
        ("A,B,4\n\nB,C,2,5", 3, "4 columns"),
        ("A,B,4\n,C,2", 2, "no name"),
        ("AB=4\nBC", 2, "no weight"),
        ("AB=4, BC=x, AC=7", 1, "BC=x"),
        ("A B 4\nNew York Boston 2", 2, "commas"),
        ("A B 4 km\nB C 900 m", 2, "not in km"),
        ("\tA\tB\tC\tD\nA\nB\t1\nC\t1\t#DIV/0!\nD\t1\t1\t1", 4, "#DIV/0!"),
        (",B,A,C,D\nA,1,,1,1\nB,,1,1,1\nC,1,1,,1\nD,1,1,1,", 2, "one order"),
        ("Edge AB BC\nWeight 4", 2, "1 weight for 2 edges"),
        ("Edge,AB,BC\nWeight,two,4", 2, "“two”"),
        ("Edge AB\nWeight 4\nEdge BC", 3, "weights under it"),
        ("A\n4 B\n7 2 C\n1 2 D", 4, "no name"),
        ("{\"edges\": [\n[0, 1, 4],\n[1, 2]]}", 3, "no weight"),
        ("[0 4 7 1;\n 4 0 2;\n 7 2 0 1;\n 1 1 1 0]", 2, "3 values"),
        ("From,To,Weight", 1, "no edges"),
        ("New York Boston 215\nBoston Albany 170", 1, "commas"),
        ("link(0, 1, 4)\nlink(1, 2, 2)", 1, "brackets"),
        ("A B 1e30", 1, "14 digits"),
        ("6 9\n0 1 4\n1 2 5", 1, "counts"),
        ("999999999999 1\n0 1 4", 1, "200000 vertices"),
        ("[('A', 'B', 4),\n ('B', 'C')]", 2, "no weight"),
        ("graph {\n A -- B\n}", 2, "no weight"),
        ("A B C D\nA - 4 7 1\nB 4 - 2\nC 7 2 - 1\nD 1 1 1 -", 3, "3 values"),
        ("A B C D\nA - 4 7 1\nB 4 - two 1\nC 7 2 - 1\nD 1 1 1 -", 3, "from B to C, “two”"),
        ("0 4 0 1\n0 0 2 1\n0 2 0 1\n1 1 1 0", 1, "B to A is no edge"),
    ] {
        let problem = read(text, Options::default()).map(|reading| reading.account).unwrap_err().0;
        assert!(
            problem.starts_with(&format!("Line {line}:")) && problem.contains(cause),
            "{text}\n{problem}"
        );
    }
}

#[test]
fn files_are_decoded_or_refused() {
    assert_eq!(decode(b"\0A\0 \0B").unwrap(), "A B");
    assert_eq!(decode(b"K\xf6ln \x96 \x80").unwrap(), "Köln – €");
    assert!(decode(b"PK\x03\x04\0\0x").unwrap_err().0.contains("CSV"));
    assert!(check_length(MOST_BYTES).is_ok() && check_length(MOST_BYTES + 1).is_err());
}

#[test]
fn the_limits_are_exact() {
    let chain =
        |vertices: usize| (1..vertices).map(|v| format!("{} {v} 1\n", v - 1)).collect::<String>();
    assert!(read(&chain(MOST_VERTICES), Options::default()).is_ok());
    assert!(
        read(&chain(MOST_VERTICES + 1), Options::default())
            .unwrap_err()
            .0
            .contains("200000 vertices")
    );
    let problem = read(&"A B 1\n".repeat(1_000_001), Options::default()).unwrap_err().0;
    assert!(problem.starts_with("Line 1000001: this is more than 1000000 edges"));
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn any_text_is_read_or_refused_without_a_panic(
        text in "(graph \\{|\\[\\[)?([ABé0-4 ]|[ \n\n\t,;:=|#\"'.x–∞€e>-]|[\\[\\](){}]|\\PC){0,40}",
        form in prop::sample::select(&[Form::Automatic, Form::Edges, Form::Matrix][..]),
    ) {
        match read(&text, Options { form, ..Options::default() }) {
            Ok(reading) => prop_assert!(reading.account[0].starts_with("Read as")),
            Err(problem) => prop_assert!(problem.0.ends_with('.')),
        }
    }

    #[test]
    fn any_grid_of_cells_is_read_or_refused_without_a_panic(text in "(([AB012x-]?[ ,]){0,4}[AB012x-]\n){1,5}") {
        for form in [Form::Automatic, Form::Matrix] {
            let reading = read(&text, Options { form, ..Options::default() });
            prop_assert!(reading.is_err() || reading.is_ok_and(|reading| !reading.graph.names().is_empty()));
        }
    }
}
