//! The adventure: chapters of levels, which bring in one idea at a time.

mod levels;
#[cfg(test)]
mod tests;

use std::{fmt, str::FromStr};

use super::Puzzle;
use crate::Invalid;
use crate::whole_number::whole_number;
pub(crate) use levels::Chapter;
use levels::{CHAPTERS, LevelDefinition, LevelKind};

/// A level's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct AdventureLevel(usize);

impl AdventureLevel {
    pub const FIRST: Self = Self(1);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=definitions().count()).map(Self)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0)
    }

    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// The level's chapter, and all the levels in that.
    pub fn chapter(self) -> (&'static Chapter, Vec<Self>) {
        chapters().find(|(_, levels)| levels.contains(&self)).expect("every level is in a chapter")
    }

    pub fn puzzle(self) -> Puzzle {
        let &LevelDefinition { seed, kind, .. } = self.definition();
        kind.puzzle(seed.into())
    }

    /// Whether the referee keeps mistakes to itself, whatever the player prefers.
    pub fn is_silent(self) -> bool {
        matches!(self.definition().kind, LevelKind::SilentVault(_))
    }

    fn definition(self) -> &'static LevelDefinition {
        definitions().nth(self.0 - 1).expect("a level's number has been checked")
    }
}

fn definitions() -> impl Iterator<Item = &'static LevelDefinition> {
    CHAPTERS.iter().flat_map(|chapter| chapter.levels)
}

impl FromStr for AdventureLevel {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        whole_number("level", text, 1..=definitions().count()).map(Self)
    }
}

impl fmt::Display for AdventureLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Each chapter and its levels.
pub(crate) fn chapters() -> impl Iterator<Item = (&'static Chapter, Vec<AdventureLevel>)> {
    let mut levels = AdventureLevel::all();
    CHAPTERS
        .iter()
        .map(move |chapter| (chapter, levels.by_ref().take(chapter.levels.len()).collect()))
}
