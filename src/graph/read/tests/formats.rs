//! The formats that say what they are.

use super::*;

#[test]
fn graphviz_is_read_by_its_grammar() {
    all_read_as(
        TRIANGLE,
        &[
            "graph { A:n -- B:p:se [weight=4]; B -- C [len=2]; \"A\" -- <C> [label=<7>] }",
            "graph { edge [weight=7]; { edge [weight=4] A -- B } A -- C; B -- C [label=2] }",
            "graph { subgraph s { edge [weight=2] } A -- B [weight=4] subgraph s { B -- C } A -- C [len=7] }",
            "strict graph { A -- B [weight=9]; B -- A [weight=4]; B -- C [weight=2]; C -- B; A -- C [weight=7] }",
            "digraph \"G\" { rankdir=LR; A -> \"\" + \"B\" [label=4] B -> C [label=2][color=red] A -> C [label=7] }",
        ],
    );
    all_read_as(
        "A-C:1 A-D:1 B-C:1 B-D:1",
        &["graph { {A B} -- {C; D} [weight=1] }", "graph { A, B -- C, D [weight=1] }"],
    );
    assert_eq!(
        edges("graph { a [label=Leeds]; a -- b [label=4]; b [label=\"\\N\"] }"),
        "Leeds-b:4"
    );
    assert_eq!(names("graph { a -- A [weight=1] }"), "a A (2)");
}

#[test]
fn mermaid_is_read_with_its_shapes_and_links() {
    all_read_as(
        TRIANGLE,
        &[
            "flowchart LR\n x([\"A\"]) <-->|4| y{{B}}:::big\n y -. 2 .-> z>C]\n x ==>|\"7\"| z\n style x fill:#f00",
            "---\ntitle: Roads\n---\ngraph TD; A--4-->B; %% near\nsubgraph one\nB o--o|2| C\nend\nA---|7|C\nA ~~~ B",
        ],
    );
    assert_eq!(edges("graph LR\nA & B ---|1| C ---|2| D"), "A-C:1 B-C:1 C-D:2");
}

#[test]
fn numbered_formats_keep_vertices_that_no_edge_names() {
    for text in [
        "c x\np sp 3 2\na 1 2 4\na 2 1 4",
        "%%MatrixMarket matrix coordinate real general\n% x\n3 3 2\n1 2 4\n2 1 4",
        "*Network x\n*Vertices 3\n*Arcs\n1 2 4 c Blue\n2 1 4",
        "*Vertices 3\n*Matrix\n0 4 0\n4 0 0\n0 0 0",
    ] {
        assert_eq!((names(text).as_str(), edges(text).as_str()), ("1 2 3", "1-2:4"), "{text}");
    }
}

#[test]
fn graphml_goes_by_its_keys() {
    let text = r#"<graphml><key id="d0" for="edge" attr.name="weight"><default>7</default></key>
        <key id="d1" for="node" attr.name="label"/><key id="d2" for="edge" attr.name="year"/><graph>
        <edge source="n0" target="n1"><data key="d2">1999</data><data key="d0"> 4 </data></edge>
        <edge source="n1" target="n2"/><node id="n0"><data key="d1">A &amp; <![CDATA[B]]></data></node>
        <node id="n1"><data key="x"><y:NodeLabel>C<y:Model/></y:NodeLabel></data></node></graph></graphml>"#;
    assert_eq!(edges(text), "A & B-C:4 C-n2:7");
    let by_year = r#"<graphml><graph><edge source="a" target="b"><data key="year">1999</data></edge></graph></graphml>"#;
    assert!(account(by_year).contains("Took each edge's “year” as its weight."));
}

#[test]
fn a_fault_or_an_unsupported_format_is_named() {
    all_refused(&[
        ("graph { A -- B [weight=4]", "no “}”"),
        ("graph { A -- [weight=4] }", "a vertex's name"),
        ("graph { A } graph { B }", "one graph"),
        ("graph LR\nA --> B", "no weight"),
        ("*Vertices 2\n*Matrix\n0 4\n5 0", "1 to 2 is 4, but 2 to 1 is 5"),
        ("%%MatrixMarket matrix coordinate real general\n2 2 2\n1 2 4\n2 1 5", "1 to 2 is 4, but"),
        ("p sp 2 2\na 1 2 4", "promises 2 edges"),
        ("p edge 2 1\ne 1 3 4", "from 1 to 2"),
        ("p sp 999999999 1", "200000 vertices"),
        ("%%MatrixMarket matrix coordinate pattern symmetric\n2 2 1\n2 1", "no weights"),
        ("<graphml><graph><node id=\"a\"/>", "end is missing"),
        ("graph [\n node [ id 0 ]\n]", "This is GML"),
        ("NAME: x\nEDGE_WEIGHT_TYPE: EUC_2D", "This is TSPLIB"),
        ("<?xml version=\"1.0\"?><gexf/>", "This is GEXF"),
    ]);
}
