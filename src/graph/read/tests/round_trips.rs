//! Graphs that are written in each form and read back. No choice of names or weights may make one
//! form pass for another, and no damage may pass unseen.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::writers::{NameKind, TestGraph, WRITERS, Writer};
use super::*;
use crate::graph::Weight;
use crate::testing::{petgraph_total, seeded};

/// Each could be taken for something else: a mark, a number, an edge, a unit, a heading or syntax.
const NAMES: [(NameKind, [&str; 6]); 9] = [
    (NameKind::Words, ["A", "B", "C", "D", "E", "F"]),
    (NameKind::Words, ["s", "u", "v", "w", "x", "m"]),
    (NameKind::Words, ["1", "2", "3", "4", "5", "6"]),
    (NameKind::Words, ["101", "205", "150", "3", "77", "1000"]),
    (NameKind::Words, ["NY", "NJ", "PA", "CT", "MA", "VT"]),
    (NameKind::Words, ["Start", "End", "Source", "Target", "Time", "Price"]),
    (NameKind::Unspaced, ["Saint-Denis", "Baden-Baden", "Köln", "A'", "C#", "東京"]),
    (NameKind::Any, ["Paris, TX", "a \"b\" c", "#tag", "Flat # 4", "x;y", "(old"]),
    (NameKind::Any, ["edges", "nodes", "a|b", "<b>", "50%", "St John's: 2"]),
];

const FOOTERS: [&str; 7] = [
    "END",
    "Page 3",
    "Figure 2",
    "Source: county survey, 2019",
    "Week sheet 12",
    "All distances are in km, to 1 decimal place.",
    "[4 marks]",
];

#[derive(Debug)]
struct Case {
    writer: Writer,
    names: Vec<&'static str>,
    edges: Vec<(usize, usize, i64)>,
}

impl Case {
    fn text(&self, damage: Option<(usize, &str)>) -> String {
        let mut edges: Vec<_> =
            self.edges.iter().map(|&(a, b, cost)| (a, b, cost.to_string())).collect();
        if let Some((edge, weight)) = damage {
            edges[edge].2 = weight.to_owned();
        }
        (self.writer.write)(&TestGraph { names: self.names.clone(), edges })
    }

    /// Drops or adds edges, so that the graph uses exactly its first `size` names.
    fn resized(mut self, size: usize) -> Self {
        self.edges.retain(|&(_, b, _)| b < size);
        let reached = self.edges.iter().map(|&(_, b, _)| b + 1).max().unwrap_or(1);
        self.edges.extend((reached..size).map(|b| (b - 1, b, 1)));
        self
    }

    /// How many vertices and edges it has, and its tree's total.
    fn expected(&self) -> (usize, usize, Weight) {
        (
            self.names.len(),
            self.edges.len(),
            (petgraph_total(self.edges.iter().copied()) as i32).into(),
        )
    }
}

/// Neighbours in the order are always joined, so that every form names every vertex.
fn any_case() -> impl Strategy<Value = Case> {
    let parts = (
        select(&WRITERS[..]),
        select(&NAMES[..]),
        3..=6usize,
        prop::collection::vec(-20..40i64, 36),
    );
    parts.prop_filter_map(
        "the form cannot hold the names",
        |(writer, (kind, names), size, costs)| {
            let cost = |a: usize, b: usize| costs[6 * a + b].max((b - a == 1).into());
            let pairs = (0..size).flat_map(|b| (0..b).map(move |a| (a, b)));
            let edges = pairs.map(|(a, b)| (a, b, cost(a, b))).filter(|edge| edge.2 > 0).collect();
            (kind <= writer.names).then(|| Case { writer, names: names[..size].into(), edges })
        },
    )
}

fn found_in(text: &str) -> Result<(usize, usize, Weight), Invalid> {
    let graph = read(text, Options::default())?.graph;
    Ok((graph.names().len(), graph.edges().len(), graph.minimum_forest(0).total))
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn every_form_reads_as_the_graph_that_it_was_written_from(case in any_case()) {
        let text = case.text(None);
        for text in [format!("\u{feff}\n{}\r\n", text.replace('\n', "\r\n")), format!("```\n{text}\n```"), text] {
            prop_assert_eq!(found_in(&text), Ok(case.expected()), "{}", text);
        }
    }

    #[test]
    fn more_text_gives_the_same_graph_or_a_question_and_never_another_total(
        case in any_case(),
        other in any_case(),
        kind in 0..4,
        stray in select(&["search", "g.removeEdge", "x = plot"][..]),
        footer in select(&FOOTERS[..]),
        output in 0..200,
    ) {
        let addition = match kind {
            0 => format!("{stray}({:?}, {:?}, 1);", case.names[0], case.names[2]),
            1 => format!("\n{}", Case { writer: case.writer, names: case.names.clone(), ..other }.resized(case.names.len()).text(None)),
            2 => footer.to_owned(),
            _ => format!("Output\n{output}"),
        };
        let text = format!("{}\n{addition}", case.text(None).trim_end_matches('\n'));
        let total = found_in(&text).map(|(.., total)| total);
        prop_assert!(total.is_err() || total == Ok(case.expected().2), "{}", text);
    }

    #[test]
    fn a_damaged_weight_is_refused(case in any_case(), edge: Index, damage in select(&["4O", "ten", "1/2", "#REF!"][..])) {
        let text = case.text(Some((edge.index(case.edges.len()), damage)));
        prop_assert!(found_in(&text).is_err(), "{}", text);
    }

    #[test]
    fn a_copy_that_is_cut_short_is_right_or_refused(case in any_case(), cut: Index) {
        let text = case.text(None);
        let lines: Vec<_> = text.lines().collect();
        let text = lines[..=1 + cut.index(lines.len() - 1)].join("\n");
        if let Ok(found) = found_in(&text) && case.writer.is_closed {
            prop_assert!(found == case.expected(), "{}", text);
        }
    }
}
