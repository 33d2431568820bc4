//! Reading the whole numbers that forms, links and flags share.

use std::ops::RangeInclusive;

use crate::invalid::{ErrorKind, Invalid, quoted};

/// Reads a whole number within `range`; `part` names it in the refusal.
pub(crate) fn whole_number(
    part: &str,
    text: &str,
    range: RangeInclusive<usize>,
) -> Result<usize, Invalid> {
    let text = text.trim();
    read_digits(text).filter(|number| range.contains(number)).ok_or_else(|| {
        let rule = rule(part, range);
        if text.is_empty() {
            return ErrorKind::Empty.because(rule + ".");
        }
        let is_number = read_digits(text).is_some() || text.parse::<i128>().is_ok();
        let kind = if is_number { ErrorKind::OutOfRange } else { ErrorKind::Malformed };
        kind.because(format!("{rule}, not {}.", quoted(text)))
    })
}

/// Checks a number that a program has passed, with the same refusals as [`whole_number`].
pub(crate) fn within(
    part: &str,
    number: usize,
    range: RangeInclusive<usize>,
) -> Result<usize, Invalid> {
    whole_number(part, &number.to_string(), range)
}

fn rule(part: &str, range: RangeInclusive<usize>) -> String {
    format!("The {part} must be a whole number from {} to {}", range.start(), range.end())
}

/// Reads plain digits, and also `1,000`, `1 000` and the full-width digits of East Asian keyboards.
fn read_digits(text: &str) -> Option<usize> {
    let mut number: usize = 0;
    for (index, group) in text.split([',', ' ', '\u{a0}', '\u{202f}']).enumerate() {
        if group.is_empty() || (index > 0 && group.chars().count() != 3) {
            return None;
        }
        for letter in group.chars() {
            let digit = match letter {
                '０'..='９' => letter as u32 - '０' as u32,
                _ => letter.to_digit(10)?,
            };
            number = number.checked_mul(10)?.checked_add(digit as usize)?;
        }
    }
    Some(number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for text in ["1000", " 1000 ", "01000", "1,000", "1 000", "１０００"] {
            assert_eq!(whole_number("width", text, 2..=1000), Ok(1000), "{text}");
        }
    }

    #[test]
    fn a_refusal_has_the_kind_of_its_cause() {
        let kinds =
            ["", "big", "1", "-5"].map(|text| whole_number("", text, 2..=9).unwrap_err().kind());
        use ErrorKind::*;
        assert_eq!(kinds, [Empty, Malformed, OutOfRange, OutOfRange]);
    }

    #[test]
    fn a_refusal_names_the_part_the_rule_and_the_text() {
        for text in ["1", "1001", "-5", "2.5", "2,5", "1 0", "abc", "99999999999999999999999"] {
            let refusal = whole_number("width", text, 2..=1000).unwrap_err();
            let expected =
                format!("The width must be a whole number from 2 to 1000, not “{text}”.");
            assert_eq!(refusal.message, expected);
        }
    }
}
