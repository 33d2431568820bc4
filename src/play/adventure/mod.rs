//! The adventure: chapters of levels, which bring in one idea at a time.

mod levels;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

use super::Puzzle;
use crate::Invalid;
use crate::whole_number::whole_number;
use levels::{CHAPTERS, LEVELS, Plan};

/// A level's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Level(usize);

impl Level {
    pub const FIRST: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LEVELS.len()).map(Self)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0)
    }

    pub fn name(self) -> &'static str {
        LEVELS[self.0 - 1].0
    }

    pub fn puzzle(self) -> Puzzle {
        let (_, seed, plan) = LEVELS[self.0 - 1];
        plan.puzzle(seed.into())
    }

    /// Whether the referee keeps mistakes to itself, whatever the player prefers.
    pub fn is_silent(self) -> bool {
        matches!(LEVELS[self.0 - 1].2, Plan::SilentVault(_))
    }
}

impl FromStr for Level {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        whole_number("level", text, 1..=LEVELS.len()).map(Self)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Each chapter's title and its levels.
pub(crate) fn chapters() -> impl Iterator<Item = (&'static str, Vec<Level>)> {
    let mut levels = Level::all();
    let each = LEVELS.len() / CHAPTERS.len();
    CHAPTERS.into_iter().map(move |title| (title, levels.by_ref().take(each).collect()))
}
