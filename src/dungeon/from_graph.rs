//! A dungeon on someone's own graph.

use super::{Dungeon, RoomCount};
use crate::graph::{Network, Vertex, Weight};
use crate::{ErrorKind, Invalid};

/// A door between every two of 25 rooms.
const MOST_DOORS: usize = 300;

impl Dungeon {
    /// Refuses a graph that cannot be played, saying what it needs.
    pub(crate) fn from_graph(doors: &Network, start: Vertex) -> Result<Self, Invalid> {
        let rooms = doors.names().len();
        let need = if !(2..=RoomCount::MOST).contains(&rooms) || doors.edges().len() > MOST_DOORS {
            "2 to 25 vertices, and at most 300 edges"
        } else if doors.edges().iter().any(|door| door.weight <= Weight::ZERO) {
            "every weight to be above 0"
        } else if doors.prim_from(&[start]).len() + 1 < rooms {
            "a connected graph"
        } else {
            return Ok(Self::new(doors.clone(), start));
        };
        Err(ErrorKind::Unsupported.because(format!("A dungeon needs {need}.")))
    }
}
