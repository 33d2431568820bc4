//! The two rules that look like Prim's and are not. A dungeon that either can win teaches nothing.

use super::Dungeon;
use crate::graph::{Graph, ShortestPaths, Vertex, Weight};

impl Dungeon {
    pub(super) fn teaches(&self) -> bool {
        self.cheapest_shortest_path_tree() > self.budget
            && !self.nearest_door_can_win(&[self.start])
    }

    /// Each room takes the cheapest of the doors that end a shortest path to it.
    fn cheapest_shortest_path_tree(&self) -> Weight {
        let distances = ShortestPaths::of(&self.doors, self.start).distances;
        let last_door = |room: Vertex| {
            let doors = self.doors.links(room).map(|link| (link.to, self.doors.weight(link.edge)));
            let shortest =
                doors.filter(|&(from, cost)| distances[from].map(|d| d + cost) == distances[room]);
            shortest.map(|(_, cost)| cost).min()
        };
        (0..self.doors.vertex_count()).filter_map(last_door).sum()
    }

    /// Whether, with lucky ties, the budget survives always taking the cheapest door to a new
    /// room from this one and stepping back when there is none. Nothing is wasted so far.
    fn nearest_door_can_win(&self, visited: &[Vertex]) -> bool {
        let mut doors = self.doors.leaving(visited);
        // Stepping back ends in the latest room that still has a way on.
        let Some(room) = doors.last().map(|door| door.from) else { return true };
        doors.retain(|door| door.from == room);
        let least = doors.iter().map(|door| self.doors.weight(door.edge)).min();
        doors.into_iter().any(|door| {
            Some(self.doors.weight(door.edge)) == least
                && self.waste(visited, door) == Weight::ZERO
                && self.nearest_door_can_win(&[visited, &[door.to]].concat())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{dungeon, network};

    /// The least that the nearest-door rule can spend, by playing out every tie.
    fn nearest_door(dungeon: &Dungeon, visited: &[Vertex], way_back: &[Vertex]) -> Weight {
        let Some((&room, earlier)) = way_back.split_last() else { return Weight::ZERO };
        let new = dungeon.doors.steps_from(room).filter(|door| !visited.contains(&door.to));
        let new: Vec<_> = new.map(|door| (dungeon.doors.weight(door.edge), door.to)).collect();
        let Some(&(least, _)) = new.iter().min() else {
            return nearest_door(dungeon, visited, earlier);
        };
        let onward =
            |to| nearest_door(dungeon, &[visited, &[to]].concat(), &[way_back, &[to]].concat());
        new.iter().filter(|door| door.0 == least).map(|door| least + onward(door.1)).min().unwrap()
    }

    /// The least that Dijkstra's rule can spend, by playing out every tie.
    fn shortest_paths(dungeon: &Dungeon, reached: &[(Vertex, Weight)]) -> Weight {
        let mut new = Vec::new();
        for &(room, distance) in reached {
            for door in
                dungeon.doors.steps_from(room).filter(|door| reached.iter().all(|r| r.0 != door.to))
            {
                let cost = dungeon.doors.weight(door.edge);
                new.push((distance + cost, door.to, cost));
            }
        }
        let least = new.iter().map(|door| door.0).min();
        let tied = new.into_iter().filter(|door| Some(door.0) == least);
        let spend = |(distance, to, cost)| {
            cost + shortest_paths(dungeon, &[reached, &[(to, distance)]].concat())
        };
        tied.map(spend).min().unwrap_or_default()
    }

    #[test]
    fn both_wrong_rules_overspend_however_ties_fall() {
        for seed in 0..1200 {
            let dungeon = dungeon(seed, 5 + seed as usize % 6);
            let start = dungeon.start;
            assert!(nearest_door(&dungeon, &[start], &[start]) > dungeon.budget, "{seed}");
            assert!(shortest_paths(&dungeon, &[(start, Weight::ZERO)]) > dungeon.budget, "{seed}");
        }
    }

    #[test]
    fn one_lucky_tie_is_enough_to_reject_a_dungeon() {
        assert!(Dungeon::new(network("AB1 AC2 BC3"), 0).cheapest_shortest_path_tree() == 3.into());
        assert!(Dungeon::new(network("AB1 BC2 BD2 CD5 DE1 EC1"), 0).nearest_door_can_win(&[0]));
        assert!(!Dungeon::new(network("AB1 AC2 BC3"), 0).nearest_door_can_win(&[0]));
    }
}
