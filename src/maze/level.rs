//! The five ratings, and mazes that earn them. Worksheet links depend on every number here.

use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::{Algorithm, Difficulty, Maze, MazeSpec, Shape, Size};
use crate::choice::Choice;
use crate::{Invalid, Seed};

/// A rating, and the size and generator that usually earn it.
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

impl Level {
    pub(crate) fn of(measured: Difficulty) -> Self {
        let earned = Self::ALL.iter().copied().find(|level| level.miss(measured) == 0);
        earned.expect("every score has a rating")
    }

    /// How far a score is from those that earn this rating.
    pub(super) fn miss(self, measured: Difficulty) -> usize {
        let (least, most) = match self {
            Self::First => (0, 54),
            Self::Easy => (55, 139),
            Self::Medium => (140, 299),
            Self::Hard => (300, 649),
            Self::Expert => (650, usize::MAX),
        };
        measured.score().abs_diff(measured.score().clamp(least, most))
    }

    pub(crate) fn preset(self, seed: Seed, shape: Shape) -> MazeSpec {
        let sizes_by_level = match shape {
            Shape::Square => [(6, 6), (11, 11), (18, 20), (28, 32), (40, 46)],
            Shape::Hexagon => [(6, 6), (10, 11), (17, 20), (26, 32), (38, 48)],
            Shape::Triangle => [(9, 5), (17, 9), (29, 15), (45, 25), (57, 38)],
            Shape::Circle => [(4, 4), (7, 7), (12, 12), (18, 18), (22, 22)],
        };
        let (width, height) = sizes_by_level[self as usize];
        let algorithm = match self {
            Self::First | Self::Easy => Algorithm::Prim,
            Self::Medium | Self::Hard => Algorithm::Wilson,
            Self::Expert => Algorithm::Backtracker,
        };
        MazeSpec { seed, size: Size::preset(shape, width, height), algorithm }
    }

    /// Whether a maze earns this rating, and has choices enough not to be a bare corridor.
    pub(crate) fn suits(self, maze: &Maze) -> bool {
        let fewest_choices = match self {
            Self::First => 3,
            Self::Easy => 6,
            Self::Medium => 12,
            Self::Hard => 16,
            Self::Expert => 24,
        };
        let measured = Difficulty::of(maze);
        Self::of(measured) == self && measured.choices >= fewest_choices
    }

    /// Different mazes of this level, the same ones for the same seed.
    pub fn mazes(self, seed: &Seed, shape: Shape) -> impl Iterator<Item = Maze> + use<> {
        let candidates = seed.offspring().map(move |seed| self.preset(seed, shape).grow());
        candidates.filter(move |maze| self.suits(maze))
    }
}

#[cfg(feature = "web")]
impl Level {
    /// A maze's level, and the measures behind it.
    pub(crate) fn describe(measured: Difficulty) -> String {
        use crate::english::count;

        format!(
            "{}: a route of {} with {}, and {}.",
            Self::of(measured).label(),
            count(measured.solution_cells, "cell"),
            count(measured.choices, "choice"),
            count(measured.dead_ends, "dead end")
        )
    }

    /// The preset with this seed if that suits, or else with one derived from it.
    pub(crate) fn spec_from(self, seed: &Seed, shape: Shape) -> MazeSpec {
        let own = self.preset(seed.clone(), shape);
        if self.suits(&own.grow()) {
            return own;
        }
        self.mazes(seed, shape).next().map_or(own, |maze| maze.spec().clone())
    }
}

impl Choice for Level {
    const PART: &'static str = "difficulty";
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
                Level::First.suits(&Level::First.spec_from(&seed.into(), Shape::Square).grow())
            );
        }
    }
}
