//! Prim's Dungeon: rooms are vertices, doors are edges, and the budget is the weight of the
//! minimum spanning tree.

mod generate;
#[cfg(feature = "web")]
mod own;
#[cfg(feature = "web")]
mod referee;
mod room_count;
mod wrong_rules;

use crate::Seed;
use crate::graph::{Graph, Network, Step, Vertex, Weight};
#[cfg(feature = "web")]
pub(crate) use referee::Verdict;
pub use room_count::RoomCount;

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
}

impl Dungeon {
    pub(crate) fn new(doors: Network, start: Vertex) -> Self {
        Self { budget: doors.total(&doors.prim_from(&[start])), doors, start }
    }

    /// The rooms and the doors between them, with their costs.
    pub fn doors(&self) -> &Network {
        &self.doors
    }

    /// The room in which the player starts.
    pub fn start(&self) -> Vertex {
        self.start
    }

    /// The least that it can cost to reach every room.
    pub fn budget(&self) -> Weight {
        self.budget
    }

    /// How much dearer it is to finish by way of `door`, which leads to a new room.
    fn waste(&self, visited: &[Vertex], door: Step) -> Weight {
        let to_finish = |visited: &[Vertex]| self.doors.total(&self.doors.prim_from(visited));
        self.doors.weight(door.edge) + to_finish(&[visited, &[door.to]].concat())
            - to_finish(visited)
    }
}
