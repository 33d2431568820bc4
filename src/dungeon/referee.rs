//! Judging a purchase.
//!
//! Visited rooms are joined for free, so the cheapest way to finish is the minimum spanning
//! tree of the dungeon with them merged into one: Prim, started from all of them at once.
//! Asking instead whether a door lies in some minimum spanning tree goes wrong under ties.
//!
//! In a vault only one set of empty rooms is cheapest, so the same holds with the others left out.

use super::Dungeon;
use crate::graph::{Graph, Step, Vertex, Weight};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    /// The cheapest door to a new room, or one tied with it.
    Prim,
    /// It wasted nothing, but the player could not have known that.
    Gamble { cheapest: Step },
    /// It wasted points, and the budget has none to spare.
    Fatal { cheapest: Step, is_revisit: bool },
}

impl Dungeon {
    pub(crate) fn short_cuts(&self) -> &[Vertex] {
        &self.short_cuts
    }

    pub(crate) fn is_decoy(&self, room: Vertex) -> bool {
        self.decoys.contains(&room)
    }

    /// The cheapest door to a new room that is worth entering.
    pub(crate) fn best_door(&self, visited: &[Vertex]) -> Option<Step> {
        let mut doors = self.doors.leaving(visited);
        doors.retain(|door| !self.is_decoy(door.to));
        self.doors.cheapest(&doors)
    }

    /// Some orb must be still to collect.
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
