//! Levels for mazes with an outline, loops or other ends. Worksheet links depend on every number here.

use super::shape::CELL;
use super::{Difficulty, Ends, Level, Maze, MazePlan, MazeSpec, Shape, Size, Stages};
use crate::{ErrorKind, Invalid, Seed};

/// Stages may put a rating out of reach, so the search for it has to stop.
pub(crate) const TRIES: usize = 8;

impl Level {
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
            None => TRIES,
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

    /// An outline keeps about half of its grid, and needs more cells to be recognised.
    pub(crate) fn sized_preset(self, seed: Seed, shape: Shape, has_outline: bool) -> MazeSpec {
        let preset = self.preset(seed, shape);
        if !has_outline {
            return preset;
        }
        let [width, height] = [shape.pitch().x, shape.pitch().y]
            .map(|pitch| self.outline_cells() * CELL as usize / pitch as usize);
        MazeSpec { size: Size::preset(shape, width, height), ..preset }
    }

    /// The side of an outline, in square cells.
    pub(crate) fn outline_cells(self) -> usize {
        match self {
            Self::First => 13,
            Self::Easy => 17,
            Self::Medium => 25,
            Self::Hard => 37,
            Self::Expert => 44,
        }
    }

    /// The thickness of a letter's strokes.
    #[cfg(any(feature = "cli", feature = "web"))]
    pub(crate) fn stroke_cells(self) -> usize {
        2 + self as usize
    }
}
