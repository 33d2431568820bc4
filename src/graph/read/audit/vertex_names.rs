//! Checking that every name that was read looks like a vertex's.

use crate::graph::read::assembly::Assembly;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::brackets::{CLOSERS, OPENERS};
use crate::graph::read::text::notes;
use crate::graph::read::text::number::is_number;
use crate::graph::read::vocabulary::{CLOSING_MARKS, FOOTERS, MISSING_VALUES, TITLES, TOTALS};
use crate::graph::{Vertex, WeightedEdge};

/// A wrong reading shows in its first names and edges.
const MOST_JUDGED: usize = 2000;

type NameTest = fn(&NameSample) -> Option<Vertex>;

/// Each test finds a vertex that is likelier to be something else. Beside it is the reason to give.
const NAME_TESTS: [(NameTest, &str); 8] = [
    (|it| it.piece_of_code(), "looks like a piece of code"),
    (|it| it.missing_value(), "stands for a missing value"),
    (|it| it.label_in_every_edge(), "is in every edge, like a label"),
    (|it| it.shared_opening(), "opens with words that start every row"),
    (|it| it.whole_edge(), "looks like an edge"),
    (|it| it.footer_word(), "may belong to a footer"),
    (|it| it.odd_last_edge(), "is unlike the others, and joined to none of them"),
    (|it| it.closing_word(), "has no edge, and may only close the list"),
];

pub(super) fn check(text: &str, assembly: &Assembly) -> Done {
    let sample = NameSample::of(assembly);
    let is_quoted =
        |name: &str| ['"', '\''].iter().any(|it| text.contains(&format!("{it}{name}{it}")));
    for (test, fault) in NAME_TESTS {
        if let Some(vertex) = test(&sample)
            && !is_quoted(&assembly.names[vertex])
        {
            let fault =
                format!("was read as a vertex, but {fault}. If it is one, put it in quotes.");
            let line = assembly.vertex_lines[vertex];
            return Err(Refusal::of(line, &assembly.names[vertex], &fault).into_doubt());
        }
    }
    Ok(())
}

struct NameSample<'a> {
    assembly: &'a Assembly,
    names: &'a [String],
    edges: &'a [WeightedEdge],
    /// How many edges each vertex has. This is empty if the graph is larger than the sample.
    degrees: Vec<usize>,
}

impl<'a> NameSample<'a> {
    fn of(assembly: &'a Assembly) -> Self {
        let names = &assembly.names[..assembly.names.len().min(MOST_JUDGED)];
        let edges = &assembly.edges[..assembly.edges.len().min(MOST_JUDGED)];
        let mut degrees = Vec::new();
        if names.len() == assembly.names.len() && edges.len() == assembly.edges.len() {
            degrees.resize(names.len(), 0);
            for end in edges.iter().flat_map(|edge| edge.ends) {
                degrees[end] += 1;
            }
        }
        Self { assembly, names, edges, degrees }
    }

    fn named(&self, test: impl Fn(&str) -> bool) -> Vec<Vertex> {
        (0..self.names.len()).filter(|&vertex| test(&self.names[vertex])).collect()
    }

    fn of_degree(&self, degree: usize) -> Vec<Vertex> {
        (0..self.degrees.len()).filter(|&vertex| self.degrees[vertex] == degree).collect()
    }

    fn piece_of_code(&self) -> Option<Vertex> {
        let codes = self.named(|name| {
            name.matches(OPENERS).count() != name.matches(CLOSERS).count()
                || name.ends_with(';')
                || name.contains(['=', '`'])
                || name.contains("**")
        });
        // One stray bracket can be a slip of the pen, unless it opens a call.
        let opens_a_call = |&vertex: &Vertex| {
            let callee = self.names[vertex].split_once('(').map(|(callee, _)| callee);
            callee.is_some_and(|callee| callee.ends_with(char::is_alphanumeric))
        };
        codes.iter().copied().find(|vertex| codes.len() > 1 || opens_a_call(vertex))
    }

    fn missing_value(&self) -> Option<Vertex> {
        self.named(|name| MISSING_VALUES.has_exactly(name)).first().copied()
    }

    /// Finds a word that is in every edge of a numbered graph, as in `road 0 4` and `road 1 2`.
    fn label_in_every_edge(&self) -> Option<Vertex> {
        let [word @ (0 | 1)] = self.named(|name| !is_number(name))[..] else { return None };
        let is_hub = self.edges.iter().all(|edge| edge.ends.contains(&word));
        (is_hub && self.edges.len() > 2).then_some(word)
    }

    /// Finds a label that was read as part of each first name: `link 0, 1, 4` gives `link 0` and
    /// `1`, and the next row gives `link 1`.
    fn shared_opening(&self) -> Option<Vertex> {
        let [first, _, ..] = self.edges else { return None };
        let opening = |edge: &WeightedEdge| self.assembly.names[edge.ends[0]].rsplit_once(' ');
        let (label, _) = opening(first)?;
        let is_shared =
            self.edges.iter().all(|it| opening(it).is_some_and(|(own, _)| own == label));
        let mut rests = self.edges.iter().filter_map(opening).map(|(_, rest)| rest);
        (is_shared && rests.any(|rest| self.assembly.knows(rest))).then_some(first.ends[0])
    }

    /// Finds an edge that was read as one name, as in `Ferry P-Q 4` and `Ferry Q-R 2`.
    fn whole_edge(&self) -> Option<Vertex> {
        let leaves = self.of_degree(1);
        let names = leaves.iter().map(|&leaf| &*self.names[leaf]);
        (leaves.len() == self.edges.len() && notes::are_edges(names)).then(|| leaves[0])
    }

    /// Finds a footer that was read as one more edge, such as `Page 1 of 2`, `Grand Total 9` or
    /// `Part a 3`.
    fn footer_word(&self) -> Option<Vertex> {
        let first_line = *self.assembly.edge_lines.first()? as usize;
        let is_footer = |name: &str| FOOTERS.has(name) || TITLES.has(name);
        let mut words = self.named(is_footer);
        let [_, last] = self.assembly.edges.last()?.ends;
        if TOTALS.has(&self.assembly.names[last]) {
            words.push(last);
        }
        words.into_iter().find(|&vertex| self.assembly.vertex_lines[vertex] > first_line)
    }

    /// Finds any other last remark that ends in a number, which reads as an edge between two new
    /// vertices.
    fn odd_last_edge(&self) -> Option<Vertex> {
        let [_, _, .., WeightedEdge { ends, .. }] = *self.edges else { return None };
        if !ends.iter().all(|&end| self.degrees.get(end) == Some(&1)) {
            return None;
        }
        let kind = |name: &str| {
            let is_long = name.chars().filter(|it| it.is_alphabetic()).count() > 2;
            (is_number(name), is_long, name.starts_with(char::is_lowercase))
        };
        let is_odd = |&end: &Vertex| {
            let alike = self.named(|name| kind(name) == kind(&self.names[end]));
            let is_a_word = self.names[end].chars().all(char::is_alphabetic);
            is_a_word && alike.iter().all(|vertex| ends.contains(vertex))
        };
        ends.into_iter().find(is_odd)
    }

    /// Finds a mark below the last edge, such as `END` or `*/`, that was read as a lone vertex.
    fn closing_word(&self) -> Option<Vertex> {
        let last_line = *self.assembly.edge_lines.last()? as usize;
        let has_few_numbers = 2 * self.named(is_number).len() < self.names.len();
        let closes = |&vertex: &Vertex| {
            let name = &self.names[vertex];
            let is_a_mark = name.bytes().all(|byte| byte.is_ascii_punctuation())
                || name.split(' ').any(|word| CLOSING_MARKS.has(word));
            let is_last = self.assembly.vertex_lines[vertex] > last_line;
            is_last && (is_a_mark || is_number(name) && has_few_numbers)
        };
        self.of_degree(0).into_iter().find(closes)
    }
}
