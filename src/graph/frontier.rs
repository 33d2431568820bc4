//! Where Prim keeps the edges that lead out of its tree.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{Edge, Link, Weight};

/// A queue of edges in order of `(weight, edge)`.
pub(crate) trait Frontier<W> {
    fn offer(&mut self, weight: W, link: Link);

    /// The edge now has both ends in the tree. Prim skips such edges, so dropping it is optional.
    fn withdraw(&mut self, _weight: W, _edge: Edge) {}

    fn take_cheapest(&mut self) -> Option<Edge>;
}

/// Edges by priority, the least first.
#[derive(Default)]
pub(super) struct EdgeQueue(BinaryHeap<Reverse<(Weight, Edge)>>);

impl EdgeQueue {
    pub fn push(&mut self, priority: Weight, edge: Edge) {
        self.0.push(Reverse((priority, edge)));
    }

    pub fn pop(&mut self) -> Option<Edge> {
        self.0.pop().map(|Reverse((_, edge))| edge)
    }
}

/// For weights of any size. An edge is turned away if its vertex has a cheaper one waiting.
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

const WORD: usize = u64::BITS as usize;

/// For small weights: a bit for each `(weight, edge)`, under layers of summaries in which a
/// bit says that a word of the layer below is not empty. Every operation touches at most
/// one word a layer, and nothing is compared or moved.
pub(crate) struct BitFrontier {
    /// The finest first; the last is a single word.
    layers: Vec<Vec<u64>>,
    edge_bits: u32,
}

impl BitFrontier {
    pub fn new(weight_count: usize, edge_count: usize) -> Self {
        let edge_bits = edge_count.next_power_of_two().ilog2();
        let mut layers = Vec::new();
        let mut length = weight_count << edge_bits;
        while layers.is_empty() || length > 1 {
            length = length.div_ceil(WORD);
            layers.push(vec![0; length]);
        }
        Self { layers, edge_bits }
    }

    #[inline]
    fn key(&self, weight: u8, edge: Edge) -> usize {
        usize::from(weight) << self.edge_bits | edge
    }

    #[inline]
    fn clear(&mut self, mut key: usize) {
        for layer in &mut self.layers {
            let word = &mut layer[key / WORD];
            *word &= !(1 << (key % WORD));
            if *word != 0 {
                break;
            }
            key /= WORD;
        }
    }
}

impl Frontier<u8> for BitFrontier {
    #[inline]
    fn offer(&mut self, weight: u8, link: Link) {
        let mut key = self.key(weight, link.edge);
        for layer in &mut self.layers {
            layer[key / WORD] |= 1 << (key % WORD);
            key /= WORD;
        }
    }

    #[inline]
    fn withdraw(&mut self, weight: u8, edge: Edge) {
        self.clear(self.key(weight, edge));
    }

    #[inline]
    fn take_cheapest(&mut self) -> Option<Edge> {
        let mut key = 0;
        for layer in self.layers.iter().rev() {
            let word = std::num::NonZero::new(layer[key])?;
            key = key * WORD + word.trailing_zeros() as usize;
        }
        self.clear(key);
        Some(key & ((1 << self.edge_bits) - 1))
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
