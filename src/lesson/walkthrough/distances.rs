//! A graph as a table of distances, marked as an exam asks: columns numbered, rows struck out and
//! entries ringed.

use super::scene::Scene;
use crate::graph::diagram::EdgeLook;
use crate::graph::layout::short_weight;
use crate::graph::{Edge, Graph, Network, Vertex};
use crate::lesson::tags::{MOST_TABLED_VERTICES, tags};

/// A table whose columns are in the same order as its rows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DistanceTable {
    pub rows: Vec<DistanceRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DistanceRow {
    pub name: String,
    /// The name, shortened to head a column.
    pub tag: String,
    /// The number of this vertex's column. A row that has one is struck out.
    pub number: Option<usize>,
    pub entries: Vec<Option<DistanceCell>>,
}

/// An entry of the table. Of parallel edges, it shows the cheapest.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DistanceCell {
    pub edge: Edge,
    pub weight: String,
    pub look: EdgeLook,
    /// Whether the entry can still be picked.
    pub is_open: bool,
}

impl DistanceTable {
    pub fn can_hold(graph: &Network) -> bool {
        graph.vertex_count() <= MOST_TABLED_VERTICES
    }

    /// A table with numbered columns, where an edge is marked in the column of whichever end joined
    /// first.
    pub(super) fn numbered(graph: &Network, scene: &Scene) -> Self {
        Self::new(graph, &scene.looks, &scene.reached)
    }

    /// A table with no numbers, where an edge is marked in both of its places.
    pub(super) fn plain(graph: &Network, scene: &Scene) -> Self {
        Self::new(graph, &scene.looks, &[])
    }

    fn new(graph: &Network, looks: &[EdgeLook], numbered: &[Vertex]) -> Self {
        let number = |vertex| numbered.iter().position(|&it| it == vertex).map(|index| index + 1);
        let rank = |vertex| number(vertex).unwrap_or(usize::MAX);
        let entry = |row: Vertex, column: Vertex| {
            if row == column {
                return None;
            }
            let is_taken = |edge: Edge| matches!(looks[edge], EdgeLook::Tree | EdgeLook::Chosen);
            let edges = graph.between(column, row).map(|step| step.edge);
            let edge = edges.min_by_key(|&edge| (graph.weight(edge), !is_taken(edge)))?;
            Some(DistanceCell {
                edge,
                weight: short_weight(graph, edge),
                look: if rank(column) <= rank(row) { looks[edge] } else { EdgeLook::Plain },
                is_open: number(row).is_none() && !is_taken(edge),
            })
        };
        let row = |(row, tag)| DistanceRow {
            name: graph.name(row).to_owned(),
            tag,
            number: number(row),
            entries: (0..graph.vertex_count()).map(|column| entry(row, column)).collect(),
        };
        Self { rows: tags(graph.names()).into_iter().enumerate().map(row).collect() }
    }

    pub fn entries(&self) -> impl Iterator<Item = &DistanceCell> {
        self.rows.iter().flat_map(|row| &row.entries).flatten()
    }

    pub fn has_long_names(&self) -> bool {
        self.rows.iter().any(|row| row.tag != row.name)
    }

    /// How many characters its widest entry or heading has.
    pub fn widest_cell(&self) -> usize {
        let texts = self.entries().map(|entry| &entry.weight);
        texts
            .chain(self.rows.iter().map(|row| &row.tag))
            .map(|it| it.chars().count())
            .fold(1, usize::max)
    }
}
