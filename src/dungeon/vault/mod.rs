//! The vault: a dungeon with empty rooms, whose budget is the weight of a Steiner tree. Links
//! depend on every random draw, and `docs/reference/vault.md` defines them.

mod floor_plan;
mod optimum;
#[cfg(test)]
mod tests;

use super::generate::draw_cost;
use super::wrong_rules::greed_can_win;
use super::{Dungeon, VaultRooms};
use crate::Seed;
use crate::graph::{Graph, Network, Vertex, WeightedEdge, letters};
use crate::seed::Stream;
use floor_plan::FloorPlan;
use optimum::dungeon_with_empty_rooms;

/// Everything that decides a vault. One spec gives one vault for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VaultSpec {
    /// The source of every random choice.
    pub seed: Seed,
    /// The number of rooms.
    pub rooms: VaultRooms,
}

impl VaultSpec {
    /// Draws vaults until one has a single best set of short cuts, which greed does not find.
    pub fn generate(&self) -> Vault {
        let mut stream = self.seed.stream();
        loop {
            if let Some(dungeon) = draw(self.rooms.get(), &mut stream)
                && !greed_can_win(&dungeon)
            {
                return Vault(dungeon);
            }
        }
    }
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
        FloorPlan::new(self.0.doors.vertex_count()).places()
    }
}

/// Draws the doors, the empty rooms and the start. Returns `None` if they make no fair puzzle.
fn draw(rooms: usize, stream: &mut Stream) -> Option<Dungeon> {
    let doors = FloorPlan::new(rooms).draw_doors(stream).into_iter();
    let doors = doors.map(|ends| WeightedEdge { ends, weight: draw_cost(stream) }).collect();

    let mut orbs: Vec<_> = (0..rooms).collect();
    let two_in_five = (2 * rooms + 2) / 5;
    let mut empty: Vec<_> =
        (0..two_in_five).map(|_| orbs.remove(stream.below(orbs.len()))).collect();
    empty.sort_unstable();
    let start = stream.pick(&orbs)?;
    let doors = Network::new((0..rooms).map(letters).collect(), doors);
    dungeon_with_empty_rooms(doors, start, &empty)
}
