//! Prim's Dungeon: rooms are vertices, doors are edges, and the budget is the weight of the
//! minimum spanning tree.

mod generate;
mod narration;
mod quest;
mod referee;
mod wrong_rules;

use std::{fmt, str::FromStr};

use crate::Seed;
use crate::graph::{Network, Vertex, Weight};
use crate::input::{Invalid, whole_number};
pub(crate) use narration::{INTRODUCTION, RULE};
pub(crate) use quest::{Move, Quest, Refusal};
pub(crate) use referee::Verdict;

/// A door between every two of 25 rooms.
const MOST_DOORS: usize = 300;

/// How many rooms a dungeon has: 5 to 25.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomCount(usize);

impl RoomCount {
    pub(crate) const FEWEST: usize = 5;
    pub(crate) const MOST: usize = 25;

    pub(crate) fn get(self) -> usize {
        self.0
    }
}

impl Default for RoomCount {
    fn default() -> Self {
        Self(10)
    }
}

impl FromStr for RoomCount {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        whole_number("number of rooms", text, Self::FEWEST..=Self::MOST).map(Self)
    }
}

impl fmt::Display for RoomCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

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
    fn new(doors: Network, start: Vertex) -> Self {
        Self { budget: doors.total(&doors.prim_from(&[start])), doors, start }
    }

    /// A dungeon on someone's own graph, or why it cannot be one.
    pub(crate) fn from_graph(doors: &Network, start: Vertex) -> Result<Self, Invalid> {
        let need = if !(2..=RoomCount::MOST).contains(&doors.names().len())
            || doors.edges().len() > MOST_DOORS
        {
            "2 to 25 vertices, and at most 300 edges"
        } else if doors.edges().iter().any(|door| door.weight <= Weight::ZERO) {
            "every weight to be above 0"
        } else if doors.prim_from(&[start]).len() + 1 < doors.names().len() {
            "a connected graph"
        } else {
            return Ok(Self::new(doors.clone(), start));
        };
        Err(Invalid(format!("A dungeon needs {need}.")))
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
}
