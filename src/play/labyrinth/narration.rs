//! The labyrinth in words, so that it can be played by ear.

use super::{Labyrinth, Move, Refusal};
use crate::draw::{Direction, point};
use crate::english::{count, list};
use crate::play::Foreknowledge;

impl Labyrinth {
    /// What a move did, then which ways are open.
    pub fn narrate(&self, outcome: Option<Result<Move, Refusal>>) -> String {
        if self.is_won() {
            return format!("You found the exit in {}.", count(self.steps(), "move"));
        }
        if self.gave_up {
            return "You gave up. The picture shows the way out.".to_owned();
        }
        let happened = match outcome {
            None | Some(Err(Refusal::Over)) => "Find the exit.".to_owned(),
            Some(Ok(Move::Step(way))) => format!("Went {}.", way.name()),
            Some(Ok(Move::Run(way))) => format!("Ran {} for {}.", way.name(), self.last_walk()),
            Some(Ok(Move::WalkTo(_))) => format!("Walked {}.", self.last_walk()),
            Some(Ok(Move::Undo)) => "Undone.".to_owned(),
            Some(Ok(Move::Hint | Move::GiveUp)) => format!("Hint: {}.", self.hinted_ways()),
            Some(Err(Refusal::Wall(way))) => format!("A wall blocks the way {}.", way.name()),
            Some(Err(Refusal::Unseen)) => "Pick a place that you have seen.".to_owned(),
            Some(Err(Refusal::AlreadyThere)) => "You are there already.".to_owned(),
            Some(Err(Refusal::NothingToUndo)) => "Nothing to undo.".to_owned(),
        };
        let ways: Vec<_> = self.tiles.open_ways(self.player()).map(Direction::name).collect();
        let to_exit = self.exit() - self.player();
        let sighting =
            if to_exit.x.abs().max(to_exit.y.abs()) <= 1 { " The exit is in view!" } else { "" };
        format!("{happened} Open: {}.{sighting}", list(&ways, "and"))
    }

    /// `4 moves`, or `4 moves, 1 hint`.
    pub fn score(&self) -> String {
        let moves = count(self.steps(), "move");
        match self.hints_taken() {
            0 => moves,
            hints => format!("{moves}, {}", count(hints, "hint")),
        }
    }

    /// How a finished game measures up.
    pub fn comparison(&self) -> String {
        let fewest = count(self.fewest_steps(), "move");
        match (self.is_won() && self.steps() == self.fewest_steps(), self.steps_undone) {
            (true, 0) => "That is the shortest way there is!".to_owned(),
            (true, undone) => {
                format!("That is the shortest way, after undoing {}.", count(undone, "move"))
            }
            (false, _) => format!("The shortest way takes {fewest}."),
        }
    }

    /// A line to share, which gives nothing away.
    pub fn result_line(&self, knew: Foreknowledge) -> String {
        let (size, moves) = (self.maze().spec().size, count(self.steps(), "move"));
        if self.is_won() {
            let mut hints = count(self.hints_taken, "hint");
            if self.steps_undone > 0 {
                hints = format!("{hints} and {} undone", count(self.steps_undone, "move"));
            }
            let knew = knew.admission();
            format!("I got out of this {size} Primrose labyrinth in {moves}, with {hints}{knew}.")
        } else {
            format!("This {size} Primrose labyrinth beat me. Can you get out?")
        }
    }

    /// Where the exit lies as the crow flies: `8 right and 3 down`.
    pub fn bearing(&self) -> String {
        let to_exit = self.exit() - self.player();
        let legs = [point(to_exit.x, 0), point(0, to_exit.y)].into_iter();
        let legs = legs.filter(|&leg| leg != point(0, 0));
        let legs: Vec<_> = legs
            .map(|leg| format!("{} {}", (leg.x + leg.y).abs(), Direction::nearest(leg).name()))
            .collect();
        list(&legs, "and")
    }

    fn last_walk(&self) -> String {
        count(self.steps() - self.earlier.last().map_or(0, |stop| stop.steps), "tile")
    }

    fn hinted_ways(&self) -> String {
        let mut legs: Vec<(Direction, usize)> = Vec::new();
        let mut here = self.player();
        for &tile in &self.hint {
            let way = Direction::nearest(tile - here);
            match legs.last_mut() {
                Some((last, length)) if *last == way => *length += 1,
                _ => legs.push((way, 1)),
            }
            here = tile;
        }
        let legs: Vec<_> =
            legs.iter().map(|(way, tiles)| format!("{} {tiles}", way.name())).collect();
        legs.join(", ")
    }
}
