//! The ways of saying where a maze starts and finishes.

use std::{fmt, str::FromStr};

use crate::invalid::{ErrorKind, Invalid, quoted};
use crate::maze::Cell;

/// Where a maze starts and finishes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ends {
    /// From the first cell to the border cell that is farthest from it.
    #[default]
    Farthest,
    /// From the top to the bottom, or in a wide maze from the left to the right.
    Opposite,
    /// The two border cells that are farthest apart by the shortest route.
    Longest,
    /// A start and a finish, anywhere in the maze.
    Picked([Cell; 2]),
}

impl Ends {
    /// The choices that name no cells, and so suit a maze of any size.
    pub(crate) const RULES: [Self; 3] = [Self::Farthest, Self::Opposite, Self::Longest];

    /// Replaces picked ends with the default, because cells that were picked in one maze mean
    /// nothing in another.
    pub(crate) fn unpicked(self) -> Self {
        if Self::RULES.contains(&self) { self } else { Self::default() }
    }
}

impl FromStr for Ends {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let is_named = |rule: &Self| rule.to_string().eq_ignore_ascii_case(text.trim());
        let picked = || {
            let (start, finish) = text.split_once(['-', ','])?;
            Some(Self::Picked([start.trim().parse().ok()?, finish.trim().parse().ok()?]))
        };
        Self::RULES.into_iter().find(is_named).or_else(picked).ok_or_else(|| {
            let choices = "farthest, opposite, longest or two cells' numbers, such as 0-24";
            ErrorKind::Unknown.because(format!("The ends must be {choices}, not {}.", quoted(text)))
        })
    }
}

impl fmt::Display for Ends {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Farthest => f.write_str("farthest"),
            Self::Opposite => f.write_str("opposite"),
            Self::Longest => f.write_str("longest"),
            Self::Picked([start, finish]) => write!(f, "{start}-{finish}"),
        }
    }
}
