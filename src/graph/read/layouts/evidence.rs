//! How much some pairs of numbers look like the ends of a graph's edges.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::graph::Parts;
use crate::graph::read::text::TextCell;

/// A cell reduced to what is needed to compare it: its whole number, or else a hash of its text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellValue {
    Whole(u32),
    Other(u32),
}

impl CellValue {
    pub fn of(cell: &TextCell) -> Self {
        cell.parse().map(Self::Whole).unwrap_or_else(|_| {
            let mut hasher = DefaultHasher::new();
            cell.hash(&mut hasher);
            Self::Other(hasher.finish() as u32)
        })
    }

    pub fn is_whole(self) -> bool {
        matches!(self, Self::Whole(_))
    }
}

pub struct Pairs {
    pairs: Vec<[CellValue; 2]>,
    /// Every value that is in a pair, sorted and without repeats.
    pub ends: Vec<CellValue>,
}

impl Pairs {
    pub fn new(pairs: impl Iterator<Item = [CellValue; 2]>) -> Self {
        let pairs: Vec<_> = pairs.collect();
        Self { ends: distinct(pairs.iter().flatten().copied()), pairs }
    }

    /// Whether the ends use every number from their least to their greatest.
    pub fn have_no_gaps(&self) -> bool {
        match (self.ends.first(), self.ends.last()) {
            (Some(CellValue::Whole(least)), Some(CellValue::Whole(most))) => {
                (most - least) as usize == self.ends.len() - 1
            }
            _ => false,
        }
    }

    pub fn are_connected(&self) -> bool {
        let mut parts = Parts::new(self.ends.len());
        let vertex = |end| self.ends.partition_point(|&other| other < end);
        let joins = self.pairs.iter().filter(|&&[a, b]| parts.join([vertex(a), vertex(b)]));
        joins.count() + 1 == self.ends.len()
    }

    /// Whether no pair is a loop, and none is given twice.
    pub fn are_simple(&self) -> bool {
        let edges = self.pairs.iter().filter(|[a, b]| a != b).map(|&[a, b]| [a.min(b), a.max(b)]);
        distinct(edges).len() == self.pairs.len()
    }

    pub fn are_a_tidy_graph(&self) -> bool {
        self.have_no_gaps() && self.are_connected() && self.are_simple()
    }

    /// Whether every pair has its smaller value first.
    pub fn all_rise(&self) -> bool {
        self.pairs.iter().all(|[a, b]| a < b)
    }

    /// Whether no edge starts where any ends.
    pub fn are_unrelated(&self) -> bool {
        let column = |end: usize| distinct(self.pairs.iter().map(|pair| pair[end])).len();
        column(0) + column(1) == self.ends.len() && !self.are_connected()
    }
}

pub fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}
