//! Writing a graph in each of the forms that are read.

use serde_json::{Map, Value, json};

pub struct TestGraph {
    pub names: Vec<&'static str>,
    /// The weights are text, so that a test can damage one.
    pub edges: Vec<(usize, usize, String)>,
}

/// What a form can hold as a name.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum NameKind {
    /// Letters and digits.
    Words,
    /// Anything without a space or a separator.
    Unspaced,
    Any,
}

#[derive(Clone, Copy, Debug)]
pub struct Writer {
    pub write: fn(&TestGraph) -> String,
    pub names: NameKind,
    /// Whether the form shows where it ends, so that a copy that is cut short can be noticed.
    pub is_closed: bool,
}

const fn open(names: NameKind, write: fn(&TestGraph) -> String) -> Writer {
    Writer { write, names, is_closed: false }
}

const fn closed(names: NameKind, write: fn(&TestGraph) -> String) -> Writer {
    Writer { write, names, is_closed: true }
}

pub const WRITERS: [Writer; 25] = [
    open(NameKind::Unspaced, |it| it.lines(|a, b, w| format!("{a} {b} {w}"))),
    open(NameKind::Words, |it| it.lines(|a, b, w| format!("{a}-{b}: {w}"))),
    open(NameKind::Words, |it| {
        it.lines(|a, b, w| format!("{a} {b} {{'weight': {w}, 'colour': 'red'}}"))
    }),
    open(NameKind::Any, |it| csv(b',', it.rows())),
    open(NameKind::Any, |it| {
        csv(b';', [cells(["From", "To", "Weight"])].into_iter().chain(it.rows()))
    }),
    open(NameKind::Any, |it| {
        it.lines(|a, b, w| format!("g.add_edge({}, {}, weight={w})", json!(a), json!(b)))
    }),
    open(NameKind::Words, |it| {
        it.lists(|name, pairs| format!("{name}: {}\n", joined(pairs, |b, w| format!("{b} ({w})"))))
    }),
    open(NameKind::Words, side_by_side),
    closed(NameKind::Any, |it| csv(b'\t', it.matrix("0"))),
    closed(NameKind::Any, |it| csv(b',', it.matrix("-1"))),
    closed(NameKind::Unspaced, |it| it.matrix("INT_MAX").map(|row| row.join(" ") + "\n").collect()),
    closed(NameKind::Words, |it| {
        it.matrix("$\\infty$").map(|row| row.join(" & ") + " \\\\ \\hline\n").collect()
    }),
    closed(NameKind::Any, |it| {
        format!("{} {}\n{}", it.names.len(), it.edges.len(), csv(b'\t', it.rows()))
    }),
    closed(NameKind::Any, |it| {
        format!("edges = [\n{}]", it.lines(|a, b, w| format!("({}, {}, {w}),", json!(a), json!(b))))
    }),
    closed(NameKind::Any, |it| {
        format!(
            "# (w, u, v)\n[\n{}]",
            it.lines(|a, b, w| format!("({w}, {}, {}),", json!(a), json!(b)))
        )
    }),
    closed(NameKind::Any, |it| {
        format!(
            "g = {{\n{}}}",
            it.lists(|name, pairs| format!(
                "{}: [{}],\n",
                json!(name),
                joined(pairs, |b, w| format!("({}, {w})", json!(b)))
            ))
        )
    }),
    closed(NameKind::Any, |it| {
        format!("{:#}", it.each(|a, b, w| json!([a, b, number(w)])).collect::<Value>())
    }),
    closed(NameKind::Any, node_link),
    closed(NameKind::Any, dictionary),
    closed(NameKind::Any, |it| {
        format!(
            "graph {{\n{}}}",
            it.lines(|a, b, w| format!("{}:n -- {} [weight=\"{w}\"]", json!(a), json!(b)))
        )
    }),
    open(NameKind::Words, |it| {
        format!("graph LR\n{}", it.lines(|a, b, w| format!("{a}(({a})) ---|{w}| {b}")))
    }),
    closed(NameKind::Any, |it| {
        format!("p sp {} {}\n{}", it.names.len(), it.edges.len(), it.numbered("a "))
    }),
    closed(NameKind::Any, |it| {
        format!(
            "%%MatrixMarket matrix coordinate real symmetric\n{0} {0} {1}\n{2}",
            it.names.len(),
            it.edges.len(),
            it.numbered("")
        )
    }),
    open(NameKind::Any, |it| {
        format!(
            "*Vertices {}\n{}*Edges\n{}",
            it.names.len(),
            csv(b' ', (1..).zip(&it.names).map(|(n, name)| cells([&n.to_string(), name]))),
            it.numbered("")
        )
    }),
    closed(NameKind::Any, graphml),
];

impl TestGraph {
    fn each<T>(&self, write: impl Fn(&str, &str, &str) -> T) -> impl Iterator<Item = T> {
        self.edges.iter().map(move |(a, b, weight)| write(self.names[*a], self.names[*b], weight))
    }

    fn lines(&self, write: impl Fn(&str, &str, &str) -> String) -> String {
        self.each(write).map(|line| line + "\n").collect()
    }

    fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        self.each(|a, b, weight| cells([a, b, weight]))
    }

    fn numbered(&self, prefix: &str) -> String {
        self.edges
            .iter()
            .map(|(a, b, weight)| format!("{prefix}{} {} {weight}\n", a + 1, b + 1))
            .collect()
    }

    fn neighbours(&self, vertex: usize) -> Vec<(&str, &str)> {
        let touching = self.edges.iter().filter(|(a, b, _)| [a, b].contains(&&vertex));
        touching.map(|(a, b, weight)| (self.names[a + b - vertex], weight.as_str())).collect()
    }

    fn lists(&self, write: fn(&str, &[(&str, &str)]) -> String) -> String {
        (0..self.names.len())
            .map(|vertex| write(self.names[vertex], &self.neighbours(vertex)))
            .collect()
    }

    fn matrix(&self, no_edge: &str) -> impl Iterator<Item = Vec<String>> {
        let row = move |(vertex, &name): (usize, &&str)| {
            let neighbours = self.neighbours(vertex);
            let weight = |other: &&str| match neighbours.iter().find(|it| it.0 == *other) {
                Some((_, weight)) => weight.to_string(),
                None => if *other == name { "0" } else { no_edge }.to_owned(),
            };
            [name.to_owned()].into_iter().chain(self.names.iter().map(weight)).collect()
        };
        let heading = [""].iter().chain(&self.names).map(|name| name.to_string()).collect();
        [heading].into_iter().chain(self.names.iter().enumerate().map(row))
    }
}

fn cells<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(str::to_owned).into()
}

fn joined(pairs: &[(&str, &str)], write: fn(&str, &str) -> String) -> String {
    pairs.iter().map(|(name, weight)| write(name, weight)).collect::<Vec<_>>().join(", ")
}

fn number(weight: &str) -> Value {
    serde_json::from_str(weight).unwrap_or(weight.into())
}

fn csv(separator: u8, rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).comment(Some(b'#')).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn side_by_side(graph: &TestGraph) -> String {
    let edges: Vec<_> = graph.each(|a, b, weight| format!("| {a}-{b} | {weight} ")).collect();
    let rows: String = edges.chunks(2).map(|pair| pair.concat() + "|\n").collect();
    format!("| Edge | Weight | Edge | Weight |\n|---|---|---|---|\n{rows}")
}

fn node_link(graph: &TestGraph) -> String {
    let nodes: Value = graph.names.iter().map(|name| json!({"id": name})).collect();
    let links: Value =
        graph.each(|a, b, w| json!({"source": a, "target": b, "value": number(w)})).collect();
    format!("{:#}", json!({"graph": {}, "nodes": nodes, "links": links}))
}

fn dictionary(graph: &TestGraph) -> String {
    let entry = |(name, weight): (&str, &str)| (name.to_owned(), json!({"weight": number(weight)}));
    let list = |vertex| graph.neighbours(vertex).into_iter().map(entry).collect::<Map<_, _>>();
    let lists = graph.names.iter().enumerate().map(|(vertex, &name)| (name, list(vertex)));
    format!("{:#}", lists.collect::<Value>())
}

fn graphml(graph: &TestGraph) -> String {
    let edges = graph.lines(|a, b, weight| {
        let [a, b] = [a, b].map(html_escape::encode_double_quoted_attribute);
        format!(r#"<edge source="{a}" target="{b}"><data key="d">{weight}</data></edge>"#)
    });
    format!("<graphml><key id=\"d\" attr.name=\"weight\"/><graph>\n{edges}</graph></graphml>")
}
