//! What is read, and what the account says of it.

use super::*;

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
        "AB 4 km",
        "A-B,4,km",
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
            "A-B 4 BC 2 AC 7",
            "AB 4; BC 2; AC 7",
            "A B 4 B C 2 A C 7",
            "A-B:4, B-C:2\nA-C:7",
            "A-B 4 km\nB-C 2 km\nA - C 7 km",
            "AB(4), BC(2), AC(7)",
            "AB4, BC2 AC7",
            "w(A,B)=4, w(B,C)=2, w(A,C)=7",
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
            "g = Graph(3)\ng.add_edge(A, B, 4)\ng.add_edge('B', 'C', weight=2)\ng.add_edge(A, C, 7)",
            "Graph g(3);\ng.addEdge(A,B,4);\ng.addEdge(B,C,2);\ng.addEdge(A,C,7);",
            "\\hline A & B & 4 \\\\\n\\hline B & C & 2 \\\\\nA & C & 7\n\\hline",
            "\\begin{array}{ccc} \\hline \\hline 0 & 4 & 7 \\\\\n4 & 0 & 2 \\\\\n7 & 2 & 0\n\\end{array}",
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
    for start in
        ["Start at C", "start: c", "Starting from vertex C.", "Start = C,,", "Source vertex: C"]
    {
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
            "Edge,Length,Cost\nAB,4,100\nBC,2,20\nAC,7,30",
            "Edge,Weight,In tree\nAB,4,yes\nBC,2,yes\nAC,7,no\nMST weight 6",
            "Edge,From,To,Weight\nup,A,B,4\nin,B,C,2\non,A,C,7",
            "A\tB(4), C(7)\nB\tC(2)",
            "Vertex,Neighbours\nA,\"B(4), C(7)\"\nB,C(2)",
            "Source node,Target node,Weight\nA,B,4\nB,C,2\nA,C,7\nSource: county survey",
            "Edge,Vertices,Weight\ne1,A-B,4\ne2,B-C,2\ne3,A-C,7",
            "A-B,4,yes\nB-C,2,yes\nA-C,7,no",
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
            ",B,C\nA,4,7\nB,,2",
            "B C\nA 4 7\nB 2",
            "km B C\nA 4 7\nB - 2",
            "\tA\tB\nB\t4\nC\t7\t2",
            "A,4,7\n,B,2\n,,C",
            "A\t4\t7\n4\tB\t2\n7\t2\tC",
            "  | A B C\n--+------\nA | - 4 7\nB | 4 - 2\nC | 7 2 -",
        ],
    );
    all_read_as(
        "A-B:4 A-C:7 A-D:2 B-C:3 B-D:8 C-D:6",
        &[
            "4\n7 3\n2 8 6",
            "Miles\n4,7,2\n3,8\n6",
            ",B,C,D\nA,4,7,2\nB,,3,8\nC,,,6",
            "\tA\tB\tC\nB\t4\nC\t7\t3\nD\t2\t8\t6",
        ],
    );
    assert_eq!(edges("1,2,3,4\n0,4,0,0\n4,0,3,0\n0,3,0,6\n0,0,6,0"), "1-2:4 2-3:3 3-4:6");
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
    assert_eq!(
        edges("Town,Town,km\nAix-les-Bains,Lyon,9\nSaint-Lô,Lyon,2"),
        "Aix-les-Bains-Lyon:9 Lyon-Saint-Lô:2"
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
    assert!(account("0 4 999\n4 0 2\n999 2 0").contains("Took 999 as a weight"));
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
