//! A dungeon or a vault, and its referee, in words.

use super::{Hint, Purchase, Quest, QuestMove, QuestRefusal};
use crate::dungeon::Verdict;
use crate::english::{count, list};
use crate::graph::{Edge, Graph, Vertex};
use crate::play::{Foreknowledge, Game, Standing};

const SHORT_RULE: &str = "Always take the cheapest door to a new room.";

pub(crate) const INTRODUCTION: [&str; 3] = [
    "Visit every room to collect its orb.",
    "Pay once for a door; then it is free.",
    "You have only just enough points.",
];

pub(crate) const RULE: &str =
    "From all the rooms you have visited, take the cheapest door to a new room.";

impl Quest {
    /// What a move did. Unless it `judges_at_once`, the referee keeps its verdicts for the end.
    pub fn narrate(
        &self,
        outcome: Option<Result<QuestMove, QuestRefusal>>,
        judges_at_once: bool,
    ) -> String {
        let is_doomed = judges_at_once && self.first_fatal().is_some();
        let room = self.doors().name(self.room());
        let points = self.points();
        if self.is_won() {
            return "You collected every orb!".to_owned();
        }
        match (outcome, self.just_bought()) {
            _ if self.standing() == Standing::Lost => format!(
                "The game is lost: with {points} left, you cannot afford any door to a new room."
            ),
            (Some(Ok(QuestMove::Hint)), _) => self.hint(),
            _ if self.is_lost() => format!(
                "With {points} left, you cannot afford any door to a new room. Undo, or restart."
            ),
            (Some(Ok(QuestMove::Undo | QuestMove::Rewind)), _) => {
                let warning = if is_doomed { " You still cannot win." } else { "" };
                format!("Refunded. You are in room {room} with {points} to spend.{warning}")
            }
            (_, Some(purchase)) if is_doomed && !purchase.is_too_late => {
                format!("Now you cannot win. {}", self.verdict_on(purchase))
            }
            _ if is_doomed => format!(
                "You are in room {room}, and cannot win from here. Rewind to before the mistake."
            ),
            _ if self.is_vault() => self.narrate_vault(judges_at_once),
            (Some(Ok(_)), Some(purchase)) => {
                let orb = if self.has_just_taken_orb() { "orb collected" } else { "no orb left" };
                let verdict =
                    if judges_at_once { self.verdict_on(purchase) } else { String::new() };
                format!("Room {room}: {orb}, {points} left to spend. {verdict}")
            }
            _ => format!(
                "You are in room {room}, which has {}.",
                count(self.doors_of(self.room()).len(), "door")
            ),
        }
    }

    /// What is said in a vault: the purchase just made, or else the goal.
    fn narrate_vault(&self, judges_at_once: bool) -> String {
        let left = count(self.dungeon.orbs().count() - self.orbs_taken(), "orb");
        let room = self.doors().name(self.room());
        let points = self.points();
        if self.just_bought().is_some() {
            let found = if self.has_just_taken_orb() { "orb collected" } else { "no orb" };
            format!("Room {room}: {found}. {left} to go, with {points} to spend.")
        } else if !self.purchases.is_empty() {
            format!("Open doors are free. {left} to go, with {points} to spend.")
        } else {
            let referee = if judges_at_once { "" } else { " Mistakes are not announced." };
            format!(
                "From {room}, pay for doors to every orb. You have only just enough points, \
                 and some empty rooms are short cuts.{referee}"
            )
        }
    }

    pub fn explain(&self, refusal: QuestRefusal) -> String {
        match refusal {
            QuestRefusal::TooDear(door) => {
                let to = self.doors().name(door.to);
                let cost = self.doors().weight(door.edge);
                return format!(
                    "The door to {to} costs {cost}, and you have only {}.",
                    self.points()
                );
            }
            QuestRefusal::Undiscovered if self.is_vault() => {
                "You cannot reach that yet. Choose a door beside a room that you have entered."
            }
            QuestRefusal::Undiscovered => {
                "You have not been there yet. Pay for a door to it first."
            }
            QuestRefusal::AlreadyThere => "You are there already.",
            QuestRefusal::NoPreviousRoom => "There is no earlier room to walk back to.",
            QuestRefusal::NothingToUndo => "You have not paid for a door yet.",
            QuestRefusal::Over => "This game is over.",
        }
        .to_owned()
    }

    pub fn verdict_on(&self, purchase: &Purchase) -> String {
        let Purchase { door, verdict, .. } = purchase;
        let doors = self.doors();
        let name = purchase.verdict_name();
        // Prim's rule is not enough in a vault.
        let moral = if self.is_vault() { String::new() } else { format!(" {SHORT_RULE}") };
        match verdict {
            Verdict::Prim => format!("{name}: no door to a new room was cheaper."),
            Verdict::Gamble { cheapest } => {
                format!("{name}: {} was cheaper.", doors.priced(*cheapest))
            }
            Verdict::Fatal { is_revisit: true, .. } if self.is_vault() => {
                format!("{name}: you had entered both of its rooms already.")
            }
            Verdict::Fatal { .. } if self.dungeon.is_decoy(door.to) => {
                format!("{name}: the cheapest way does not pass through {}.", doors.name(door.to))
            }
            Verdict::Fatal { cheapest, is_revisit: true } => format!(
                "{name}: {} led to an orb, and {} had none left.{moral}",
                doors.priced(*cheapest),
                doors.name(door.to)
            ),
            Verdict::Fatal { cheapest, .. } => {
                format!("{name}: {} was cheaper.{moral}", doors.priced(*cheapest))
            }
        }
    }

    pub fn recall_mistake(&self, index: usize) -> String {
        let purchase = &self.purchases()[index];
        format!(
            "It went wrong at {}. {}",
            self.doors().priced(purchase.door),
            self.verdict_on(purchase)
        )
    }

    fn hint(&self) -> String {
        match self.hint_on_show() {
            None => "Hint: this game cannot be won from here, so rewind.".to_owned(),
            Some(Hint::Nudge) if self.is_vault() => self.nudge_in_vault(),
            Some(Hint::Nudge) => format!("Hint: {RULE} Press again to see which."),
            Some(Hint::ShortCut(room)) => format!(
                "Hint: the empty room {} is worth entering. Press again for a door.",
                self.doors().name(room)
            ),
            Some(Hint::Door(door)) => {
                let [from, to] = [door.from, door.to].map(|room| self.doors().name(room));
                format!(
                    "Hint: take the door from {from} to {to}, which costs {}.",
                    self.doors().weight(door.edge)
                )
            }
        }
    }

    fn nudge_in_vault(&self) -> String {
        match self.short_cuts_ahead().len() {
            0 => "Hint: you need no more empty rooms. Press again for a door.".to_owned(),
            rooms => format!(
                "Hint: you still need {}. Look for cheap doors that meet. Press again for more.",
                count(rooms, "empty room")
            ),
        }
    }

    /// Whether a finished game followed Prim, and with how much help. A replay does not tell
    /// what its player `knew`.
    pub fn summary(&self, knew: Option<Foreknowledge>) -> String {
        let strayed =
            self.purchases().iter().filter(|purchase| purchase.verdict != Verdict::Prim).count();
        let verdict = match strayed {
            _ if self.is_vault() => "You found the cheapest way".to_owned(),
            0 if self.has_strayed => "You left Prim's rule and came back to it".to_owned(),
            0 => "You followed Prim's rule throughout".to_owned(),
            _ => format!(
                "You left Prim's rule at {} of {}",
                strayed,
                count(self.purchases().len(), "door")
            ),
        };
        let summary = format!("{verdict}, with {}.", self.help_taken(knew));
        if self.is_vault() { format!("{} {summary}", self.savings()) } else { summary }
    }

    /// What the short cuts saved.
    fn savings(&self) -> String {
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

    pub(super) fn deed(&self, knew: Foreknowledge) -> String {
        let help = self.help_taken(Some(knew));
        if self.is_won() {
            return format!("collected every orb with {help}");
        }
        format!(
            "collected {} of {} orbs with {help}",
            self.orbs_taken(),
            self.dungeon.orbs().count()
        )
    }

    fn help_taken(&self, knew: Option<Foreknowledge>) -> String {
        let hints = count(self.hints_taken, "hint");
        let doors = count(self.doors_taken_back, "door");
        let help = match (self.hints_taken, self.doors_taken_back) {
            (0, 0) if knew == Some(Foreknowledge::Nothing) => "no help".to_owned(),
            (0, 0) => "no hints".to_owned(),
            (_, 0) => hints,
            (0, _) => format!("{doors} taken back"),
            _ => format!("{hints} and {doors} taken back"),
        };
        help + knew.unwrap_or_default().admission()
    }

    /// A door for someone who cannot see the map: its rooms, its cost and what lies either side.
    pub fn describe_door(&self, door: Edge) -> String {
        let doors = self.doors();
        let visited = self.visited();
        let ends = doors.ends(door);
        let is_in_reach = ends.iter().any(|room| visited.contains(room));
        let lock = if self.is_open(door) {
            "open"
        } else if !is_in_reach {
            "out of reach"
        } else if self.can_pass(door) {
            "locked"
        } else {
            "too dear"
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
        if self.visited().contains(&room) {
            "is entered"
        } else if self.dungeon.has_orb(room) {
            "has an orb"
        } else {
            "is empty"
        }
    }
}
