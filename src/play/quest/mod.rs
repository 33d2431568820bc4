//! The rules of one attempt at a dungeon or a vault.

mod maps;
mod moves;
mod narration;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use super::{Cue, Feat, Foreknowledge, Game, Rank, Standing, Stars};
use crate::dungeon::{Dungeon, Verdict};
use crate::graph::{Edge, Graph, Network, Step, Vertex, Weight};
pub(crate) use moves::{QuestMove, QuestRefusal};
pub(crate) use narration::{INTRODUCTION, RULE};

const REMEMBERED_ROOMS: usize = 25;
/// The referee looks at every door a few times for each move.
const WORK_PER_DOOR: usize = 2;
/// A win keeps two stars with up to this many hints and doors taken back.
const HELP_FOR_TWO_STARS: usize = 3;

/// A door that has been paid for, and the referee's verdict on it.
#[derive(Clone, PartialEq)]
pub(crate) struct Purchase {
    pub door: Step,
    pub verdict: Verdict,
    /// Whether an earlier door had lost the game already.
    is_too_late: bool,
    trail_before: Vec<Vertex>,
}

/// What a press of Hint tells. Each press tells more than the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Hint {
    Nudge,
    /// An empty room that the cheapest way passes through.
    ShortCut(Vertex),
    Door(Step),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Quest {
    dungeon: Rc<Dungeon>,
    purchases: Vec<Purchase>,
    /// The rooms walked through lately, ending with this one.
    trail: Vec<Vertex>,
    /// How often Hint has been pressed since the last purchase.
    hint_presses: usize,
    has_just_paid: bool,
    hints_taken: usize,
    doors_taken_back: usize,
    /// Whether any purchase left Prim's rule, even one since taken back.
    has_strayed: bool,
    moves: usize,
}

impl Quest {
    pub fn new(dungeon: Rc<Dungeon>) -> Self {
        Self {
            trail: vec![dungeon.start()],
            dungeon,
            purchases: Vec::new(),
            hint_presses: 0,
            has_just_paid: false,
            hints_taken: 0,
            doors_taken_back: 0,
            has_strayed: false,
            moves: 0,
        }
    }

    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    pub fn is_vault(&self) -> bool {
        !self.dungeon.short_cuts().is_empty()
    }

    pub fn doors(&self) -> &Network {
        self.dungeon.doors()
    }

    pub fn room(&self) -> Vertex {
        self.trail[self.trail.len() - 1]
    }

    pub fn has_previous_room(&self) -> bool {
        self.trail.len() > 1
    }

    pub fn purchases(&self) -> &[Purchase] {
        &self.purchases
    }

    /// The purchase that the latest move made, if it made one.
    pub fn just_bought(&self) -> Option<&Purchase> {
        if self.has_just_paid { self.purchases.last() } else { None }
    }

    pub fn has_just_taken_orb(&self) -> bool {
        self.just_bought().is_some_and(|bought| {
            self.dungeon.has_orb(bought.door.to)
                && !matches!(bought.verdict, Verdict::Fatal { is_revisit: true, .. })
        })
    }

    pub fn opened(&self) -> Vec<Step> {
        self.purchases.iter().map(|purchase| purchase.door).collect()
    }

    pub fn is_open(&self, door: Edge) -> bool {
        self.purchases.iter().any(|purchase| purchase.door.edge == door)
    }

    pub fn points(&self) -> Weight {
        self.dungeon.budget() - self.doors().total(&self.opened())
    }

    pub fn can_pass(&self, door: Edge) -> bool {
        self.is_open(door) || self.doors().weight(door) <= self.points()
    }

    /// Whether taking a door would cost points now, rather than be free or be refused.
    pub fn would_pay_for(&self, door: Edge) -> bool {
        let visited = self.visited();
        let is_in_reach = self.doors().ends(door).iter().any(|room| visited.contains(room));
        is_in_reach && !self.is_open(door) && self.can_pass(door) && !self.is_won()
    }

    pub fn orbs_taken(&self) -> usize {
        self.visited().into_iter().filter(|&room| self.dungeon.has_orb(room)).count()
    }

    /// The rooms that have been entered, in that order.
    pub fn visited(&self) -> Vec<Vertex> {
        let mut visited = vec![self.dungeon.start()];
        for Purchase { door, .. } in &self.purchases {
            if !visited.contains(&door.to) {
                visited.push(door.to);
            }
        }
        visited
    }

    /// A room's doors, in the order of the rooms that they lead to. A loop is no door.
    pub fn doors_of(&self, room: Vertex) -> Vec<Step> {
        let mut doors: Vec<_> =
            self.doors().steps_from(room).filter(|door| door.to != room).collect();
        doors.sort_by_key(|door| door.to);
        doors
    }

    /// The locked doors of visited rooms, those to new rooms first, and then by room: an order by
    /// cost would give the answer away.
    pub fn locked_doors(&self) -> Vec<Step> {
        let visited = self.visited();
        let rooms = (0..self.doors().vertex_count()).filter(|room| visited.contains(room));
        let is_listed = |door: &Step| {
            !self.is_open(door.edge) && (door.from < door.to || !visited.contains(&door.to))
        };
        let mut doors: Vec<_> =
            rooms.flat_map(|room| self.doors_of(room)).filter(is_listed).collect();
        doors.sort_by_key(|door| visited.contains(&door.to));
        doors
    }

    /// This room's door to a room whose name has this initial: an open one, or else the cheapest.
    pub fn door_by_initial(&self, initial: &str) -> Option<Edge> {
        let mut doors = self.doors_of(self.room());
        doors.retain(|door| {
            let first = self.doors().name(door.to).get(..1);
            first.is_some_and(|first| first.eq_ignore_ascii_case(initial))
        });
        let open = doors.iter().copied().find(|door| self.is_open(door.edge));
        open.or(self.doors().cheapest(&doors)).map(|door| door.edge)
    }

    /// The move that enters a room: the cheapest door to it if it is new, and otherwise a walk.
    pub fn way_into(&self, room: Vertex) -> QuestMove {
        let mut doors = self.doors().leaving(&self.visited());
        doors.retain(|door| door.to == room);
        self.doors()
            .cheapest(&doors)
            .map_or(QuestMove::WalkTo(room), |door| QuestMove::Door(door.edge))
    }

    /// The minimum spanning tree that keeps every door bought before the first fatal one.
    pub fn nearest_minimum_tree(&self) -> Vec<Step> {
        let mut tree = self.opened();
        tree.truncate(self.first_fatal().unwrap_or(tree.len()));
        tree.extend(self.dungeon.finish(&self.visited()[..=tree.len()]));
        tree
    }

    pub fn first_fatal(&self) -> Option<usize> {
        self.purchases.iter().position(|purchase| matches!(purchase.verdict, Verdict::Fatal { .. }))
    }

    pub fn help_count(&self) -> usize {
        self.hints_taken + self.doors_taken_back
    }

    pub fn is_won(&self) -> bool {
        self.orbs_taken() == self.dungeon.orbs().count()
    }

    /// Whether the player, with orbs still to take, can afford no door to a new room.
    pub fn is_lost(&self) -> bool {
        let cheapest = self.doors().cheapest(&self.doors().leaving(&self.visited()));
        cheapest.is_some_and(|door| !self.can_pass(door.edge)) && !self.is_won()
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.is_lost()
    }

    pub fn hinted_door(&self) -> Option<Step> {
        if let Hint::Door(door) = self.hint_on_show()? { Some(door) } else { None }
    }

    pub fn hinted_room(&self) -> Option<Vertex> {
        if let Hint::ShortCut(room) = self.hint_on_show()? { Some(room) } else { None }
    }

    fn pass(&mut self, edge: Edge) -> Result<(), QuestRefusal> {
        let visited = self.visited();
        let [a, b] = self.doors().edges().get(edge).ok_or(QuestRefusal::Undiscovered)?.ends;
        let (from, to) = if b == self.room() || !visited.contains(&a) { (b, a) } else { (a, b) };
        let door = Step { edge, from, to };
        if !visited.contains(&from) || from == to {
            return Err(QuestRefusal::Undiscovered);
        }
        if !self.can_pass(edge) {
            return Err(QuestRefusal::TooDear(door));
        }
        self.walk_to(from);
        if !self.is_open(edge) {
            let verdict = self.dungeon.judge(&visited, door);
            self.has_strayed |= verdict != Verdict::Prim;
            let is_too_late = self.first_fatal().is_some();
            let trail_before = self.trail.clone();
            self.purchases.push(Purchase { door, verdict, is_too_late, trail_before });
        }
        self.enter(to);
        Ok(())
    }

    fn walk_to(&mut self, room: Vertex) {
        for door in self.doors().route(&[self.room()], room, &self.opened()) {
            self.enter(door.to);
        }
    }

    fn enter(&mut self, room: Vertex) {
        if self.trail.len() > REMEMBERED_ROOMS {
            self.trail.remove(0);
        }
        self.trail.push(room);
    }

    fn take_back_from(&mut self, first: Option<usize>) -> Result<(), QuestRefusal> {
        let first = first.ok_or(QuestRefusal::NothingToUndo)?;
        self.doors_taken_back += self.purchases.len() - first;
        self.trail = std::mem::take(&mut self.purchases[first].trail_before);
        self.purchases.truncate(first);
        Ok(())
    }

    /// All that there is to tell before the next purchase, the gentlest first.
    fn hints(&self) -> Vec<Hint> {
        let short_cut = self.short_cuts_ahead().first().copied().map(Hint::ShortCut);
        let door = self.dungeon.best_door(&self.visited()).map(Hint::Door);
        [Some(Hint::Nudge), short_cut, door].into_iter().flatten().collect()
    }

    /// The hint that the presses so far have reached. There is none once the game cannot be won.
    fn hint_on_show(&self) -> Option<Hint> {
        if self.hint_presses == 0 || self.first_fatal().is_some() {
            return None;
        }
        self.hints().into_iter().take(self.hint_presses).next_back()
    }

    /// The empty rooms that the cheapest way still passes through, in the order in which Prim's
    /// rule comes to them.
    fn short_cuts_ahead(&self) -> Vec<Vertex> {
        let rooms = self.dungeon.finish(&self.visited()).into_iter().map(|door| door.to);
        rooms.filter(|&room| !self.dungeon.has_orb(room)).collect()
    }
}

impl Game for Quest {
    type Move = QuestMove;
    type Refusal = QuestRefusal;

    fn play(&mut self, next: QuestMove) -> Result<(), QuestRefusal> {
        let bought = self.purchases.len();
        match next {
            _ if self.is_won() => return Err(QuestRefusal::Over),
            QuestMove::WalkTo(room) if room == self.room() => {
                return Err(QuestRefusal::AlreadyThere);
            }
            QuestMove::WalkTo(room) if !self.visited().contains(&room) => {
                return Err(QuestRefusal::Undiscovered);
            }
            QuestMove::PreviousRoom if !self.has_previous_room() => {
                return Err(QuestRefusal::NoPreviousRoom);
            }
            QuestMove::Door(edge) => self.pass(edge)?,
            QuestMove::WalkTo(room) => self.walk_to(room),
            QuestMove::PreviousRoom => _ = self.trail.pop(),
            QuestMove::Undo => self.take_back_from(bought.checked_sub(1))?,
            QuestMove::Rewind => self.take_back_from(self.first_fatal())?,
            QuestMove::Hint => {
                self.hints_taken += usize::from(self.hint_presses < self.hints().len());
                self.hint_presses += 1;
            }
        }
        self.moves += 1;
        self.has_just_paid = self.purchases.len() > bought;
        if self.purchases.len() != bought {
            self.hint_presses = 0;
        }
        Ok(())
    }

    fn standing(&self) -> Standing {
        if self.is_won() {
            Standing::Won(self.help_count())
        } else if self.is_lost() && !self.is_vault() {
            Standing::Lost
        } else {
            // A vault has no ending for a loss, so running out of points there is only a setback.
            Standing::Playing
        }
    }

    fn cue(&self, outcome: Result<QuestMove, QuestRefusal>) -> Option<Cue> {
        match outcome {
            Ok(QuestMove::Door(_)) if self.has_just_taken_orb() => Some(Cue::Orb),
            Ok(QuestMove::Door(_)) if self.has_just_paid => Some(Cue::Door),
            Ok(QuestMove::Door(_) | QuestMove::WalkTo(_) | QuestMove::PreviousRoom) => {
                Some(Cue::Step)
            }
            Err(QuestRefusal::TooDear(_) | QuestRefusal::Undiscovered) => Some(Cue::Bump),
            _ => None,
        }
    }

    fn stars(&self) -> Stars {
        Stars::after([self.help_count() > 0, self.help_count() > HELP_FOR_TWO_STARS])
    }

    fn feat(&self, knew: Foreknowledge) -> Feat {
        let rank = match self.dungeon.orbs().count() - self.orbs_taken() {
            0 => Rank::of_win([self.help_count(), 0], knew),
            orbs_left => Rank::Lost(orbs_left),
        };
        Feat {
            puzzle: if self.is_vault() { "vault" } else { "dungeon" },
            deed: self.deed(knew),
            rank,
        }
    }

    fn restart(&mut self) {
        *self = Self::new(self.dungeon.clone());
    }

    fn work(&self) -> usize {
        self.moves * self.doors().edges().len() * WORK_PER_DOOR
    }
}
