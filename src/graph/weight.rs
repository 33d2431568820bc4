//! Exact decimal weights: 0.1 + 0.2 is 0.3.

use std::{fmt, iter::Sum, ops};

const DECIMALS: usize = 18;
const ONE: i128 = 10i128.pow(DECIMALS as u32);

/// A number with up to 14 digits before the point and 18 after it. A million of them add up
/// without overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(i128);

impl Weight {
    pub(crate) const ZERO: Self = Self(0);
}

impl From<i32> for Weight {
    fn from(whole: i32) -> Self {
        Self(i128::from(whole) * ONE)
    }
}

impl ops::Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl ops::Sub for Weight {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::ZERO, ops::Add::add)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = format!("{:01$}", self.0.unsigned_abs(), DECIMALS + 1);
        let (whole, fraction) = digits.split_at(digits.len() - DECIMALS);
        let fraction = fraction.trim_end_matches('0');
        let sign = if self.0 < 0 { "-" } else { "" };
        let point = if fraction.is_empty() { "" } else { "." };
        write!(f, "{sign}{whole}{point}{fraction}")
    }
}
