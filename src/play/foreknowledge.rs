//! What a player knew of a puzzle apart from this try's own moves. A result must own up to it.

use strum::{Display, EnumString};

use super::Standing;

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
    /// What the player knows on the next try, after leaving one at this standing.
    pub fn after(self, standing: Standing) -> Self {
        match standing {
            Standing::Playing => self.max(Self::Tried),
            Standing::Won(_) => Self::Solved,
            Standing::Lost => Self::Shown,
        }
    }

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
