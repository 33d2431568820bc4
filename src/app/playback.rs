//! Moving through anything that has numbered steps.

use std::fmt;

/// A run with more steps than this is played with a faster beat.
const MOST_SLOW_STEPS: usize = 60;
/// A run with more steps than this takes several of them in each beat.
const MOST_BEATS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Seek {
    To(usize),
    Back,
    Forward,
    End,
    /// As far as playing goes in one beat.
    Beat,
}

impl Seek {
    pub fn target(self, position: usize, length: usize) -> usize {
        let target = match self {
            Self::To(step) => step,
            Self::Back => position.saturating_sub(1),
            Self::Forward => position + 1,
            Self::End => length,
            Self::Beat => position + length.div_ceil(MOST_BEATS),
        };
        target.min(length)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Speed {
    Half,
    #[default]
    Normal,
    Double,
    Fivefold,
}

impl Speed {
    pub fn next(self) -> Self {
        match self {
            Self::Half => Self::Normal,
            Self::Normal => Self::Double,
            Self::Double => Self::Fivefold,
            Self::Fivefold => Self::Half,
        }
    }

    pub fn beat_milliseconds(self, length: usize) -> u32 {
        let normal = if length > MOST_SLOW_STEPS { 125 } else { 1000 };
        match self {
            Self::Half => normal * 2,
            Self::Normal => normal,
            Self::Double => normal / 2,
            Self::Fivefold => normal / 5,
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Half => "½×",
            Self::Normal => "1×",
            Self::Double => "2×",
            Self::Fivefold => "5×",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeking_stays_within_the_steps() {
        assert_eq!(Seek::Back.target(0, 5), 0);
        assert_eq!([Seek::Forward, Seek::To(9), Seek::End].map(|seek| seek.target(5, 5)), [5; 3]);
    }

    #[test]
    fn a_million_steps_play_in_under_half_a_minute() {
        let length = 1_000_000;
        let beats = length / Seek::Beat.target(0, length);
        assert_eq!(beats as u32 * Speed::Normal.beat_milliseconds(length), 25_000);
    }
}
