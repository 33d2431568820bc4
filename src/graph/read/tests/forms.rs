//! What is read, and what the account says of it.

use super::*;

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
fn counts_add_the_vertices_that_no_edge_names() {
    assert_eq!(read("4 1\n1 2 5", Options::default()).unwrap().graph.names(), ["1", "2", "3", "4"]);
    assert_eq!(read("E\nA B 5", Options::default()).unwrap().graph.names(), ["A", "B", "E"]);
}

#[test]
fn what_stands_round_a_list_is_accounted_for() {
    all_read_as(
        NUMBERED_TRIANGLE,
        &[
            "3 3\n0 1 4\n1 2 2\n0 2 7\n0 0",
            "1\n3 3\n0 1 4\n1 2 2\n0 2 7\n0 0 0",
            "0 1 4\n1 2 2\n0 2 7\n-1 -1 -1",
            "3\nU\n0 1 4\n1 2 2\n0 2 7",
            "0\n1\n2\n0 1 4\n1 2 2\n0 2 7",
            "edge: 0 1 4\nedge: 1 2 2\nedge: 0 2 7",
            "0 --4-- 1\n1 --2--> 2\n0 --7-- 2",
            "0,1 4\n1,2 2\n0,2 7",
            "0 -> 1 -> 4\n1 -> 2 -> 2\n0 -> 2 -> 7",
            "0 - 1 - 4\n1 - 2 - 2\n0 - 2 - 7",
            "id,u,v,w\n1,0,1,4\n2,1,2,2\n3,0,2,7",
            "Vertex 0: (1, 4), (2, 7)\nVertex 1: (0, 4), (2, 2)",
            "   0  1  2\n0  0  1  4\n1  1  2  2\n2  0  2  7\n\n[3 rows x 3 columns]",
        ],
    );
    assert_eq!(names("Homework sheet 3\nLeeds York 4\nYork Hull 2"), "Leeds York Hull");
    assert_eq!(edges("Start Node 4\nNode B 2"), "B-Node:2 Node-Start:4");
}

#[test]
fn tables_may_stand_side_by_side_or_come_from_pandas() {
    all_read_as(
        TRIANGLE,
        &[
            "Edge Weight Edge Weight\nAB 4 AC 7\nBC 2",
            "From,To,km,,From,To,km\nA,B,4,,B,C,2\n,,,,A,C,7",
            "  source target  weight\n0      A      B       4\n5      B      C       2\n9      A      C       7",
            "0,1,2\nA,B,4\nB,C,2\nA,C,7",
            "time,from,to,weight\n9,A,B,4\n8,B,C,2\n1,A,C,7",
            "A,B,4,C,7\nB,C,2\nC",
            "Exported on 2024-03-01\nA,B,4,C,7\nB,C,2",
            "3\nA 2 B 4 C 7\nB 1 C 2\nC 0",
            "│ A │ B │ 4 │\n├───┼───┼───┤\n│ B │ C │ 2 │\n│ A │ C │ 7 │",
        ],
    );
}

#[test]
fn a_matrix_may_have_any_word_for_no_edge_and_numbers_for_names() {
    all_read_as(
        "A-B:4 B-C:2",
        &[
            "0 4 -1\n4 0 2\n-1 2 0",
            "0 4 MAX\n4 0 2\nMAX 2 0",
            "999 4 999\n4 999 2\n999 2 999",
            "[[0, 4, sys.maxsize], [4, 0, 2], [sys.maxsize, 2, 0]]",
            "0,4,9223372036854775807\n4,0,2\n9223372036854775807,2,0",
            "A,B,C,Town\n0,4,0,A\n4,0,2,B\n0,2,0,C",
            "\\begin{tabular}{l|r}\\toprule & \\textbf{A} & $B$ & C \\\\ \\midrule A & --- & $4$ & $\\infty$ \\\\\nB & 4 & --- & 2 \\\\[2pt] C & $\\infty$ & 2 & --- \\\\ \\bottomrule\\end{tabular}",
        ],
    );
    all_read_as(
        "10-30:4 20-30:2",
        &[
            ",10,30,20\n10,0,4,0\n30,4,0,2\n20,0,2,0",
            ",10,30,20\n10.0,0,4,0\n30.0,4,0,2\n20.0,0,2,0",
            "10 30 20\n10 - 4 -\n30 4 - 2\n20 - 2 -",
        ],
    );
    assert_eq!(edges("- -1 -\n-1 - 2\n- 2 -"), "A-B:-1 B-C:2");
}

#[test]
fn points_are_joined_by_their_distances() {
    all_read_as(
        "A-B:5 A-C:1.414214 B-C:3.605551",
        &[
            "10 10\n14 13\n11 11",
            "3\n0.5,0\n4.5,3\n1.5,1",
            "A 0 0\nB 4 3\nC 1 1",
            "A(0, 0), B(4, 3), C(1, 1).",
            "Wells\nA = (0,0)\nB = (4,3)\nC = (1,1)",
            "A: 0, 0\nB: 4, 3\nC: 1, 1",
            "y;town;x;people\n0;A;0;900\n3;B;4;40\n1;C;1;12",
            "points = [[0, 0], [4, 3], [1, 1]]",
            "x = [0, 4, 1]\ny = [0, 3, 1]",
            "{'A': (0, 0), 'B': (4, 3), 'C': (1, 1)}",
            r#"[{"x": 0, "y": 0, "name": "A"}, {"x": 4, "y": 3, "name": "B"}, {"x": 1, "y": 1, "name": "C"}]"#,
        ],
    );
}

#[test]
fn an_accent_is_one_name_however_it_is_encoded() {
    assert_eq!(names("K\u{f6}ln,A,1\nKo\u{308}ln,B,2"), "Köln A B");
    assert_eq!(names(r#"[["Ko\u0308ln", "A", 1], ["Köln", "B", 2]]"#), "Köln A B");
}

#[test]
fn rounding_is_reported() {
    let text = "A B 0.1234567890123456789";
    assert_eq!(edges(text), "A-B:0.123456789012345679");
    assert!(account(text).contains("Rounded") && !account("A B 0.5").contains("Rounded"));
}
