//! Where Prim keeps the edges that lead out of its tree.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::bit_queue::BitQueue;
use super::{Edge, Link, Weight, WeightedEdge};

/// A queue of edges in order of `(weight, edge)`.
pub(crate) trait Frontier<W> {
    fn offer(&mut self, weight: W, link: Link);

    /// Says that an edge now has both ends in the tree. Prim skips such edges, so a frontier need
    /// not drop it.
    fn withdraw(&mut self, _weight: W, _edge: Edge) {}

    fn take_cheapest(&mut self) -> Option<Edge>;
}

/// Edges by priority, the least first.
#[derive(Default)]
struct EdgeQueue(BinaryHeap<Reverse<(Weight, Edge)>>);

impl EdgeQueue {
    fn push(&mut self, priority: Weight, edge: Edge) {
        self.0.push(Reverse((priority, edge)));
    }

    fn pop(&mut self) -> Option<Edge> {
        self.0.pop().map(|Reverse((_, edge))| edge)
    }
}

/// A frontier for weights of any size. An edge is turned away if a cheaper one to the same vertex
/// is waiting.
pub(crate) struct HeapFrontier {
    queue: EdgeQueue,
    cheapest_to: Vec<Weight>,
}

impl HeapFrontier {
    pub fn new(vertex_count: usize) -> Self {
        Self { queue: EdgeQueue::default(), cheapest_to: vec![Weight::BEYOND_ALL; vertex_count] }
    }
}

impl Frontier<Weight> for HeapFrontier {
    fn offer(&mut self, weight: Weight, Link { edge, to }: Link) {
        if weight <= self.cheapest_to[to] {
            self.cheapest_to[to] = weight;
            self.queue.push(weight, edge);
        }
    }

    fn take_cheapest(&mut self) -> Option<Edge> {
        self.queue.pop()
    }
}

/// A frontier for weights of any size, when the whole tree is wanted. Sorting the edges first is
/// quicker than a heap, which jumps about in memory.
pub(super) struct SortedFrontier {
    /// The edges, the cheapest first. The numbers are narrow so that they stay in the processor's
    /// cache.
    sorted: Vec<u32>,
    /// Each edge's place in `sorted`.
    places: Vec<u32>,
    queue: BitQueue,
}

impl SortedFrontier {
    pub fn new(edges: &[WeightedEdge]) -> Self {
        // Ranks are small and quick to sort. Only edges of equal rank then need their exact weights.
        let mut by_weight: Vec<_> = edges.iter().map(|edge| edge.weight.rank()).zip(0..).collect();
        by_weight.sort_by_key(|&(rank, _)| rank);
        for alike in by_weight.chunk_by_mut(|a, b| a.0 == b.0) {
            alike.sort_by_key(|&(_, edge)| edges[edge as usize].weight);
        }
        let sorted: Vec<u32> = by_weight.into_iter().map(|(_, edge)| edge).collect();
        let mut places = vec![0; edges.len()];
        for (&edge, place) in sorted.iter().zip(0..) {
            places[edge as usize] = place;
        }
        Self { sorted, places, queue: BitQueue::new(edges.len()) }
    }
}

impl Frontier<Weight> for SortedFrontier {
    fn offer(&mut self, _: Weight, link: Link) {
        self.queue.insert(self.places[link.edge] as usize);
    }

    fn withdraw(&mut self, _: Weight, edge: Edge) {
        self.queue.remove(self.places[edge] as usize);
    }

    fn take_cheapest(&mut self) -> Option<Edge> {
        self.queue.take_least().map(|place| self.sorted[place] as Edge)
    }
}

/// A frontier for small weights, where `(weight, edge)` is itself a small number.
pub(crate) struct BitFrontier {
    queue: BitQueue,
    edge_bits: u32,
}

impl BitFrontier {
    pub fn new(weight_count: usize, edge_count: usize) -> Self {
        let edge_bits = edge_count.next_power_of_two().ilog2();
        Self { queue: BitQueue::new(weight_count << edge_bits), edge_bits }
    }

    #[inline]
    fn key(&self, weight: u8, edge: Edge) -> usize {
        usize::from(weight) << self.edge_bits | edge
    }
}

impl Frontier<u8> for BitFrontier {
    #[inline]
    fn offer(&mut self, weight: u8, link: Link) {
        self.queue.insert(self.key(weight, link.edge));
    }

    #[inline]
    fn withdraw(&mut self, weight: u8, edge: Edge) {
        self.queue.remove(self.key(weight, edge));
    }

    #[inline]
    fn take_cheapest(&mut self) -> Option<Edge> {
        Some(self.queue.take_least()? & ((1 << self.edge_bits) - 1))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn the_bit_frontier_behaves_as_a_sorted_set(
            edge_count in 1..9000usize,
            calls in prop::collection::vec((0..4, 0..11u8, any::<usize>()), 0..400),
        ) {
            let mut frontier = BitFrontier::new(11, edge_count);
            let mut model = BTreeSet::new();
            for (call, weight, edge) in calls {
                match call {
                    0 => prop_assert_eq!(frontier.take_cheapest(), model.pop_first().map(|(_, e)| e)),
                    1 => if let Some((weight, edge)) = model.pop_last() {
                        frontier.withdraw(weight, edge);
                    },
                    _ => {
                        frontier.offer(weight, Link { edge: edge % edge_count, to: 0 });
                        model.insert((weight, edge % edge_count));
                    }
                }
            }
        }
    }
}
