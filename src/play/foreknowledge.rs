//! What a player knew of a puzzle apart from this try's own moves. A result must own up to it.

use strum::{Display, EnumString};

#[derive(Clone, Copy, Debug, Default, Display, EnumString, PartialEq, Eq, PartialOrd, Ord)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Foreknowledge {
    #[default]
    Nothing,
    Tried,
    Solved,
    /// The answer was shown without being earned, so a win sets no best.
    Shown,
}

impl Foreknowledge {
    /// The words that own up to it, at the end of a sentence about a result.
    pub fn admission(self) -> &'static str {
        match self {
            Self::Nothing => "",
            Self::Tried => ", on another try",
            Self::Solved => ", having solved it before",
            Self::Shown => ", after seeing the answer",
        }
    }
}
