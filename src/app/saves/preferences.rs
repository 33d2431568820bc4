//! Switches that are off until the player turns them on.

use super::keys;
use crate::app::Store;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Preference {
    NoMap,
    VerdictsAtEnd,
    NoIntroduction,
    Muted,
}

impl Preference {
    pub fn is_on(self, store: &dyn Store) -> bool {
        store.read(self.key()).is_some_and(|value| value == "on")
    }

    pub fn set(self, store: &dyn Store, is_on: bool) {
        store.write(self.key(), if is_on { "on" } else { "off" });
    }

    fn key(self) -> &'static str {
        match self {
            Self::NoMap => keys::NO_MAP,
            Self::VerdictsAtEnd => keys::VERDICTS_AT_END,
            Self::NoIntroduction => keys::NO_INTRODUCTION,
            Self::Muted => keys::MUTED,
        }
    }
}
