//! The reader guesses a text's form, so no choice of names or weights may tip a plain one over.

use proptest::prelude::*;

use super::*;
use crate::graph::Weight;
use crate::testing::{petgraph_total, seeded};

/// Each could be taken for something else: a mark, a number, an edge, a unit or a heading.
const NAMES: [[&str; 6]; 6] = [
    ["A", "B", "C", "D", "E", "F"],
    ["s", "u", "v", "w", "x", "m"],
    ["1", "2", "3", "4", "5", "6"],
    ["NY", "NJ", "PA", "CT", "MA", "VT"],
    ["Saint-Denis", "Baden-Baden", "Stoke-on-Trent", "Lyon", "Pau", "Wilkes-Barre"],
    ["Start", "End", "Source", "Target", "Time", "Price"],
];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_list_and_a_matrix_read_as_the_graph_that_they_were_written_from(
        names in prop::sample::select(&NAMES[..]),
        separator in prop::sample::select(&[",", ";", "\t", " "][..]),
        size in 2..=6usize,
        weights in prop::collection::vec(0..12i64, 36),
    ) {
        // Neighbours in the order are always joined, so that the list names every vertex.
        let weight = |a: usize, b: usize| match a.abs_diff(b) {
            0 => 0,
            gap => weights[6 * a.min(b) + a.max(b)].max((gap == 1).into()),
        };
        let pairs = (0..size).flat_map(|b| (0..b).map(move |a| (a, b, weight(a, b))));
        let edges: Vec<_> = pairs.filter(|edge| edge.2 > 0).collect();
        let line = |cells: &[&str]| cells.join(separator) + "\n";
        let list: String =
            edges.iter().map(|&(a, b, cost)| line(&[names[a], names[b], &cost.to_string()])).collect();
        let row = |a: usize| {
            let costs: Vec<_> = (0..size).map(|b| weight(a, b).to_string()).collect();
            line(&[names[a], &costs.join(separator)])
        };
        let rows: String = (0..size).map(row).collect();
        let matrix = [separator, &line(&names[..size]), &rows].concat();

        let total = Weight::from(petgraph_total(edges.iter().copied()) as i32);
        for text in [line(&["From", "To", "Weight"]) + &list, list, matrix] {
            let graph = read(&text, Options::default()).map(|reading| reading.graph);
            let found = graph.map(|graph| (graph.names().len(), graph.minimum_forest(0).total));
            prop_assert_eq!(found, Ok((size, total)), "{}", text);
        }
    }
}
