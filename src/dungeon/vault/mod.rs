//! The vault: a dungeon with empty rooms, whose budget is the weight of a Steiner tree.
//! MERGED: Drawing a vault from a seed. Links depend on every draw; `docs/reference/vault.md` defines them.
//! MERGED: A vault's number of rooms, checked once for the link and the command.

mod floor_plan;
mod optimum;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use super::Dungeon;
use super::generate::draw_cost;
use crate::graph::{Graph, Network, Vertex, WeightedEdge, letters};
use crate::seed::Stream;
use crate::whole_number::whole_number;
use crate::{Invalid, Seed};
use floor_plan::FloorPlan;

const FEWEST: usize = 8;
const MOST: usize = 20;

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
        FloorPlan::new(self.0.doors.vertex_count()).places()
    }
}

impl VaultSpec {
    /// Draws vaults until one has a single best set of short cuts, which greed does not find.
    pub fn generate(&self) -> Vault {
        let mut stream = self.seed.stream();
        loop {
            if let Some(dungeon) = draw(self.rooms.get(), &mut stream)
                && !dungeon.greed_can_win()
            {
                return Vault(dungeon);
            }
        }
    }
}

fn draw(rooms: usize, stream: &mut Stream) -> Option<Dungeon> {
    let doors = FloorPlan::new(rooms).draw_doors(stream).into_iter();
    let doors = doors.map(|ends| WeightedEdge { ends, weight: draw_cost(stream) }).collect();

    let mut orbs: Vec<_> = (0..rooms).collect();
    let two_in_five = (2 * rooms + 2) / 5;
    let mut empty: Vec<_> =
        (0..two_in_five).map(|_| orbs.remove(stream.below(orbs.len()))).collect();
    empty.sort_unstable();
    let start = stream.pick(&orbs)?;
    Dungeon::with_empty_rooms(Network::new((0..rooms).map(letters).collect(), doors), start, &empty)
}

/// How many rooms a vault has: 8 to 20.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VaultRooms(usize);

impl VaultRooms {
    /// The nearest number that a vault can have.
    pub(crate) fn nearest(rooms: usize) -> Self {
        Self(rooms.clamp(FEWEST, MOST))
    }

    pub(crate) fn get(self) -> usize {
        self.0
    }
}

impl Default for VaultRooms {
    fn default() -> Self {
        Self::nearest(12)
    }
}

impl FromStr for VaultRooms {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        whole_number("number of rooms in a vault", text, FEWEST..=MOST).map(Self)
    }
}

impl fmt::Display for VaultRooms {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
