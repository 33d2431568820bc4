//! The labyrinth in words, so that it can be played by ear.

use strum::VariantArray;

use super::extras::{Extras, Item, Key};
use super::{Labyrinth, LabyrinthMove, LabyrinthRefusal};
use crate::draw::{Direction, Point, point};
use crate::english::{count, list};
use crate::play::{Foreknowledge, Narration};

impl Labyrinth {
    /// What a move did, then which ways are open.
    pub fn narrate(&self, outcome: Option<Result<LabyrinthMove, LabyrinthRefusal>>) -> Narration {
        if self.is_won() {
            return Narration::shown(format!(
                "You found the exit in {}!",
                count(self.steps(), "move")
            ));
        }
        if self.gave_up {
            return Narration::shown("Here is the way out.");
        }
        let happened = match outcome {
            None | Some(Err(LabyrinthRefusal::Over)) => Narration::shown(self.goal()),
            Some(Ok(next)) => self.describe_move(next),
            Some(Err(LabyrinthRefusal::Wall(way))) => {
                Narration::spoken(format!("A wall blocks the way {}.", way.name()))
            }
            Some(Err(LabyrinthRefusal::Gate(_, key))) => {
                Narration::shown(format!("Locked! You need {}.", Item::Key(key).name()))
            }
            Some(Err(LabyrinthRefusal::Unseen)) => {
                Narration::shown("Tap a place that you have seen.")
            }
            Some(Err(LabyrinthRefusal::AlreadyThere)) => Narration::shown("That is where you are."),
            Some(Err(LabyrinthRefusal::NothingToUndo)) => {
                Narration::shown("There is nothing to undo yet.")
            }
        };
        let ways: Vec<_> = self.open_ways().map(Direction::name).collect();
        let to_exit = self.exit() - self.player();
        let sighting =
            if to_exit.x.abs().max(to_exit.y.abs()) <= 1 { " The exit is in view!" } else { "" };
        happened.and_speak(&format!(
            "Open: {}.{sighting}{}",
            list(&ways, "and"),
            self.items_beside()
        ))
    }

    fn describe_move(&self, next: LabyrinthMove) -> Narration {
        if next.is_walk()
            && let Some(item) = self.just_found()
        {
            return Narration::shown(format!("You found {}!", item.name()));
        }
        match next {
            LabyrinthMove::Step(way) => Narration::spoken(format!("Went {}.", way.name())),
            LabyrinthMove::Run(way) => {
                Narration::spoken(format!("Ran {} for {}.", way.name(), self.last_walk()))
            }
            LabyrinthMove::WalkTo(_) => Narration::spoken(format!("Walked {}.", self.last_walk())),
            LabyrinthMove::Undo => Narration::spoken("Undone."),
            LabyrinthMove::Hint | LabyrinthMove::GiveUp => Narration::shown(self.hint_in_words()),
            LabyrinthMove::LookAgain => Narration::shown(self.goal()),
        }
    }

    fn goal(&self) -> String {
        if self.is_looking {
            return "Look well. It hides when you move!".to_owned();
        }
        let placed = Extras {
            keys: self.setup.items.keys.len(),
            gems: self.setup.items.gems,
            ..self.setup.extras
        };
        let keys = placed.keys - self.now.pouch.keys;
        let gems = self.gems_left();
        let to_find = Extras { keys, gems, ..Extras::default() }.describe();
        let shortage =
            if placed == self.setup.extras { "" } else { " This maze has room for no more." };
        match (to_find.is_empty(), placed.has_lantern) {
            (true, false) => format!("Find the exit.{shortage}"),
            (true, true) => format!("Find the exit. Your lantern lights up the map.{shortage}"),
            (false, _) => format!("Find {to_find}, then the exit.{shortage}"),
        }
    }

    /// A sentence for each thing beside the player, such as ` One step right: the red circle gate.`
    fn items_beside(&self) -> String {
        let sighting = |way: Direction| {
            let item = self.setup.items.at(self.player() + way.offset(), self.now.pouch)?;
            Some(format!(" One step {}: {}.", way.name(), item.name()))
        };
        Direction::ALL.into_iter().filter_map(sighting).collect()
    }

    fn hint_in_words(&self) -> String {
        let next_key = Key::VARIANTS[..self.setup.items.keys.len()].get(self.now.pouch.keys);
        let purpose = match next_key {
            Some(&key) => format!(", for {}", Item::Key(key).name()),
            None if self.gems_left() > 0 => ", for the exit and not for gems".to_owned(),
            None => String::new(),
        };
        format!("Hint: {}{purpose}.", self.hinted_ways())
    }

    /// `4 moves`, or `4 moves, 1 hint`.
    pub fn score(&self) -> String {
        let moves = count(self.steps(), "move");
        match self.hints_taken() {
            0 => moves,
            hints => format!("{moves}, {}", count(hints, "hint")),
        }
    }

    /// Praise for a won game, or the one thing that would most improve it.
    pub fn verdict(&self) -> String {
        if self.gems_left() > 0 {
            return format!(
                "You left {} behind. Can you find them all?",
                count(self.gems_left(), "gem")
            );
        }
        if self.hints_taken > 0 {
            return "Try it with no hints for another star.".to_owned();
        }
        let wasted = self.wasted_steps();
        let extra = count(wasted, "move");
        let is_forgiven = wasted <= self.forgiven_steps();
        match self.extras().has_look {
            true if wasted == 0 => "You remembered every turning!".to_owned(),
            true if is_forgiven => "You remembered nearly all of it!".to_owned(),
            true => format!("Wrong turnings cost you {extra}."),
            false if wasted == 0 => "You did not waste a single move!".to_owned(),
            false if is_forgiven => "You hardly wasted a move!".to_owned(),
            false => {
                format!("You wandered for {extra}. Tap the map to go straight back to a turning.")
            }
        }
    }

    /// How a finished game measures up to the shortest way.
    pub fn comparison(&self) -> String {
        let fewest = count(self.fewest_steps(), "move");
        let gems = if self.setup.items.gems > 0 { ", without the gems" } else { "" };
        let is_shortest = self.is_won() && self.steps() == self.fewest_steps() && gems.is_empty();
        match (is_shortest, self.steps_undone()) {
            (true, 0) => "That is the shortest way there is!".to_owned(),
            (true, undone) => {
                format!("That is the shortest way, after undoing {}.", count(undone, "move"))
            }
            (false, _) => format!("The shortest way takes {fewest}{gems}."),
        }
    }

    pub(super) fn deed(&self, knew: Foreknowledge) -> String {
        if !self.is_won() {
            return "did not get out".to_owned();
        }
        let mut help = Vec::new();
        if self.hints_taken > 0 {
            help.push(count(self.hints_taken, "hint"));
        }
        if self.steps_undone() > 0 {
            help.push(format!("{} undone", count(self.steps_undone(), "more move")));
        }
        if self.gems_left() > 0 {
            help.push(format!("{} left behind", count(self.gems_left(), "gem")));
        }
        let help =
            if help.is_empty() { String::new() } else { format!(", with {}", list(&help, "and")) };
        format!("got out in {}{help}{}", count(self.steps(), "move"), knew.admission())
    }

    /// Where the exit lies as the crow flies.
    pub fn bearing(&self) -> String {
        offset_in_words(self.exit() - self.player())
    }

    fn last_walk(&self) -> String {
        count(self.steps() - self.earlier.last().map_or(0, |before| before.steps), "tile")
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

/// `8 right and 3 down`
pub(crate) fn offset_in_words(offset: Point) -> String {
    let legs = [point(offset.x, 0), point(0, offset.y)].into_iter();
    let legs = legs.filter(|&leg| leg != point(0, 0));
    let legs: Vec<_> = legs
        .map(|leg| format!("{} {}", (leg.x + leg.y).abs(), Direction::nearest(leg).name()))
        .collect();
    if legs.is_empty() { "here".to_owned() } else { list(&legs, "and") }
}
