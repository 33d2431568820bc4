//! How hard a maze is, by measurement. Worksheet links depend on every number here.

use std::{fmt, str::FromStr};

use super::{Algorithm, Maze, MazeSpec, Shape, Size};
use crate::Seed;
use crate::input::{Choice, Invalid};
use crate::words::count;

/// A rating, and the size and generator that usually earn it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    /// For a child of three or four.
    First,
    /// From about five.
    #[default]
    Easy,
    /// From about eight.
    Medium,
    /// Several minutes for an adult.
    Hard,
    /// As fine as a pencil can follow on one sheet.
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    pub solution_cells: usize,
    /// Cells on the solution at which a wrong turn can be taken.
    pub choices: usize,
    /// Cells with one way out, other than the start and the finish.
    pub dead_ends: usize,
}

impl Difficulty {
    pub(super) fn of(maze: &Maze) -> Self {
        let solution = maze.solution();
        let ways_on = |cell| maze.exits(cell).len() - usize::from(cell != maze.start());
        let between =
            (0..maze.cell_count()).filter(|&cell| cell != maze.start() && cell != maze.finish());
        Self {
            solution_cells: solution.len(),
            choices: solution[..solution.len() - 1]
                .iter()
                .filter(|&&cell| ways_on(cell) > 1)
                .count(),
            dead_ends: between.filter(|&cell| maze.exits(cell).len() == 1).count(),
        }
    }

    pub fn level(self) -> Level {
        match self.solution_cells + 3 * self.choices + self.dead_ends / 2 {
            ..55 => Level::First,
            55..140 => Level::Easy,
            140..300 => Level::Medium,
            300..650 => Level::Hard,
            _ => Level::Expert,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cells, choices) = (count(self.solution_cells, "cell"), count(self.choices, "choice"));
        write!(
            f,
            "{}: a route of {cells} with {choices}, and {}.",
            self.level().label(),
            count(self.dead_ends, "dead end")
        )
    }
}

impl Level {
    pub(crate) fn preset(self, seed: Seed, shape: Shape) -> MazeSpec {
        use Algorithm::{Backtracker, Prim, Wilson};
        let sizes = match shape {
            Shape::Square => [(6, 6), (11, 11), (18, 20), (28, 32), (40, 46)],
            Shape::Hexagon => [(6, 6), (10, 11), (17, 20), (26, 32), (38, 48)],
            Shape::Triangle => [(9, 5), (17, 9), (29, 15), (45, 25), (57, 38)],
            Shape::Circle => [(4, 4), (7, 7), (12, 12), (18, 18), (22, 22)],
        };
        let (width, height) = sizes[self as usize];
        let algorithm = [Prim, Prim, Wilson, Wilson, Backtracker][self as usize];
        MazeSpec { seed, size: Size::preset(shape, width, height), algorithm }
    }

    /// The level whose preset this is, if any.
    pub(crate) fn of_preset(spec: &MazeSpec) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|level| level.preset(spec.seed.clone(), spec.size.shape()) == *spec)
    }

    /// Whether a maze earns this rating, and has choices enough not to be a bare corridor.
    pub(crate) fn suits(self, maze: &Maze) -> bool {
        let measured = maze.difficulty();
        measured.level() == self && measured.choices >= [3, 6, 12, 16, 24][self as usize]
    }

    /// Different mazes of this level, the same ones for the same seed.
    pub fn mazes(self, seed: &Seed, shape: Shape) -> impl Iterator<Item = Maze> + use<> {
        let candidates = seed.offspring().map(move |seed| self.preset(seed, shape).grow());
        candidates.filter(move |maze| self.suits(maze))
    }

    /// The preset with this seed if that suits, or else with one derived from it.
    pub(crate) fn spec_from(self, seed: &Seed, shape: Shape) -> MazeSpec {
        let own = self.preset(seed.clone(), shape);
        let other = (!self.suits(&own.grow())).then(|| self.mazes(seed, shape).next()).flatten();
        other.map_or(own, |maze| maze.spec().clone())
    }
}

impl Choice for Level {
    const PART: &'static str = "difficulty";
    const ALL: &'static [Self] = &[Self::First, Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    fn name(self) -> &'static str {
        ["first", "easy", "medium", "hard", "expert"][self as usize]
    }

    fn label(self) -> &'static str {
        ["First maze", "Easy", "Medium", "Hard", "Expert"][self as usize]
    }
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
    use crate::testing::{prim_maze, spec};

    #[test]
    fn a_known_maze_is_measured() {
        let measured = Difficulty::of(&prim_maze(42, 4, 3));
        assert_eq!(measured, Difficulty { solution_cells: 7, choices: 1, dead_ends: 2 });
        assert_eq!(measured.level(), Level::First);
    }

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

    #[test]
    fn dead_ends_match_the_published_shares() {
        use Algorithm::*;
        for (algorithm, percent) in [
            (Prim, 30.0),
            (Frontier, 36.0),
            (Backtracker, 10.0),
            (Wilson, 29.0),
            (HuntAndKill, 10.0),
        ] {
            let dead_ends = |seed| {
                Difficulty::of(&spec(seed, Shape::Square, 100, 100, algorithm).grow()).dead_ends
            };
            let measured = (0..10).map(dead_ends).sum::<usize>() as f64 / 1000.0;
            assert!((measured - percent).abs() < 1.5, "{algorithm}: {measured}%");
        }
    }
}
