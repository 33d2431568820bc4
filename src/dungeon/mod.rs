//! Prim's Dungeon: rooms are vertices, doors are edges, and the budget is the weight of the
//! minimum spanning tree. A vault is a dungeon in which some rooms are empty and may be left out.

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

    /// The rooms and the doors between them, with their costs.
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
