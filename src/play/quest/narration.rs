//! A dungeon or a vault, and its referee, in words.

use super::{Hint, Purchase, Quest, QuestMove, QuestRefusal};
use crate::dungeon::Verdict;
use crate::english::{count, list};
use crate::graph::{Edge, Graph, Step, Vertex};
use crate::play::{Foreknowledge, Game, Narration, Standing};

const OUT_OF_POINTS: &str = "You have too few points left for any new room.";
const REWIND: &str = "To win, press Rewind.";

pub(crate) const INTRODUCTION: [&str; 3] = [
    "Visit every room to collect its orb.",
    "Pay once for a door; then it is free.",
    "You have only just enough points.",
];

pub(crate) const RULE: &str =
    "From all the rooms you have visited, take the cheapest door to a new room.";

impl Quest {
    /// What a move did, as one piece of news. Unless it `judges_at_once`, the referee keeps its
    /// verdicts for the end.
    pub fn narrate(
        &self,
        outcome: Option<Result<QuestMove, QuestRefusal>>,
        judges_at_once: bool,
    ) -> Narration {
        if self.is_won() {
            return Narration::shown("You collected every orb!");
        }
        let mistake = if judges_at_once { self.mistake_in_words() } else { None };
        let news = match (outcome, self.just_bought(), mistake) {
            _ if self.standing() == Standing::Lost => OUT_OF_POINTS.to_owned(),
            (Some(Ok(QuestMove::Hint)), ..) => self.hint(),
            (.., Some(mistake)) => format!("{mistake} {REWIND}"),
            _ if self.is_lost() => format!("{OUT_OF_POINTS} Undo a door, or restart."),
            (Some(Ok(QuestMove::Undo | QuestMove::Rewind)), ..) => {
                "You have your points back.".to_owned()
            }
            _ if self.is_vault() => self.progress_in_vault(judges_at_once),
            (Some(Ok(_)), Some(purchase), _) if judges_at_once => self.verdict_on(purchase),
            (Some(Ok(_)), ..) if self.has_just_taken_orb() => "You found an orb!".to_owned(),
            _ => "Which door will you take?".to_owned(),
        };
        Narration::shown(news).and_speak(&self.whereabouts())
    }

    fn whereabouts(&self) -> String {
        let room = self.doors().name(self.room());
        let doors = count(self.doors_of(self.room()).len(), "door");
        let orb = if self.has_just_taken_orb() { " Orb collected." } else { "" };
        format!("You are in room {room}, which has {doors}.{orb} {} left to spend.", self.points())
    }

    fn progress_in_vault(&self, judges_at_once: bool) -> String {
        let left = count(self.dungeon.orbs().count() - self.orbs_taken(), "orb");
        if self.purchases.is_empty() {
            let referee = if judges_at_once { "" } else { " You will not be told of mistakes." };
            format!(
                "Open doors to reach every orb. You have only just enough points, and some empty rooms are short cuts.{referee}"
            )
        } else if self.has_just_taken_orb() {
            format!("Got it! {left} to go.")
        } else {
            format!("{left} to go.")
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

    /// The referee's verdict on one door, for the moment after it was bought.
    pub fn verdict_on(&self, purchase: &Purchase) -> String {
        match purchase.verdict {
            Verdict::Prim => "Good choice! That was the cheapest door.".to_owned(),
            Verdict::Gamble { cheapest } if purchase.is_too_late => self.bargain(cheapest),
            Verdict::Gamble { cheapest } => {
                format!("That worked, but it was risky. {}", self.bargain(cheapest))
            }
            Verdict::Fatal { cheapest, is_revisit } => {
                self.fault_of("That door", purchase.door, cheapest, is_revisit)
            }
        }
    }

    /// Where the game was lost, if it has been. Later mistakes make no difference.
    pub fn mistake_in_words(&self) -> Option<String> {
        let purchase = &self.purchases[self.first_fatal()?];
        let Verdict::Fatal { cheapest, is_revisit } = purchase.verdict else { return None };
        let door = if self.just_bought() == Some(purchase) && !self.is_lost() {
            "That door".to_owned()
        } else {
            format!("Door {}", self.doors().step_name(purchase.door))
        };
        Some(self.fault_of(&door, purchase.door, cheapest, is_revisit))
    }

    fn fault_of(&self, subject: &str, door: Step, cheapest: Step, is_revisit: bool) -> String {
        let room = self.doors().name(door.to);
        if is_revisit {
            format!("{subject} wasted points, as you had been to {room} already.")
        } else if self.dungeon.is_decoy(door.to) {
            format!("{subject} wasted points, as {room} is not a short cut.")
        } else {
            format!("{subject} cost too much. {}", self.bargain(cheapest))
        }
    }

    /// `H–I was only 3.`
    fn bargain(&self, door: Step) -> String {
        format!("{} was only {}.", self.doors().step_name(door), self.doors().weight(door.edge))
    }

    fn hint(&self) -> String {
        match self.hint_on_show() {
            None => format!("{} {REWIND}", self.mistake_in_words().unwrap_or_default()),
            Some(Hint::Nudge) if self.is_vault() => self.nudge_in_vault(),
            Some(Hint::Nudge) => format!("Hint: {RULE} Press again to see which."),
            Some(Hint::ShortCut(room)) => format!(
                "Hint: the empty room {} is a short cut. Press again for a door.",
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

    /// Whether a won game followed Prim, and with how much help. A replay does not tell
    /// what its player `knew`.
    pub fn summary(&self, knew: Option<Foreknowledge>) -> String {
        let strayed =
            self.purchases().iter().filter(|purchase| purchase.verdict != Verdict::Prim).count();
        let verdict = match strayed {
            _ if self.is_vault() => "You found the cheapest way".to_owned(),
            0 if self.has_strayed => "You found the cheapest doors in the end".to_owned(),
            0 => "You took the cheapest door every time".to_owned(),
            _ => format!("You took {} and got away with it", count(strayed, "risk")),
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
            "Cutting through {} saved you {}: you paid {budget}, not {dearer}.",
            list(&rooms, "and"),
            dearer - budget
        )
    }

    pub(super) fn deed(&self, knew: Foreknowledge) -> String {
        if self.is_won() {
            return format!("collected every orb with {}", self.help_taken(Some(knew)));
        }
        let orbs =
            format!("collected {} of {} orbs", self.orbs_taken(), self.dungeon.orbs().count());
        // The answer may have been asked for only after this loss, so it is not admitted.
        if self.help_count() == 0 { orbs } else { format!("{orbs} with {}", self.help_taken(None)) }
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
