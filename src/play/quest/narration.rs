//! The dungeon and its referee in words.

use super::hints::Hint;
use super::{Move, Purchase, Quest, Refusal};
use crate::dungeon::Verdict;
use crate::english::count;
use crate::graph::Graph;
use crate::play::{Foreknowledge, Game, Standing};

pub(crate) const INTRODUCTION: [&str; 3] = [
    "Visit every room to collect its orb.",
    "Pay once for a door; then it is free.",
    "You have only just enough points.",
];

pub(crate) const RULE: &str =
    "From all the rooms you have visited, take the cheapest door to a new room.";

const SHORT_RULE: &str = "Always take the cheapest door to a new room.";

impl Purchase {
    pub fn verdict_name(&self) -> &'static str {
        match self.verdict {
            Verdict::Prim => "Prim's choice",
            Verdict::Gamble { .. } if self.is_too_late => "A gamble, in a lost game",
            Verdict::Gamble { .. } => "Safe, but a gamble",
            Verdict::Fatal { .. } => "Fatal",
        }
    }
}

impl Quest {
    /// What a move did. Unless `at_once`, the referee keeps its verdicts for the end.
    pub fn narrate(&self, outcome: Option<Result<Move, Refusal>>, at_once: bool) -> String {
        let is_doomed = at_once && self.first_fatal().is_some();
        let room = self.doors().name(self.room());
        let points = self.points();
        if self.is_won() {
            return "You collected every orb!".to_owned();
        }
        match (outcome, self.just_bought()) {
            _ if self.standing() == Standing::Lost => format!(
                "The game is lost: with {points} left, you cannot afford any door to a new room."
            ),
            (Some(Ok(Move::Hint)), _) => self.hint(),
            _ if self.is_lost() => format!(
                "With {points} left, you cannot afford any door to a new room. Undo, or restart."
            ),
            (Some(Ok(Move::Undo | Move::Rewind)), _) => {
                let warning = if is_doomed { " You still cannot win." } else { "" };
                format!("Refunded. You are in room {room} with {points} to spend.{warning}")
            }
            (_, Some(purchase)) if is_doomed && !purchase.is_too_late => {
                format!("Now you cannot win. {}", self.verdict_on(purchase))
            }
            _ if is_doomed => format!(
                "You are in room {room}, and cannot win from here. Rewind to before the mistake."
            ),
            _ if self.is_vault() => self.narrate_vault(at_once),
            (Some(Ok(_)), Some(purchase)) => {
                let orb = if self.has_just_taken_orb() { "orb collected" } else { "no orb left" };
                let verdict = if at_once { self.verdict_on(purchase) } else { String::new() };
                format!("Room {room}: {orb}, {points} left to spend. {verdict}")
            }
            _ => format!(
                "You are in room {room}, which has {}.",
                count(self.doors_of(self.room()).len(), "door")
            ),
        }
    }

    pub fn explain(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::TooDear(door) => {
                let to = self.doors().name(door.to);
                let cost = self.doors().weight(door.edge);
                return format!(
                    "The door to {to} costs {cost}, and you have only {}.",
                    self.points()
                );
            }
            Refusal::Undiscovered if self.is_vault() => {
                "You cannot reach that yet. Choose a door beside a room that you have entered."
            }
            Refusal::Undiscovered => "You have not been there yet. Pay for a door to it first.",
            Refusal::AlreadyThere => "You are there already.",
            Refusal::NoPreviousRoom => "There is no earlier room to walk back to.",
            Refusal::NothingToUndo => "You have not paid for a door yet.",
            Refusal::Over => "This game is over.",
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

    /// A line to share, which gives nothing away.
    pub fn result_line(&self, knew: Foreknowledge) -> String {
        let taken = self.orbs_taken();
        let orbs = self.dungeon.orbs().count();
        let place = if self.is_vault() { "vault" } else { "dungeon" };
        format!(
            "I collected {taken} of {orbs} orbs in this Primrose {place}, with {}.",
            self.help_taken(Some(knew))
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
}
