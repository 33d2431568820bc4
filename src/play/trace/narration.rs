//! An attempt on the picture, in words.

use super::Trace;
use crate::english::{count, list};

impl Trace {
    pub fn narrate(&self) -> String {
        let (drawn, shortest) = (count(self.steps, "step"), self.line.len() - 1);
        match (self.is_won(), self.steps) {
            (true, steps) if steps == shortest => format!("Solved in {drawn}, the shortest route!"),
            (true, _) => format!("Solved in {drawn}! The shortest route takes {shortest}."),
            (false, 0) => "Drag from the dot to the star, or use the arrow keys.".to_owned(),
            (false, _) => format!("{drawn}. Open: {}.", list(&self.open_ways(), "and")),
        }
    }

    /// A line to share, which gives nothing away.
    pub fn result_line(&self) -> String {
        let wrong = count(self.steps + 1 - self.line.len(), "wrong step");
        format!("I solved this Primrose maze ({}) with {wrong}.", self.maze.spec().size)
    }
}
