//! An attempt on the picture, in words.

use super::Trace;
use crate::english::{count, list};
use crate::play::Foreknowledge;

impl Trace {
    pub fn narrate(&self) -> String {
        let drawn = count(self.steps, "step");
        let shortest = self.fewest_steps();
        match (self.is_won(), self.steps) {
            (true, steps) if steps == shortest => format!("Solved in {drawn}, the shortest route!"),
            (true, _) => format!("Solved in {drawn}! The shortest route takes {shortest}."),
            (false, 0) => "Drag from the dot to the star, or use the arrow keys.".to_owned(),
            (false, _) => format!("{drawn}. Open: {}.", list(&self.open_ways(), "and")),
        }
    }

    /// What three stars ask for.
    pub fn target(&self) -> String {
        format!("Three stars: at most {}.", count(self.wrong_steps_allowed(), "wrong step"))
    }

    /// A line to share, which gives nothing away.
    pub fn result_line(&self, knew: Foreknowledge) -> String {
        let wrong = count(self.wrong_steps(), "wrong step");
        let size = self.maze.spec().size;
        format!("I solved this Primrose maze ({size}) with {wrong}{}.", knew.admission())
    }
}
