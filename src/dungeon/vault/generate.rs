//! Drawing a vault from a seed. Links depend on every draw; `docs/vault.md` defines them.

use super::plan::Plan;
use super::{Vault, VaultSpec};
use crate::dungeon::Dungeon;
use crate::dungeon::generate::draw_cost;
use crate::graph::{Network, WeightedEdge, letters};
use crate::seed::Stream;

impl VaultSpec {
    /// Draws vaults until one has a single best set of short cuts, which greed does not find.
    pub fn generate(&self) -> Vault {
        let mut stream = self.seed.stream();
        loop {
            if let Some(dungeon) = draw(self.rooms.get(), &mut stream)
                && !dungeon.greed_can_win()
            {
                return Vault(dungeon);
            }
        }
    }
}

pub(super) fn draw(rooms: usize, stream: &mut Stream) -> Option<Dungeon> {
    let doors = Plan::new(rooms).draw_doors(stream).into_iter();
    let doors = doors.map(|ends| WeightedEdge { ends, weight: draw_cost(stream) }).collect();

    let mut orbs: Vec<_> = (0..rooms).collect();
    let two_in_five = (2 * rooms + 2) / 5;
    let mut empty: Vec<_> =
        (0..two_in_five).map(|_| orbs.remove(stream.below(orbs.len()))).collect();
    empty.sort_unstable();
    let start = stream.pick(&orbs)?;
    Dungeon::with_empty_rooms(Network::new((0..rooms).map(letters).collect(), doors), start, &empty)
}
