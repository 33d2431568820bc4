//! Reading the small values that forms, links and flags share.

use std::ops::RangeInclusive;

/// Why a typed value was refused, as a sentence for the person who typed it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Invalid(pub(crate) String);

/// Quotes a user's text for a message, cut short and without control characters.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown = String::from("“");
    for (index, letter) in text.chars().enumerate() {
        if index == LONGEST {
            shown.push('…');
            break;
        }
        shown.push(match letter {
            '\t' => ' ',
            _ if letter.is_control() => '�',
            _ => letter,
        });
    }
    shown + "”"
}

/// Reads a whole number within `range`; `part` names it in the refusal.
pub(crate) fn whole_number(
    part: &str,
    text: &str,
    range: RangeInclusive<usize>,
) -> Result<usize, Invalid> {
    let text = text.trim();
    digits(text).filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        let rule = format!("The {part} must be a whole number from {least} to {most}");
        Invalid(if text.is_empty() { rule + "." } else { format!("{rule}, not {}.", quoted(text)) })
    })
}

/// Takes `1,000`, `1 000` and the full-width digits of East Asian keyboards too.
fn digits(text: &str) -> Option<usize> {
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

/// One of a short list of options, each with a name that links and flags use.
pub(crate) trait Choice: Copy + PartialEq + 'static {
    /// What is being chosen.
    const PART: &'static str;
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// The name as a menu shows it.
    fn label(self) -> &'static str;

    fn from_name(text: &str) -> Result<Self, Invalid> {
        let names: Vec<_> = Self::ALL.iter().map(|option| option.name()).collect();
        position_of_name(Self::PART, &names, text).map(|index| Self::ALL[index])
    }
}

fn position_of_name(part: &str, names: &[&str], text: &str) -> Result<usize, Invalid> {
    let tidy = |letter: char| match letter {
        ' ' | '_' => '-',
        _ => letter.to_ascii_lowercase(),
    };
    let matches = |name: &&str| text.trim().chars().map(tidy).eq(name.chars());
    names.iter().position(matches).ok_or_else(|| {
        let names = crate::words::list(names, "or");
        Invalid(format!("The {part} must be {names}, not {}.", quoted(text)))
    })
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
    fn a_refusal_names_the_part_the_rule_and_the_text() {
        for text in ["1", "1001", "-5", "2.5", "2,5", "1 0", "abc", "99999999999999999999999"] {
            let refusal = whole_number("width", text, 2..=1000).unwrap_err();
            let expected =
                format!("The width must be a whole number from 2 to 1000, not “{text}”.");
            assert_eq!(refusal.0, expected);
        }
    }

    #[test]
    fn quoting_tames_long_text_and_terminal_codes() {
        assert_eq!(quoted("\x1b[2J"), "“�[2J”");
        assert_eq!(quoted(&"é".repeat(99)).chars().count(), 43);
    }

    #[test]
    fn names_ignore_case_and_spacing() {
        assert_eq!(position_of_name("algorithm", &["prim", "a-b"], " A b "), Ok(1));
        let refusal = position_of_name("algorithm", &["prim", "walk"], "x").unwrap_err();
        assert_eq!(refusal.0, "The algorithm must be prim or walk, not “x”.");
    }
}
