//! Tempting rules that look like Prim's and are not. A dungeon or a vault that one of them can win
//! teaches nothing, so the generators draw again.

use super::Dungeon;
use crate::graph::{Graph, ShortestPaths, Step, Vertex, Weight};

/// Whether both following shortest paths and taking the nearest door overspend, however ties fall.
pub(super) fn teaches(dungeon: &Dungeon) -> bool {
    cheapest_shortest_path_tree(dungeon) > dungeon.budget
        && !nearest_door_can_win(dungeon, &[dungeon.start])
}

/// What it costs if each room takes the cheapest of the doors that end a shortest path to it.
fn cheapest_shortest_path_tree(dungeon: &Dungeon) -> Weight {
    let graph = &dungeon.doors;
    let distances = ShortestPaths::of(graph, dungeon.start).distances;
    let last_door = |room: Vertex| {
        let doors = graph.links(room).map(|link| (link.to, graph.weight(link.edge)));
        let shortest =
            doors.filter(|&(from, cost)| distances[from].map(|d| d + cost) == distances[room]);
        shortest.map(|(_, cost)| cost).min()
    };
    (0..graph.vertex_count()).filter_map(last_door).sum()
}

/// Whether a player with lucky ties can win by always taking the cheapest door from the current
/// room to a new one, and stepping back when there is none.
///
/// The `visited` rooms must have been reached without waste.
fn nearest_door_can_win(dungeon: &Dungeon, visited: &[Vertex]) -> bool {
    let mut doors = dungeon.doors.leaving(visited);
    // Stepping back ends in the latest room that still has a way on.
    let Some(room) = doors.last().map(|door| door.from) else { return true };
    doors.retain(|door| door.from == room);
    let least = doors.iter().map(|door| dungeon.doors.weight(door.edge)).min();
    doors.into_iter().any(|door| {
        Some(dungeon.doors.weight(door.edge)) == least
            && dungeon.waste(visited, door) == Weight::ZERO
            && nearest_door_can_win(dungeon, &[visited, &[door.to]].concat())
    })
}

/// Whether a player with lucky ties can win a vault by always buying the cheapest way to the
/// nearest orb.
pub(super) fn greed_can_win(dungeon: &Dungeon) -> bool {
    greed_can_finish(dungeon, &[dungeon.start], &mut Vec::new())
}

/// Whether greed can win from the `visited` rooms, which must have been reached without waste.
///
/// Tied orbs taken in any order lead to the same rooms, so `tried` holds each set of rooms that has
/// been explored, as a bit for each room.
fn greed_can_finish(dungeon: &Dungeon, visited: &[Vertex], tried: &mut Vec<u32>) -> bool {
    let rooms = visited.iter().map(|room| 1 << room).sum();
    if tried.contains(&rooms) {
        return false;
    }
    tried.push(rooms);

    let first_doors = dungeon.doors.leaving(visited).into_iter();
    let ways: Vec<_> =
        first_doors.flat_map(|door| ways_to_an_orb(dungeon, visited, vec![door])).collect();
    let Some(least) = ways.iter().map(|way| dungeon.doors.total(way)).min() else { return true };
    ways.iter().filter(|way| dungeon.doors.total(way) == least).any(|way| {
        let mut visited = visited.to_vec();
        for &door in way {
            if dungeon.waste(&visited, door) != Weight::ZERO {
                return false;
            }
            visited.push(door.to);
        }
        greed_can_finish(dungeon, &visited, tried)
    })
}

/// Every way to go on from `way` through new, empty rooms as far as an orb.
fn ways_to_an_orb(dungeon: &Dungeon, visited: &[Vertex], way: Vec<Step>) -> Vec<Vec<Step>> {
    let room = way[way.len() - 1].to;
    if dungeon.has_orb(room) {
        return vec![way];
    }
    let is_new = |room| !visited.contains(&room) && way.iter().all(|door| door.to != room);
    let onward = dungeon.doors.steps_from(room).filter(|door| is_new(door.to));
    onward.flat_map(|door| ways_to_an_orb(dungeon, visited, [&way[..], &[door]].concat())).collect()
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
        let triangle = Dungeon::new(network("AB1 AC2 BC3"), 0);
        let tied = Dungeon::new(network("AB1 BC2 BD2 CD5 DE1 EC1"), 0);
        assert!(cheapest_shortest_path_tree(&triangle) == 3.into());
        assert!(nearest_door_can_win(&tied, &[0]));
        assert!(!nearest_door_can_win(&triangle, &[0]));
    }
}
