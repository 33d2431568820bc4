//! Puzzles of rooms and priced doors. The player pays once for each door, and has only just enough
//! points to collect the orb in every room.
//!
//! A [`Dungeon`] is a graph with no floor plan: rooms are vertices, doors are edges, and the budget is
//! the weight of the minimum spanning tree. For corridors on a tile map, see [`maze`](crate::maze).
//!
//! ```
//! use primrose::dungeon::{DungeonSpec, RoomCount};
//!
//! let dungeon = DungeonSpec { seed: 7.into(), rooms: RoomCount::try_from(8)? }.generate();
//! let doors = dungeon.doors();
//! for door in doors.edges() {
//!     let [from, to] = door.ends.map(|room| &doors.names()[room]);
//!     println!("The door from {from} to {to} costs {}.", door.weight);
//! }
//!
//! // The way to win is to buy the doors of this tree.
//! let tree = doors.minimum_forest(dungeon.start());
//! assert_eq!(tree.total, dungeon.budget());
//! # Ok::<(), primrose::Invalid>(())
//! ```
//!
//! A [`Vault`] is harder: some rooms are empty and may be left out. It comes with a map.
//!
//! ```
//! use primrose::dungeon::VaultSpec;
//!
//! let vault = VaultSpec { seed: 7.into(), rooms: "12".parse()? }.generate();
//! assert_eq!(vault.places().len(), 12);
//! assert!(vault.orbs().len() < 12);
//! # Ok::<(), primrose::Invalid>(())
//! ```

mod generate;
mod room_count;
mod vault;
mod wrong_rules;

use crate::graph::{Graph, Network, Step, Vertex, Weight};
use crate::{ErrorKind, Invalid, Seed};
pub use room_count::{RoomCount, VaultRooms};
pub use vault::{Vault, VaultSpec};

/// Enough for a door between every two of 25 rooms.
const MOST_DOORS: usize = 300;

/// Everything that decides a dungeon. One spec gives one dungeon for ever.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DungeonSpec {
    /// The source of every random choice.
    pub seed: Seed,
    /// The number of rooms.
    pub rooms: RoomCount,
}

/// Connected rooms, the one to start in, and the points to spend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dungeon {
    doors: Network,
    start: Vertex,
    budget: Weight,
    /// The empty rooms that the cheapest way to the orbs passes through.
    short_cuts: Vec<Vertex>,
    /// The other empty rooms. Without them, what is left is won by Prim's rule.
    decoys: Vec<Vertex>,
}

impl Dungeon {
    pub(crate) fn new(doors: Network, start: Vertex) -> Self {
        let budget = doors.total(&doors.prim_from(&[start]));
        Self { doors, start, budget, short_cuts: Vec::new(), decoys: Vec::new() }
    }

    /// Makes a dungeon of the user's own graph. If the graph cannot be played, the refusal says
    /// what it needs.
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

    /// The rooms, named from `A`, and the doors between them. A door costs from 1 to 9.
    pub fn doors(&self) -> &Network {
        &self.doors
    }

    /// The room in which the player starts.
    pub fn start(&self) -> Vertex {
        self.start
    }

    /// The least that it can cost to reach every orb.
    pub fn budget(&self) -> Weight {
        self.budget
    }

    pub(crate) fn has_orb(&self, room: Vertex) -> bool {
        !self.short_cuts.contains(&room) && !self.decoys.contains(&room)
    }

    pub(crate) fn orbs(&self) -> impl Iterator<Item = Vertex> {
        (0..self.doors.vertex_count()).filter(|&room| self.has_orb(room))
    }

    pub(crate) fn short_cuts(&self) -> &[Vertex] {
        &self.short_cuts
    }

    pub(crate) fn is_decoy(&self, room: Vertex) -> bool {
        self.decoys.contains(&room)
    }

    /// What the orbs would cost without entering any empty room.
    pub(crate) fn cost_without_short_cuts(&self) -> Weight {
        let empty = [&self.short_cuts[..], &self.decoys].concat();
        cost_avoiding(&self.doors, self.start, &empty).expect("the orbs are joined without them")
    }

    /// The doors that finish the game most cheaply, in Prim's order, if nothing is wasted so far.
    ///
    /// Visited rooms are joined for free, so this is the minimum spanning tree of the dungeon with
    /// them merged into one: Prim, started from all of them at once. In a vault only one set of
    /// empty rooms is cheapest, so the same holds with the decoys left out.
    pub(crate) fn finish(&self, visited: &[Vertex]) -> Vec<Step> {
        self.doors.prim_avoiding(visited, &self.decoys)
    }

    /// The cheapest door to a new room that is worth entering.
    pub(crate) fn best_door(&self, visited: &[Vertex]) -> Option<Step> {
        let mut doors = self.doors.leaving(visited);
        doors.retain(|door| !self.is_decoy(door.to));
        self.doors.cheapest(&doors)
    }

    /// Judges the purchase of a door. At least one orb must still be uncollected.
    pub(crate) fn judge(&self, visited: &[Vertex], door: Step) -> Verdict {
        let doors = &self.doors;
        let cheapest = self.best_door(visited).expect("the rooms are connected");
        let is_revisit = visited.contains(&door.to);
        if is_revisit || self.waste(visited, door) > Weight::ZERO {
            Verdict::Fatal { cheapest, is_revisit }
        } else if doors.weight(cheapest.edge) < doors.weight(door.edge) {
            Verdict::Gamble { cheapest }
        } else {
            Verdict::Prim
        }
    }

    /// How much dearer it is to finish by way of `door`, which leads to a new room.
    ///
    /// Asking instead whether the door lies in some minimum spanning tree goes wrong under ties.
    fn waste(&self, visited: &[Vertex], door: Step) -> Weight {
        let to_finish = |visited: &[Vertex]| self.doors.total(&self.finish(visited));
        let visited_after = [visited, &[door.to]].concat();
        self.doors.weight(door.edge) + to_finish(&visited_after) - to_finish(visited)
    }
}

/// How good a purchase of a door was.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// The cheapest door to a new room, or one tied with it.
    Prim,
    /// The door wasted nothing, but the player could not have known that.
    Gamble { cheapest: Step },
    /// The door wasted points, and the budget has none to spare.
    Fatal { cheapest: Step, is_revisit: bool },
}

/// The least that it costs to join every room that is not `avoided`, if they can all be joined.
fn cost_avoiding(doors: &Network, start: Vertex, avoided: &[Vertex]) -> Option<Weight> {
    let tree = doors.prim_avoiding(&[start], avoided);
    (1 + tree.len() + avoided.len() == doors.vertex_count()).then(|| doors.total(&tree))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{dungeon, network, vault};

    fn can_win(dungeon: &Dungeon, visited: &[Vertex], points: Weight) -> bool {
        points >= Weight::ZERO
            && (dungeon.orbs().all(|room| visited.contains(&room))
                || dungeon.doors.leaving(visited).into_iter().any(|door| {
                    let left = points - dungeon.doors.weight(door.edge);
                    can_win(dungeon, &[visited, &[door.to]].concat(), left)
                }))
    }

    /// Checks every purchase in every game that can still be won.
    fn check_all(dungeon: &Dungeon, visited: &[Vertex], points: Weight, seen: &mut [usize; 3]) {
        if points == Weight::ZERO {
            return;
        }
        for door in dungeon.doors.leaving(visited) {
            let cost = dungeon.doors.weight(door.edge);
            let after = [visited, &[door.to]].concat();
            let verdict = dungeon.judge(visited, door);
            let is_fatal = matches!(verdict, Verdict::Fatal { .. });
            assert_eq!(is_fatal, !can_win(dungeon, &after, points - cost));
            match verdict {
                Verdict::Prim => seen[0] += 1,
                Verdict::Gamble { .. } => seen[1] += 1,
                Verdict::Fatal { cheapest, .. } => {
                    seen[2] += 1;
                    assert!(visited.contains(&cheapest.from) && !visited.contains(&cheapest.to));
                    assert!(
                        dungeon.doors.weight(cheapest.edge) < cost || dungeon.is_decoy(door.to)
                    );
                    continue;
                }
            }
            check_all(dungeon, &after, points - cost, seen);
        }
    }

    #[test]
    fn verdicts_agree_with_exhaustive_search() {
        let mut seen = [0; 3];
        for seed in 0..300 {
            let dungeon = dungeon(seed, 5 + seed as usize % 3);
            check_all(&dungeon, &[dungeon.start], dungeon.budget, &mut seen);
        }
        assert!(seen.iter().all(|&verdicts| verdicts > 500), "{seen:?}");
    }

    #[test]
    fn verdicts_in_a_vault_agree_with_exhaustive_search() {
        let mut seen = [0; 3];
        for seed in 0..80 {
            let dungeon = vault(seed, 8 + seed as usize % 2).dungeon().clone();
            check_all(&dungeon, &[dungeon.start], dungeon.budget, &mut seen);
        }
        assert!(seen.iter().all(|&verdicts| verdicts > 200), "{seen:?}");
    }

    #[test]
    fn a_door_in_some_minimum_tree_can_still_be_fatal() {
        // Either door of 2 is fine alone; after one, the other misses the door of 1.
        let dungeon = Dungeon::new(network("AB2 AC2 BC1"), 0);
        let to_c = Step { edge: 1, from: 0, to: 2 };
        assert_eq!(dungeon.judge(&[0], to_c), Verdict::Prim);
        let cheapest = Step { edge: 2, from: 1, to: 2 };
        assert_eq!(dungeon.judge(&[0, 1], to_c), Verdict::Fatal { cheapest, is_revisit: false });
    }
}
