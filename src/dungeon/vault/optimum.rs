//! Finding a vault's budget, by running Prim with each subset of the empty rooms left out.

use crate::dungeon::{Dungeon, cost_avoiding};
use crate::graph::{Network, Vertex};

/// Makes a dungeon in which the `empty` rooms have no orbs.
///
/// Returns `None` unless it is a fair puzzle. The orbs must be joinable without any empty room, and
/// exactly one subset of the empty rooms must be cheapest, which is neither none nor all of them.
pub(super) fn dungeon_with_empty_rooms(
    doors: Network,
    start: Vertex,
    empty: &[Vertex],
) -> Option<Dungeon> {
    cost_avoiding(&doors, start, empty)?;
    let priced = |decoys: Vec<Vertex>| Some((cost_avoiding(&doors, start, &decoys)?, decoys));
    let ways: Vec<_> = subsets(empty).filter_map(priced).collect();
    let (budget, decoys) = ways.iter().min_by_key(|(cost, _)| cost)?.clone();

    let is_unique = ways.iter().filter(|(cost, _)| *cost == budget).count() == 1;
    let short_cuts: Vec<_> = empty.iter().copied().filter(|room| !decoys.contains(room)).collect();
    let is_a_choice = !short_cuts.is_empty() && !decoys.is_empty();
    (is_unique && is_a_choice).then_some(Dungeon { doors, start, budget, short_cuts, decoys })
}

fn subsets(rooms: &[Vertex]) -> impl Iterator<Item = Vec<Vertex>> {
    (0..1usize << rooms.len()).map(|bits| {
        (0..rooms.len()).filter(|index| bits >> index & 1 == 1).map(|index| rooms[index]).collect()
    })
}
