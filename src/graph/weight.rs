//! Exact decimal weights: 0.1 + 0.2 is 0.3.

use std::{fmt, iter::Sum, ops, str::FromStr};

use crate::invalid::{ErrorKind, Invalid, quoted};

const DECIMALS: usize = 18;
const WHOLE_DIGITS: usize = 14;
const ONE: i128 = 10i128.pow(DECIMALS as u32);

/// A number with up to 14 digits before the point and 18 after it. A million of them add up without
/// overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight(i128);

impl Weight {
    pub(crate) const ZERO: Self = Self(0);
    /// Greater than any weight that a graph can have.
    pub(super) const BEYOND_ALL: Self = Self(i128::MAX);

    /// Reads a number that has too many decimals, and rounds it. One with an exponent is taken for
    /// a float that was printed past its precision, so `4.000000000000000222e-01` is 0.4.
    pub(super) fn rounded(text: &str) -> Option<Self> {
        let text =
            if text.contains(['e', 'E']) { &text.parse::<f64>().ok()?.to_string() } else { text };
        let end = text.find('.').map_or(text.len(), |point| text.len().min(point + 1 + DECIMALS));
        let (kept, dropped) = text.split_at_checked(end)?;
        let sign = if text.starts_with('-') { -1 } else { 1 };
        let carry = if dropped >= "5" { sign } else { 0 };
        Self::within_limit(kept.parse::<Self>().ok()?.0 + carry)
    }

    pub(super) fn to_six_decimals(number: f64) -> Option<Self> {
        Self::within_limit((libm::round(number * 1e6) as i128).checked_mul(ONE / 1_000_000)?)
    }

    pub(crate) fn approximately(self) -> f64 {
        (self.0 / ONE) as f64 + (self.0 % ONE) as f64 / ONE as f64
    }

    /// A small number that sorts as the weights do. Only weights that are very close share a rank.
    pub(super) fn rank(self) -> i32 {
        // The bits of positive floats are in the order of their values.
        (self.0.abs() as f32).to_bits() as i32 * self.0.signum() as i32
    }

    /// The exact form in which a weight passes between the page and its worker.
    pub(crate) fn to_units(self) -> i128 {
        self.0
    }

    pub(crate) fn from_units(units: i128) -> Self {
        Self(units)
    }

    /// Quickly reads short, plain numbers such as `4` and `12.75`, which nearly all weights are.
    fn of_few_digits(text: &str) -> Option<Self> {
        if !(1..=WHOLE_DIGITS).contains(&text.len()) {
            return None;
        }
        let mut digits = 0;
        let mut decimals = None;
        for byte in text.bytes() {
            match byte {
                b'0'..=b'9' => {
                    digits = 10 * digits + u64::from(byte - b'0');
                    decimals = decimals.map(|count| count + 1);
                }
                b'.' if decimals.is_none() && text.len() > 1 => decimals = Some(0),
                _ => return None,
            }
        }
        let scale = 10u64.pow(DECIMALS as u32 - decimals.unwrap_or(0));
        Some(Self(i128::from(digits) * i128::from(scale)))
    }

    /// Reads any number that a weight can hold exactly, with or without a sign or an exponent.
    fn of_any_digits(text: &str) -> Option<Self> {
        let (number, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (sign, number) = number.strip_prefix('-').map_or((1, number), |number| (-1, number));
        let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
        if whole.is_empty() && fraction.is_empty() {
            return None;
        }
        let fraction = fraction.trim_end_matches('0');
        let mut digits: u128 = 0;
        for digit in whole.chars().chain(fraction.chars()) {
            digits = digits.checked_mul(10)?.checked_add(digit.to_digit(10)?.into())?;
        }
        let exponent: i32 = exponent.parse().ok()?;
        let shift = (DECIMALS as i32).checked_add(exponent)?.checked_sub(fraction.len() as i32)?;
        let scale = 10u128.checked_pow(shift.try_into().ok()?)?;
        let units = i128::try_from(digits.checked_mul(scale)?).ok()?;
        Self::within_limit(sign * units)
    }

    fn within_limit(units: i128) -> Option<Self> {
        (units.abs() < ONE * 10i128.pow(WHOLE_DIGITS as u32)).then_some(Self(units))
    }
}

impl From<i32> for Weight {
    fn from(whole: i32) -> Self {
        Self(i128::from(whole) * ONE)
    }
}

/// The shortest decimal that the float prints as, so `0.1` is exactly a tenth.
impl TryFrom<f64> for Weight {
    type Error = Invalid;

    fn try_from(number: f64) -> Result<Self, Invalid> {
        Self::rounded(&number.to_string()).ok_or_else(|| {
            let rule = format!("A weight has up to {WHOLE_DIGITS} digits before its point");
            ErrorKind::OutOfRange.because(format!("{rule}, so it cannot be {number:e}."))
        })
    }
}

/// The nearest float.
impl From<Weight> for f64 {
    fn from(weight: Weight) -> Self {
        weight.to_string().parse().expect("a weight prints as a plain decimal")
    }
}

impl FromStr for Weight {
    type Err = Invalid;

    /// Reads the plain form, such as `-2.5` or `1e3`.
    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::of_few_digits(text).or_else(|| Self::of_any_digits(text)).ok_or_else(|| {
            let text = quoted(text.trim_end_matches('.'));
            let limits = format!("{WHOLE_DIGITS} digits before its point and {DECIMALS} after");
            ErrorKind::Malformed.because(format!("{text} is not a number with up to {limits}."))
        })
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
        let sign = if self.0 < 0 { "-" } else { "" };
        let whole = self.0.abs() / ONE;
        let mut fraction = (self.0.abs() - whole * ONE) as u64;
        if fraction == 0 {
            return write!(f, "{sign}{whole}");
        }
        let mut decimals = DECIMALS;
        while fraction.is_multiple_of(10) {
            fraction /= 10;
            decimals -= 1;
        }
        write!(f, "{sign}{whole}.{fraction:0decimals$}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_are_exact_and_print_as_they_read() {
        let weight = |text: &str| text.parse::<Weight>().unwrap();
        assert_eq!((weight("0.1") + weight("0.2")).to_string(), "0.3");
        for text in ["0", "-0.5", "120", "99999999999999.999999999999999999"] {
            assert_eq!(weight(text).to_string(), text);
        }
        for text in ["", "-", ".", "1.2.3", "1e14", "1e-19", "1e99999999999", "0x1"] {
            assert!(text.parse::<Weight>().is_err(), "{text}");
        }
    }

    #[test]
    fn ranks_are_in_the_order_of_their_weights() {
        let weights = ["-1e13", "-2.5", "-1e-18", "0", "1e-18", ".5", "2.", "2.5", "1e13"];
        let ranks = weights.map(|text| text.parse::<Weight>().unwrap().rank());
        assert!(ranks.is_sorted_by(|a, b| a < b), "{ranks:?}");
    }

    #[test]
    fn floats_convert_both_ways() {
        for number in [0.0, 0.1, -2.675, 1e13, 123456.789] {
            assert_eq!(Weight::try_from(number).map(f64::from), Ok(number));
        }
        assert_eq!(Weight::try_from(0.1), "0.1".parse());
        for number in [f64::NAN, f64::INFINITY, 1e14, -1e300] {
            assert_eq!(Weight::try_from(number).unwrap_err().kind(), ErrorKind::OutOfRange);
        }
    }

    #[test]
    fn too_many_decimals_round_to_the_nearest() {
        for (text, rounded) in [
            ("0.1234567890123456785", Some("0.123456789012345679")),
            ("-0.9999999999999999999", Some("-1")),
            ("0.00023113698793963941", Some("0.000231136987939639")),
            ("6.999999999999999556e-01", Some("0.7")),
            ("1e-300", Some("0")),
            ("1e30", None),
        ] {
            assert_eq!(
                Weight::rounded(text).map(|it| it.to_string()).as_deref(),
                rounded,
                "{text}"
            );
        }
    }
}
