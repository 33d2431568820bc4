//! The five levels of difficulty: what earns each, and finding mazes that do. Worksheet links
//! depend on every number here.

use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::shape::CELL;
use super::{Algorithm, Difficulty, Ends, Maze, MazePlan, MazeSpec, Shape, Size, Stages};
use crate::choice::Choice;
use crate::english::count;
use crate::gradual::{Pace, at_once};
use crate::{ErrorKind, Invalid, Seed};

/// How hard a maze is. [`Level::mazes`] chooses a size and a generator, and finds mazes that earn it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    EnumMessage,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    /// For a child of three or four.
    #[strum(message = "First maze")]
    First,
    /// From about five.
    #[default]
    #[strum(message = "Easy")]
    Easy,
    /// From about eight.
    #[strum(message = "Medium")]
    Medium,
    /// Several minutes for an adult.
    #[strum(message = "Hard")]
    Hard,
    /// As fine as a pencil can follow on one sheet.
    #[strum(message = "Expert")]
    Expert,
}

/// What earns a level, and what usually makes a maze of it.
struct Tuning {
    scores: RangeInclusive<usize>,
    /// With fewer choices than this, a maze is a bare corridor.
    fewest_choices: usize,
    algorithm: Algorithm,
    /// The side of an outline, in square cells.
    outline_cells: usize,
}

impl Level {
    /// How many seeds are tried for one maze. Stages may put a level out of reach, so the search for
    /// it has to stop.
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

    /// Different mazes with these stages, as near this level as they come.
    pub fn mazes_with(
        self,
        seed: &Seed,
        shape: Shape,
        stages: Stages,
    ) -> Result<impl Iterator<Item = Maze> + use<>, Invalid> {
        let (plan, tries) = self.search(seed, shape, stages)?;
        let mut seeds = seed.offspring();
        Ok(std::iter::from_fn(move || {
            at_once(async |pace| self.best_of(&plan, seeds.by_ref().take(tries), pace).await)
        }))
    }

    /// The kind of maze to grow for this level, and how many seeds to try for each.
    pub(crate) fn search(
        self,
        seed: &Seed,
        shape: Shape,
        stages: Stages,
    ) -> Result<(MazePlan, usize), Invalid> {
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
        let algorithm = stages.algorithm_or(preset.algorithm);
        let plan = MazeSpec { size: mask_size.unwrap_or(preset.size), algorithm, ..preset }
            .with(stages)?;
        Ok((plan, tries))
    }

    /// The plan's own seed if its maze suits the level, or else the first derived seed whose maze
    /// does. Stages may put the level out of reach.
    pub(crate) fn seed_for(self, plan: &MazePlan) -> Option<Seed> {
        let own = &plan.spec().seed;
        let tries = if *plan.stages() == Stages::default() { usize::MAX } else { 3 * Self::TRIES };
        let mut seeds = [own.clone()].into_iter().chain(own.offspring().take(tries));
        seeds.find(|seed| self.suits(&plan.clone().with_seed(seed.clone()).grow()))
    }

    /// Grows a maze from each seed, and returns the first that suits the level. If none does, it
    /// returns the first of those that come nearest.
    pub(crate) async fn best_of(
        self,
        plan: &MazePlan,
        seeds: impl Iterator<Item = Seed>,
        pace: &Pace,
    ) -> Option<Maze> {
        let mut nearest: Option<(usize, Maze)> = None;
        for seed in seeds {
            let maze = plan.clone().with_seed(seed).grow_gradually(pace).await;
            if self.suits(&maze) {
                return Some(maze);
            }
            let miss = self.miss(Difficulty::of(&maze));
            if nearest.as_ref().is_none_or(|(least, _)| miss < *least) {
                nearest = Some((miss, maze));
            }
            pace.pause("Trying another maze", 0, 1).await;
        }
        nearest.map(|(_, maze)| maze)
    }

    fn tuning(self) -> Tuning {
        let (scores, fewest_choices, algorithm, outline_cells) = match self {
            Self::First => (0..=54, 3, Algorithm::Prim, 13),
            Self::Easy => (55..=139, 6, Algorithm::Prim, 17),
            Self::Medium => (140..=299, 12, Algorithm::Wilson, 25),
            Self::Hard => (300..=649, 16, Algorithm::Wilson, 37),
            Self::Expert => (650..=usize::MAX, 24, Algorithm::Backtracker, 44),
        };
        Tuning { scores, fewest_choices, algorithm, outline_cells }
    }

    /// The level that a maze with these measures earns.
    pub(crate) fn of(measured: Difficulty) -> Self {
        let earned = Self::ALL.iter().copied().find(|level| level.miss(measured) == 0);
        earned.expect("every score has a rating")
    }

    /// A sentence that gives a maze's level and the measures behind it.
    pub(crate) fn describe(measured: Difficulty) -> String {
        format!(
            "{}: a route of {} with {}, and {}.",
            Self::of(measured).label(),
            count(measured.solution_cells, "cell"),
            count(measured.choices, "choice"),
            count(measured.dead_ends, "dead end")
        )
    }

    /// The scores that earn this level.
    pub(crate) fn scores(self) -> RangeInclusive<usize> {
        self.tuning().scores
    }

    /// Whether a maze earns this level, and has choices enough not to be a bare corridor.
    pub(crate) fn suits(self, maze: &Maze) -> bool {
        let measured = Difficulty::of(maze);
        Self::of(measured) == self && measured.choices >= self.tuning().fewest_choices
    }

    /// How far a score is from those that earn this level.
    fn miss(self, measured: Difficulty) -> usize {
        let (least, most) = self.scores().into_inner();
        measured.score().abs_diff(measured.score().clamp(least, most))
    }

    /// The size and the generator that usually earn this level.
    pub(crate) fn preset(self, seed: Seed, shape: Shape) -> MazeSpec {
        let sizes_by_level = match shape {
            Shape::Square => [(6, 6), (11, 11), (18, 20), (28, 32), (40, 46)],
            Shape::Hexagon => [(6, 6), (10, 11), (17, 20), (26, 32), (38, 48)],
            Shape::Triangle => [(9, 5), (17, 9), (29, 15), (45, 25), (57, 38)],
            Shape::Circle => [(4, 4), (7, 7), (12, 12), (18, 18), (22, 22)],
        };
        let (width, height) = sizes_by_level[self as usize];
        MazeSpec {
            seed,
            size: Size::preset(shape, width, height),
            algorithm: self.tuning().algorithm,
        }
    }

    /// The preset, on a larger grid if there is an outline. An outline keeps about half of its
    /// grid, and needs more cells to be recognised.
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
        self.tuning().outline_cells
    }

    /// The thickness of a letter's strokes, in cells.
    pub(crate) fn stroke_cells(self) -> usize {
        2 + self as usize
    }
}

impl Choice for Level {
    const NOUN: &'static str = "difficulty";
}

impl FromStr for Level {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn most_mazes_of_each_preset_earn_its_rating() {
        for &shape in Shape::ALL {
            for &level in Level::ALL {
                let suited =
                    (0..60).filter(|&seed| level.suits(&level.preset(seed.into(), shape).grow()));
                let suited = suited.count();
                assert!(suited >= 45, "{shape} {level:?}: {suited} of 60");
            }
        }
    }

    #[test]
    fn a_preset_always_gives_its_rating() {
        for seed in 0..100 {
            assert!(
                Level::First
                    .suits(&Level::First.mazes(&seed.into(), Shape::Square).next().unwrap())
            );
        }
    }
}
