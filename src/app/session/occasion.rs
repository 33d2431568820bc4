//! Why a puzzle is being played, which decides what a win counts towards.

use crate::app::link::PageLink;
use crate::app::saves::{self, ADVENTURE_STARS, DAILY_STARS};
use crate::app::{Device, daily};
use crate::date::Date;
use crate::play::adventure::AdventureLevel;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Occasion {
    FreePlay,
    Daily(Date),
    Level(AdventureLevel),
}

impl Occasion {
    pub fn of(address: &str) -> Self {
        if let Some(level) = AdventureLevel::all().find(|level| level.address() == address) {
            Self::Level(level)
        } else if let Some(date) = daily::day_of(address) {
            Self::Daily(date)
        } else {
            Self::FreePlay
        }
    }

    pub fn level(self) -> Option<AdventureLevel> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    /// The key under which a win's stars are stored. Free play stores none.
    pub(super) fn star_key(self) -> Option<&'static str> {
        match self {
            Self::FreePlay => None,
            Self::Daily(_) => Some(DAILY_STARS),
            Self::Level(_) => Some(ADVENTURE_STARS),
        }
    }

    /// Counts a won daily puzzle towards the streak.
    pub(super) fn record_day(self, Device { store, clock }: &Device) {
        if let Self::Daily(day) = self {
            saves::record_day(&**store, day.day_number(), clock.today().day_number());
        }
    }
}
