//! Puzzles of rooms and priced doors. The player pays once for each door, and has only just enough
//! points to collect the orb in every room.
//!
//! A [`Dungeon`] is a graph with no floor plan: rooms are vertices, doors are edges, and the budget is
//! the weight of the minimum spanning tree. For corridors on a tile map, see [`maze`](crate::maze).
//!
//! ```
//! use primrose::dungeon::{DungeonSpec, RoomCount};
//!
//! let dungeon = DungeonSpec { seed: 7.into(), rooms: RoomCount::try_from(8)? }.generate();
//! let doors = dungeon.doors();
//! for door in doors.edges() {
//!     let [from, to] = door.ends.map(|room| &doors.names()[room]);
//!     println!("The door from {from} to {to} costs {}.", door.weight);
//! }
//!
//! // The way to win is to buy the doors of this tree.
//! let tree = doors.minimum_forest(dungeon.start());
//! assert_eq!(tree.total, dungeon.budget());
//! # Ok::<(), primrose::Invalid>(())
//! ```
//!
//! A [`Vault`] is harder: some rooms are empty and may be left out. It comes with a map.
//!
//! ```
//! use primrose::dungeon::VaultSpec;
//!
//! let vault = VaultSpec { seed: 7.into(), rooms: "12".parse()? }.generate();
//! assert_eq!(vault.places().len(), 12);
//! assert!(vault.orbs().len() < 12);
//! # Ok::<(), primrose::Invalid>(())
//! ```

#[cfg(feature = "web")]
mod from_graph;
mod generate;
#[cfg(feature = "web")]
mod referee;
mod room_count;
mod vault;
mod wrong_rules;

use crate::Seed;
use crate::graph::{Graph, Network, Step, Vertex, Weight};
#[cfg(feature = "web")]
pub(crate) use referee::Verdict;
pub use room_count::RoomCount;
pub use vault::{Vault, VaultRooms, VaultSpec};

/// Everything that decides a dungeon. One spec gives one dungeon for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DungeonSpec {
    /// The source of every random choice.
    pub seed: Seed,
    /// The number of rooms.
    pub rooms: RoomCount,
}

/// Connected rooms, the one to start in, and the points to spend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dungeon {
    doors: Network,
    start: Vertex,
    budget: Weight,
    /// The empty rooms that the cheapest way to the orbs passes through.
    short_cuts: Vec<Vertex>,
    /// The other empty rooms. Without them, what is left is won by Prim's rule.
    decoys: Vec<Vertex>,
}

impl Dungeon {
    pub(crate) fn new(doors: Network, start: Vertex) -> Self {
        let budget = doors.total(&doors.prim_from(&[start]));
        Self { doors, start, budget, short_cuts: Vec::new(), decoys: Vec::new() }
    }

    /// The rooms, named from `A`, and the doors between them. A door costs from 1 to 9.
    pub fn doors(&self) -> &Network {
        &self.doors
    }

    /// The room in which the player starts.
    pub fn start(&self) -> Vertex {
        self.start
    }

    /// The least that it can cost to reach every orb.
    pub fn budget(&self) -> Weight {
        self.budget
    }

    pub(crate) fn has_orb(&self, room: Vertex) -> bool {
        !self.short_cuts.contains(&room) && !self.decoys.contains(&room)
    }

    pub(crate) fn orbs(&self) -> impl Iterator<Item = Vertex> {
        (0..self.doors.vertex_count()).filter(|&room| self.has_orb(room))
    }

    /// The doors that finish the game most cheaply, in Prim's order, if nothing is wasted so far.
    pub(crate) fn finish(&self, visited: &[Vertex]) -> Vec<Step> {
        self.doors.prim_avoiding(visited, &self.decoys)
    }

    /// How much dearer it is to finish by way of `door`, which leads to a new room.
    fn waste(&self, visited: &[Vertex], door: Step) -> Weight {
        let to_finish = |visited: &[Vertex]| self.doors.total(&self.finish(visited));
        self.doors.weight(door.edge) + to_finish(&[visited, &[door.to]].concat())
            - to_finish(visited)
    }
}
