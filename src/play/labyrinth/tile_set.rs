//! The tiles that have been seen or trodden.

use fixedbitset::FixedBitSet;

use crate::draw::{Point, point};
use crate::maze::Tile;

/// A bit for each tile of a maze.
#[derive(Clone)]
pub(super) struct TileSet {
    extent: Point,
    bits: FixedBitSet,
}

impl TileSet {
    pub fn new(extent: Point) -> Self {
        Self { extent, bits: FixedBitSet::with_capacity((extent.x * extent.y) as usize) }
    }

    fn index(&self, tile: Tile) -> Option<usize> {
        tile.is_within(self.extent).then(|| (tile.y * self.extent.x + tile.x) as usize)
    }

    pub fn insert(&mut self, tile: Tile) {
        if let Some(index) = self.index(tile) {
            self.bits.insert(index);
        }
    }

    pub fn contains(&self, tile: Tile) -> bool {
        self.index(tile).is_some_and(|index| self.bits.contains(index))
    }

    pub fn clear(&mut self) {
        self.bits.clear();
    }

    pub fn iter(&self) -> impl Iterator<Item = Tile> {
        self.bits
            .ones()
            .map(|index| point(index as i32 % self.extent.x, index as i32 / self.extent.x))
    }
}
