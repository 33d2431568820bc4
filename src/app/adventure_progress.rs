//! How far the player has come in the adventure.

use super::Store;
use super::link::PageLink;
use super::saves::{ADVENTURE_STARS, StarBook};
use crate::play::Stars;
use crate::play::adventure::AdventureLevel;

pub(crate) struct AdventureProgress(StarBook);

impl AdventureProgress {
    pub fn open(store: &dyn Store) -> Self {
        Self(StarBook::open(store, ADVENTURE_STARS))
    }

    pub fn stars(&self, level: AdventureLevel) -> Option<Stars> {
        self.0.get(&level.address()).map(|award| award.stars)
    }

    /// The level after the furthest one won. Once the last is won, it is the first level with the
    /// fewest stars.
    pub fn next_level(&self) -> AdventureLevel {
        let furthest = AdventureLevel::all().filter(|&level| self.stars(level).is_some()).last();
        let poorest = || AdventureLevel::all().min_by_key(|&level| self.stars(level));
        furthest.and_then(AdventureLevel::next).or_else(poorest).unwrap_or(AdventureLevel::FIRST)
    }

    /// The stars won so far, in words: `14 of 90 stars`.
    pub fn tally(&self) -> String {
        let won: usize =
            AdventureLevel::all().filter_map(|level| self.stars(level)).map(Stars::count).sum();
        format!("{won} of {} stars", AdventureLevel::all().count() * Stars::MOST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::MemoryStore;
    use crate::app::saves::Award;
    use crate::play::Foreknowledge;

    #[test]
    fn play_goes_on_from_the_furthest_win_and_then_fills_the_gaps() {
        let store = MemoryStore::default();
        let next = ["1", "7", "3", "30"].map(|level| {
            let address = format!("/adventure/{level}");
            let award = Award { stars: Stars::ONE, knew: Foreknowledge::Nothing };
            StarBook::record(&store, ADVENTURE_STARS, &address, award);
            AdventureProgress::open(&store).next_level().to_string()
        });
        assert_eq!(next, ["2", "8", "8", "2"]);
        assert_eq!(AdventureProgress::open(&store).tally(), "4 of 90 stars");
        assert_eq!(
            AdventureProgress::open(&MemoryStore::default()).next_level(),
            AdventureLevel::FIRST
        );
    }
}
