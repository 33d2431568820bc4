//! How far the player has come in the adventure.

use super::Store;
use super::link::PageLink;
use super::saves::{ADVENTURE_STARS, StarBook};
use crate::play::Stars;
use crate::play::adventure::AdventureLevel;

pub(crate) struct AdventureProgress(StarBook);

/// The end of a chapter, or of the whole adventure.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Milestone {
    pub title: String,
    pub detail: String,
    pub is_finale: bool,
}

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
        self.tally_of(&Vec::from_iter(AdventureLevel::all()))
    }

    fn tally_of(&self, levels: &[AdventureLevel]) -> String {
        let won: usize =
            levels.iter().filter_map(|&level| self.stars(level)).map(Stars::count).sum();
        format!("{won} of {} stars", levels.len() * Stars::MOST)
    }

    /// What winning a level brings to an end, if it is the last of its chapter.
    pub fn milestone(&self, level: AdventureLevel) -> Option<Milestone> {
        let (chapter, levels) = level.chapter();
        if levels.last() != Some(&level) {
            return None;
        }
        Some(match level.next() {
            Some(next) => Milestone {
                title: format!("You made it through {}!", chapter.title.to_ascii_lowercase()),
                detail: format!(
                    "{}. Next: {}.",
                    self.tally_of(&levels),
                    next.chapter().0.title.to_ascii_lowercase()
                ),
                is_finale: false,
            },
            None => Milestone {
                title: "You finished the adventure!".to_owned(),
                detail: format!("That was the last level. You have {}.", self.tally()),
                is_finale: true,
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::MemoryStore;
    use crate::app::saves::Award;
    use crate::play::Foreknowledge;

    #[test]
    fn the_last_level_of_each_chapter_is_a_milestone() {
        let progress = AdventureProgress::open(&MemoryStore::default());
        let milestones: Vec<_> =
            AdventureLevel::all().filter_map(|it| progress.milestone(it)).collect();
        assert_eq!(
            milestones.iter().map(|it| it.is_finale).collect::<Vec<_>>(),
            [false, false, false, false, true]
        );
        assert_eq!(milestones[0].title, "You made it through the garden!");
        assert_eq!(milestones[0].detail, "0 of 18 stars. Next: the gatehouse.");
    }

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
