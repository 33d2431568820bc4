//! The cheapest way to the orbs: Prim over each subset of the empty rooms.
//! MERGED: The tempting rule: buy the cheapest way to the nearest orb. A vault that it can win is no puzzle.

use crate::dungeon::Dungeon;
use crate::graph::{Graph, Network, Step, Vertex, Weight};

impl Dungeon {
    /// `None` unless the orbs can be joined without the empty rooms, and exactly one subset of
    /// those is cheapest, which is neither none nor all of them.
    pub(super) fn with_empty_rooms(
        doors: Network,
        start: Vertex,
        empty: &[Vertex],
    ) -> Option<Self> {
        cost_avoiding(&doors, start, empty)?;
        let priced = |decoys: Vec<Vertex>| Some((cost_avoiding(&doors, start, &decoys)?, decoys));
        let ways: Vec<_> = subsets(empty).filter_map(priced).collect();
        let (budget, decoys) = ways.iter().min_by_key(|(cost, _)| cost)?.clone();

        let is_sole = ways.iter().filter(|(cost, _)| *cost == budget).count() == 1;
        let short_cuts: Vec<_> =
            empty.iter().copied().filter(|room| !decoys.contains(room)).collect();
        let is_a_choice = !short_cuts.is_empty() && !decoys.is_empty();
        (is_sole && is_a_choice).then_some(Self { doors, start, budget, short_cuts, decoys })
    }

    /// What the orbs would cost without entering any empty room.
    pub(crate) fn cost_without_short_cuts(&self) -> Weight {
        let empty = [&self.short_cuts[..], &self.decoys].concat();
        cost_avoiding(&self.doors, self.start, &empty).expect("the orbs are joined without them")
    }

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

/// Of joining all the other rooms, if they can be joined.
fn cost_avoiding(doors: &Network, start: Vertex, avoided: &[Vertex]) -> Option<Weight> {
    let tree = doors.prim_avoiding(&[start], avoided);
    (1 + tree.len() + avoided.len() == doors.vertex_count()).then(|| doors.total(&tree))
}

fn subsets(rooms: &[Vertex]) -> impl Iterator<Item = Vec<Vertex>> {
    (0..1usize << rooms.len()).map(|bits| {
        (0..rooms.len()).filter(|index| bits >> index & 1 == 1).map(|index| rooms[index]).collect()
    })
}
