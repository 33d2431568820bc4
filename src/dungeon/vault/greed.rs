//! The tempting rule: buy the cheapest way to the nearest orb. A vault that it can win is no puzzle.

use crate::dungeon::Dungeon;
use crate::graph::{Step, Vertex, Weight};

impl Dungeon {
    /// Whether the budget survives that rule with lucky ties.
    pub(super) fn greed_can_win(&self) -> bool {
        self.greed_can_finish(&[self.start], &mut Vec::new())
    }

    /// Nothing is wasted so far. Tied orbs taken in any order lead to the same rooms, so each set
    /// of rooms is `tried` once.
    fn greed_can_finish(&self, visited: &[Vertex], tried: &mut Vec<u32>) -> bool {
        let rooms = visited.iter().map(|room| 1 << room).sum();
        if tried.contains(&rooms) {
            return false;
        }
        tried.push(rooms);

        let ways: Vec<_> = (self.doors.leaving(visited).into_iter())
            .flat_map(|door| self.ways_to_an_orb(visited, vec![door]))
            .collect();
        let Some(least) = ways.iter().map(|way| self.doors.total(way)).min() else { return true };
        ways.iter().filter(|way| self.doors.total(way) == least).any(|way| {
            let mut visited = visited.to_vec();
            let is_thrifty = way.iter().all(|&door| {
                let waste = self.waste(&visited, door);
                visited.push(door.to);
                waste == Weight::ZERO
            });
            is_thrifty && self.greed_can_finish(&visited, tried)
        })
    }

    /// Every way to go on from `way` through new, empty rooms as far as an orb.
    fn ways_to_an_orb(&self, visited: &[Vertex], way: Vec<Step>) -> Vec<Vec<Step>> {
        let room = way[way.len() - 1].to;
        if self.has_orb(room) {
            return vec![way];
        }
        let is_new = |room| !visited.contains(&room) && way.iter().all(|door| door.to != room);
        (self.doors.steps_from(room).filter(|door| is_new(door.to)))
            .flat_map(|door| self.ways_to_an_orb(visited, [&way[..], &[door]].concat()))
            .collect()
    }
}
