//! Generating a dungeon from a seed. Links depend on every random draw, and
//! `docs/reference/dungeon.md` defines them.

use super::wrong_rules::teaches;
use super::{Dungeon, DungeonSpec};
use crate::graph::{Network, Weight, WeightedEdge, letters};
use crate::seed::Stream;

const DEAREST_DOOR: usize = 9;

impl DungeonSpec {
    /// Makes the dungeon. Neither taking each room's cheapest door nor following shortest paths
    /// from the start will win it.
    pub fn generate(&self) -> Dungeon {
        let mut stream = self.seed.stream();
        loop {
            let dungeon = draw(self.rooms.get(), &mut stream);
            if teaches(&dungeon) {
                return dungeon;
            }
        }
    }
}

pub(super) fn draw_cost(stream: &mut Stream) -> Weight {
    (1 + stream.below(DEAREST_DOOR) as i32).into()
}

/// Draws a door from each room to a random other, and then chains the rooms so that all are joined.
fn draw(rooms: usize, stream: &mut Stream) -> Dungeon {
    let mut doors: Vec<WeightedEdge> = Vec::new();
    let mut add_door = |a: usize, b: usize, stream: &mut Stream| {
        let ends = [a.min(b), a.max(b)];
        if doors.iter().all(|door| door.ends != ends) {
            doors.push(WeightedEdge { ends, weight: draw_cost(stream) });
        }
    };
    for room in 0..rooms {
        let other = stream.below(rooms - 1);
        add_door(room, other + usize::from(other >= room), stream);
    }
    for room in 1..rooms {
        add_door(room - 1, room, stream);
    }
    let start = stream.below(rooms);
    Dungeon::new(Network::new((0..rooms).map(letters).collect(), doors), start)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;
    use crate::graph::Graph;
    use crate::testing::{dungeon, petgraph_total};

    #[test]
    fn the_expected_share_of_draws_teach() {
        for (rooms, percent) in [(5, 20..27), (10, 83..90), (25, 98..101)] {
            let mut stream = Seed::from(1).stream();
            let passed = (0..3000).filter(|_| teaches(&draw(rooms, &mut stream))).count() / 30;
            assert!(percent.contains(&passed), "{passed}% at {rooms} rooms");
        }
    }

    #[test]
    fn doors_are_single_cheap_and_budgeted_as_petgraph_would() {
        for seed in 0..210 {
            let rooms = 5 + seed as usize % 21;
            let dungeon = dungeon(seed, rooms);
            let doors = dungeon.doors().edges();
            assert_eq!(dungeon.doors().vertex_count(), rooms);
            for (index, door) in doors.iter().enumerate() {
                assert!(door.ends[0] < door.ends[1]);
                assert!(doors[..index].iter().all(|other| other.ends != door.ends));
                assert!((Weight::from(1)..=9.into()).contains(&door.weight));
            }
            let cost = |door: &WeightedEdge| door.weight.to_string().parse().unwrap();
            let total =
                petgraph_total(doors.iter().map(|door| (door.ends[0], door.ends[1], cost(door))));
            assert_eq!(dungeon.budget(), (total as i32).into());
        }
    }
}
