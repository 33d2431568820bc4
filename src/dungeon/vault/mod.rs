//! The vault: a dungeon with empty rooms, whose budget is the weight of a Steiner tree.

mod generate;
mod greed;
mod optimum;
mod plan;
mod rooms;
#[cfg(test)]
mod tests;

use super::Dungeon;
use crate::Seed;
use crate::graph::{Graph, Vertex};
use plan::Plan;
pub use rooms::VaultRooms;

/// Everything that decides a vault. One spec gives one vault for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VaultSpec {
    /// The source of every random choice.
    pub seed: Seed,
    /// The number of rooms.
    pub rooms: VaultRooms,
}

/// A dungeon in which only some rooms hold orbs, and its map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vault(Dungeon);

impl Vault {
    /// The doors, the start and the budget.
    pub fn dungeon(&self) -> &Dungeon {
        &self.0
    }

    /// The rooms that hold orbs, in order. The start is one of them.
    pub fn orbs(&self) -> Vec<Vertex> {
        self.0.orbs().collect()
    }

    /// Each room's x and y on the map, where straight doors never cross.
    pub fn places(&self) -> Vec<[i32; 2]> {
        Plan::new(self.0.doors.vertex_count()).places()
    }
}
