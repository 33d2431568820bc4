//! How well a game was won.

use std::{fmt, str::FromStr};

/// The stars of a win: at least one, and at most three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stars(usize);

impl Stars {
    pub const ONE: Self = Self(1);
    pub const MOST: usize = 3;

    /// Each fault costs a star, but never the last.
    pub fn after(faults: impl IntoIterator<Item = bool>) -> Self {
        let lost = faults.into_iter().filter(|&is_at_fault| is_at_fault).count();
        Self(Self::MOST.saturating_sub(lost).max(1))
    }

    pub fn count(self) -> usize {
        self.0
    }

    /// `★★☆`
    pub fn drawn(self) -> String {
        "★".repeat(self.0) + &"☆".repeat(Self::MOST - self.0)
    }
}

impl FromStr for Stars {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        text.parse().ok().filter(|count| (1..=Self::MOST).contains(count)).map(Self).ok_or(())
    }
}

/// `2 of 3 stars`
impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} stars", self.0, Self::MOST)
    }
}
