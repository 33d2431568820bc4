//! The cheapest way to the orbs: Prim over each subset of the empty rooms.

use crate::dungeon::Dungeon;
use crate::graph::{Graph, Network, Vertex, Weight};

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
    #[cfg(feature = "web")]
    pub(crate) fn cost_without_short_cuts(&self) -> Weight {
        let empty = [&self.short_cuts[..], &self.decoys].concat();
        cost_avoiding(&self.doors, self.start, &empty).expect("the orbs are joined without them")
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
