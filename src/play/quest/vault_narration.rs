//! What is said in a vault and not in a dungeon.

use super::Quest;
use crate::english::{count, list};
use crate::graph::{Edge, Graph, Vertex};

impl Quest {
    /// The purchase just made, or else the goal.
    pub(super) fn narrate_vault(&self, at_once: bool) -> String {
        let left = count(self.dungeon.orbs().count() - self.orbs_taken(), "orb");
        let room = self.doors().name(self.room());
        let points = self.points();
        if self.just_bought().is_some() {
            let found = if self.has_just_taken_orb() { "orb collected" } else { "no orb" };
            format!("Room {room}: {found}. {left} to go, with {points} to spend.")
        } else if !self.purchases.is_empty() {
            format!("Open doors are free. {left} to go, with {points} to spend.")
        } else {
            let referee = if at_once { "" } else { " Mistakes are not announced." };
            format!(
                "From {room}, pay for doors to every orb. You have only just enough points, \
                 and some empty rooms are short cuts.{referee}"
            )
        }
    }

    pub(super) fn nudge_in_vault(&self) -> String {
        match self.short_cuts_ahead().len() {
            0 => "Hint: you need no more empty rooms. Press again for a door.".to_owned(),
            rooms => format!(
                "Hint: you still need {}. Look for cheap doors that meet. Press again for more.",
                count(rooms, "empty room")
            ),
        }
    }

    /// A door for someone who cannot see the map: its rooms, its cost and what lies either side.
    pub fn describe_door(&self, door: Edge) -> String {
        let doors = self.doors();
        let visited = self.visited();
        let ends = doors.ends(door);
        let lock = match ends.iter().any(|room| visited.contains(room)) {
            _ if self.is_open(door) => "open",
            true if self.can_pass(door) => "locked",
            true => "too dear",
            false => "out of reach",
        };
        let [from, to] = ends.map(|room| doors.name(room));
        let [near, far] = ends.map(|room| self.contents(room));
        format!(
            "Door {from} to {to}, cost {}, {lock}. {from} {near}, {to} {far}",
            doors.weight(door)
        )
    }

    pub fn describe_room(&self, room: Vertex) -> String {
        format!("Room {} {}", self.doors().name(room), self.contents(room))
    }

    fn contents(&self, room: Vertex) -> &'static str {
        match self.dungeon.has_orb(room) {
            _ if self.visited().contains(&room) => "is entered",
            true => "has an orb",
            false => "is empty",
        }
    }

    /// What the short cuts saved.
    pub(super) fn savings(&self) -> String {
        let name = |&room: &Vertex| self.doors().name(room);
        let rooms: Vec<_> = self.dungeon.short_cuts().iter().map(name).collect();
        let budget = self.dungeon.budget();
        let dearer = self.dungeon.cost_without_short_cuts();
        format!(
            "Cutting through {} saved {}: you paid {budget}, where the orb rooms alone cost {dearer}.",
            list(&rooms, "and"),
            dearer - budget
        )
    }
}
