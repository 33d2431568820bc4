//! A graph on its way back from the worker. The page unpacks it in slices, as the largest would
//! hold the page up.

use serde::{Deserialize, Serialize};

use crate::draw::{Point, point};
use crate::gradual::Pace;
use crate::graph::read::{DetailedReading, Lines, Reading, TextLayout};
use crate::graph::{Network, Weight, WeightedEdge};
use crate::lesson::places_of_points;

/// No more ranges of used lines are sent than this, as the page marks lines only in a short text.
const MOST_RANGES: usize = 1000;
const PACKING: &str = "an edge is plain numbers";

/// A reading as plain data. It holds none of the public types, so that they promise no serial form.
#[derive(Debug, Deserialize, Serialize)]
pub(crate) struct PackedGraph {
    names: Vec<String>,
    edge_count: usize,
    #[serde(with = "serde_bytes")]
    edges: Vec<u8>,
    account: Vec<String>,
    places: Vec<[i32; 2]>,
    is_matrix: bool,
    used_lines: Vec<[usize; 2]>,
}

#[derive(Debug)]
pub(crate) struct UnpackedGraph {
    pub reading: Reading,
    /// Where the vertices are drawn, if they are points.
    pub places: Vec<Point>,
    pub is_matrix: bool,
    pub used_lines: Vec<Lines>,
}

impl PackedGraph {
    pub fn of(DetailedReading { reading, layout, used_lines }: DetailedReading) -> Self {
        let Reading { graph, account } = reading;
        let places = match &layout {
            TextLayout::Points(points) => places_of_points(&graph, points),
            TextLayout::Edges | TextLayout::Matrix => Vec::new(),
        };
        let pack = |bytes, edge: &WeightedEdge| {
            postcard::to_extend(&(edge.ends, edge.weight.to_units()), bytes).expect(PACKING)
        };
        Self {
            names: graph.names().to_vec(),
            edge_count: graph.edges().len(),
            edges: graph.edges().iter().fold(Vec::new(), pack),
            account,
            places: places.into_iter().map(|it| [it.x, it.y]).collect(),
            is_matrix: layout == TextLayout::Matrix,
            used_lines: used_lines.iter().take(MOST_RANGES).map(|it| [it.first, it.last]).collect(),
        }
    }

    pub async fn unpack(self, pace: &Pace) -> UnpackedGraph {
        let Self { names, edge_count, account, places, is_matrix, used_lines, .. } = self;
        let mut bytes = postcard::Deserializer::from_bytes(&self.edges);
        let mut edges = Vec::with_capacity(edge_count);
        for done in 0..edge_count {
            let (ends, units) = Deserialize::deserialize(&mut bytes).expect(PACKING);
            edges.push(WeightedEdge { ends, weight: Weight::from_units(units) });
            pace.step("Taking in the graph", done, edge_count).await;
        }
        UnpackedGraph {
            reading: Reading { graph: Network::new_gradually(names, edges, pace).await, account },
            places: places.into_iter().map(|[x, y]| point(x, y)).collect(),
            is_matrix,
            used_lines: used_lines.into_iter().map(|[first, last]| Lines { first, last }).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gradual::{at_once, pauses_of};
    use crate::graph::read::{Options, read, read_in_detail};

    fn packed(text: &str) -> PackedGraph {
        PackedGraph::of(read_in_detail(text, Options::default()).unwrap())
    }

    #[test]
    fn a_reading_comes_back_exactly() {
        let text = "Köln Bonn 99999999999999.999999999999999999\nBonn Trier -0.1\nUlm";
        let unpacked = at_once(async |pace| packed(text).unpack(pace).await);
        assert_eq!(Ok(unpacked.reading), read(text, Options::default()));
    }

    #[test]
    fn a_large_graph_is_unpacked_and_indexed_in_slices() {
        let text: String = (0..4000).map(|town| format!("T{town},T{},5\n", town + 1)).collect();
        let pauses = pauses_of(async |pace| packed(&text).unpack(pace).await);
        let stages: Vec<_> = pauses.iter().map(|progress| progress.doing).collect();
        assert_eq!(stages, [["Taking in the graph"; 2], ["Indexing the graph"; 2]].concat());
    }
}
