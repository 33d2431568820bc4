//! A priority queue of small numbers, in which nothing is compared or moved.

use std::num::NonZero;

const WORD: usize = u64::BITS as usize;

/// A bit for each number, under layers of summaries in which a bit says that a word of the layer
/// below is not empty. Every operation touches at most one word a layer.
pub(super) struct BitQueue {
    /// The first layer has a bit for each number, and the last is a single word.
    layers: Vec<Vec<u64>>,
}

impl BitQueue {
    /// Makes an empty queue that can hold the numbers below `length`.
    pub fn new(mut length: usize) -> Self {
        let mut layers = Vec::new();
        while layers.is_empty() || length > 1 {
            length = length.div_ceil(WORD).max(1);
            layers.push(vec![0; length]);
        }
        Self { layers }
    }

    #[inline]
    pub fn insert(&mut self, mut number: usize) {
        // Setting every layer is quicker than a branch that could stop early.
        for layer in &mut self.layers {
            layer[number / WORD] |= 1 << (number % WORD);
            number /= WORD;
        }
    }

    #[inline]
    pub fn remove(&mut self, mut number: usize) {
        for layer in &mut self.layers {
            let word = &mut layer[number / WORD];
            *word &= !(1 << (number % WORD));
            if *word != 0 {
                break;
            }
            number /= WORD;
        }
    }

    #[inline]
    pub fn take_least(&mut self) -> Option<usize> {
        let mut number = 0;
        for layer in self.layers.iter().rev() {
            number = number * WORD + NonZero::new(layer[number])?.trailing_zeros() as usize;
        }
        self.remove(number);
        Some(number)
    }
}
