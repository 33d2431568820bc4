//! JSON, and the text of programs.

use super::*;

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
fn a_graph_is_found_among_other_statements_and_fields() {
    all_read_as(
        TRIANGLE,
        &[
            "import networkx as nx\nG = nx.Graph()\nG.add_weighted_edges_from([('A', 'B', 4), ('B', 'C', 2), ('A', 'C', 7)])\npos = {'A': (0, 0), 'B': (1, 2)}\nprint(G)",
            "#include <stdio.h>\n/* roads */\nint main() {\n  int n = 3;\n  int g[3][3] = {{0, 4, 7},\n {4, 0, 2}, {7, 2, 0}};\n  prim(g);\n  return 0;\n}",
            "W = csr_matrix(np.array([[0, 4, 7], [4, 0, 2], [7, 2, 0]], dtype=float))",
            "Q = [[0, 4, 7], [4, 0, 2], [7, 2, 0]]",
            "Q = [0 4 7; 4 0 2; 7 2 0];",
            "result = [('A', 'B', 4), ('B', 'C', 2), ('A', 'C', 7)]\npq = [(0, 0, -1)]",
            "{('A', 'B'): 4, ('B', 'C'): np.float64(2.0), ('A', 'C'): 7}",
            "const g = {A: [{to: 'B', cost: 4}, {to: 'C', cost: 7}], B: [{to: 'C', cost: 2}]};",
            r#"{"from": ["A", "B", "A"], "to": ["B", "C", "C"], "weight": [4, 2, 7]}"#,
            r#"{"nodes": [{"name": "A"}, {"name": "B"}, {"name": "C"}], "links": [[0, 1, 4], [1, 2, 2], [0, 2, 7]]}"#,
            r#"{"elements": {"edges": [{"data": {"id": "e", "source": "A", "target": "B", "weight": 4}}, {"data": {"source": "B", "target": "C", "weight": 2}}, {"data": {"source": "A", "target": "C", "weight": 7}}]}}"#,
            "{\"u\": \"A\", \"v\": \"B\", \"w\": 4}\n{\"u\": \"B\", \"v\": \"C\", \"w\": 2}\n{\"u\": \"A\", \"v\": \"C\", \"w\": 7}",
        ],
    );
    all_read_as(
        NUMBERED_TRIANGLE,
        &[
            "n = 3, connections = [[0,1,4],[1,2,2],[0,2,7]]",
            "addEdge(graph, 0, 1, 4);\naddEdge(graph, 1, 2, 2);\naddEdge(graph, 0, 2, 7);",
            "edges.add(new Edge(0, 1, 4));\nedges.add(new Edge(1, 2, 2));\nedges.add(new Edge(0, 2, 7));",
            "e.push_back({4, {0, 1}});\ne.push_back({2, {1, 2}});\ne.push_back({7, {0, 2}});",
            "adj[0].push_back({1, 4}); adj[1].push_back({0, 4});\nadj[1].push_back({2, 2}); adj[0].push_back({2, 7});",
            "G = graph([0 1 0], [1 2 2], [4 2 7]);",
            "pq.push({0, 1, -1});\nbool seen[3] = {false};\naddEdge(0, 1, 4);\naddEdge(1, 2, 2);\naddEdge(0, 2, 7);",
            "adj.get(0).add(new Pair(1, 4));\nadj.get(1).add(new Pair(2, 2));\nadj.get(0).add(new Pair(2, 7));",
            "G.add_nodes_from([0, 1, 2])\nG.add_weighted_edges_from([(0, 1, 4), (1, 2, 2), (0, 2, 7)])",
            r#"[{"x": 0, "y": 1, "w": 4}, {"x": 1, "y": 2, "w": 2}, {"x": 0, "y": 2, "w": 7}]"#,
            "[{id: 1, from: 0, to: 1, label: '4'}, {from: 1, to: 2, label: '2'}, {from: 0, to: 2, label: '7'}]",
            "s = [0 1 0];\nt = [1 2 2];\nweights = [4 2 7];",
        ],
    );
    assert_eq!(names(r#"{"nodes": ["Z", "A"], "edges": [["A", "B", 1]]}"#), "A B Z");
}

#[test]
fn a_run_of_statements_is_read_whatever_its_words() {
    all_read_as(
        NUMBERED_TRIANGLE,
        &[
            "r.ligar(0, 1, 4, true)\nx = r.ligar(1, 2, 2, true)\nr.ligar(0, 2, 7, true)",
            "cost[0][1] = 4;\ncost[1][2] = 2;\ncost[0][2] = 7;",
            "e1 = (0, 1, 4)\ne2 = (1, 2, 2)\ne3 = (0, 2, 7)",
            "join(v.get(0), v.get(1), 4);\njoin(v.get(1), v.get(2), 2);\njoin(v.get(0), v.get(2), 7);",
            "class M { void run() { put(net, 0, 1, 4); put(net, 1, 2, 2); put(net, 0, 2, 7); } }",
        ],
    );
    assert_eq!(edges("A.meet(B, 4)\nB.meet(C, 2)\nA.meet(C, 7)"), TRIANGLE);
    assert_eq!(edges("put(A, B, 4)\nput(A, C, 7)"), "A-B:4 A-C:7");
}

#[test]
fn data_beside_the_graph_is_never_dropped() {
    all_refused(&[
        ("a = [(0, 1, 4)]\nb = [(1, 2, 2)]", "Line 2"),
        ("edges = [('A', 'B', 4)]\nextra = ('B', 'C', 2)", "Line 2"),
        ("g.add_edge('A', 'B', 4)\nB C 2", "Line 2"),
        ("g.add_edge('A', 'B', 4)\ng.add_edge('B', 'C')", "no weight"),
        ("[('A', 'B', 4, 9), ('B', 'C', 2, 8)]", "4 columns"),
        ("[('A', 'B', sqrt(2)), ('B', 'C', 2)]", "“sqrt(2)” is not a number"),
        ("edges = [('A', 'B', 4),\n('B', 'C', 2)", "never closed"),
        ("u = [0, 1]\nv = [1, 2]\nw = [4]", "not as long"),
    ]);
}

#[test]
fn a_long_run_is_read_whole_and_does_not_swallow_the_next() {
    let run = |graph| (0..300).map(move |it| format!("{graph}.add({it}, {}, 7);\n", it + 1));
    assert!(account(&run("g1").collect::<String>()).contains("300 edges"));
    assert!(refusal(&run("g1").chain(run("g2")).collect::<String>()).contains("several graphs"));
}
