//! Finding mazes that earn a level. Worksheet links depend on every number here.

use super::{Difficulty, Ends, Level, Maze, MazePlan, MazeSpec, Shape, Stages};
use crate::{ErrorKind, Invalid, Seed};

impl Level {
    /// Stages may put a rating out of reach, so the search for it has to stop.
    pub(crate) const TRIES: usize = 8;

    /// Different mazes of this level, the same ones for the same seed. There are hundreds of
    /// thousands, so `take` what you need.
    ///
    /// ```
    /// use primrose::maze::{Level, Shape};
    ///
    /// let floors: Vec<_> = Level::Medium.mazes(&7.into(), Shape::Square).take(2).collect();
    /// assert_ne!(floors[0].passages(), floors[1].passages());
    /// ```
    pub fn mazes(self, seed: &Seed, shape: Shape) -> impl Iterator<Item = Maze> + use<> {
        let candidates = seed.offspring().map(move |seed| self.preset(seed, shape).grow());
        candidates.filter(move |maze| self.suits(maze))
    }

    /// The preset with this seed if that suits, or else with one derived from it.
    #[cfg(feature = "web")]
    pub(crate) fn spec_from(self, seed: &Seed, shape: Shape) -> MazeSpec {
        let own = self.preset(seed.clone(), shape);
        if self.suits(&own.grow()) {
            return own;
        }
        self.mazes(seed, shape).next().map_or(own, |maze| maze.spec().clone())
    }

    /// Different mazes with these stages, as near this level as they come.
    pub fn mazes_with(
        self,
        seed: &Seed,
        shape: Shape,
        stages: Stages,
    ) -> Result<impl Iterator<Item = Maze> + use<>, Invalid> {
        let mask_size = stages.outline.as_ref().and_then(|outline| outline.size());
        if matches!(stages.ends, Ends::Picked(_)) && mask_size.is_none() {
            let why = "The ends cannot be two cells when the difficulty decides the size.";
            return Err(ErrorKind::Unsupported.because(why));
        }
        let tries = match mask_size {
            _ if stages == Stages::default() => usize::MAX,
            Some(_) => 1,
            None => Self::TRIES,
        };
        let preset = self.sized_preset(seed.clone(), shape, stages.outline.is_some());
        let plan = MazeSpec { size: mask_size.unwrap_or(preset.size), ..preset }.with(stages)?;
        let mut seeds = seed.offspring();
        Ok(std::iter::from_fn(move || self.best_of(&plan, seeds.by_ref().take(tries))))
    }

    /// The first that suits, or failing that the first of those nearest to the rating.
    pub(crate) fn best_of(
        self,
        plan: &MazePlan,
        seeds: impl Iterator<Item = Seed>,
    ) -> Option<Maze> {
        let mut nearest: Option<(usize, Maze)> = None;
        for maze in seeds.map(|seed| plan.clone().with_seed(seed).grow()) {
            if self.suits(&maze) {
                return Some(maze);
            }
            let miss = self.miss(Difficulty::of(&maze));
            if nearest.as_ref().is_none_or(|(least, _)| miss < *least) {
                nearest = Some((miss, maze));
            }
        }
        nearest.map(|(_, maze)| maze)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_preset_always_gives_its_rating() {
        for seed in 0..100 {
            assert!(
                Level::First.suits(&Level::First.spec_from(&seed.into(), Shape::Square).grow())
            );
        }
    }
}
