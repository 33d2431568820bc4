//! Numbers as people write them: `1,5`, `1,234.5`, `1 234`, `$4`, `4 km`, `–2`, `1e3`.

use crate::graph::read::vocabulary::{CURRENCIES, MEASURES};

const SIGNS: [char; 3] = ['-', '–', '+'];
/// Room for the exact digits of any float. Longer text is not looked at.
const LONGEST: usize = 400;

pub fn is_number(text: &str) -> bool {
    // Most cells that are not numbers are names, so those are ruled out first. A currency such as
    // `USD` is in capitals, and gets past this.
    let is_name =
        matches!(text.as_bytes(), [b'a'..=b'z', ..] | [b'A'..=b'Z', b'a'..=b'z' | b'0'..=b'9', ..]);
    !is_name
        && text.len() <= LONGEST
        && (is_plain(text) || WrittenNumber::parse(text, '.').is_some())
}

/// Whether a text is digits with at most one point among them. Nearly every weight is, and this is
/// quick to tell.
pub fn is_plain(text: &str) -> bool {
    let mut others = text.bytes().filter(|byte| !byte.is_ascii_digit());
    text.starts_with(|letter: char| letter.is_ascii_digit())
        && matches!((others.next(), others.next()), (None | Some(b'.'), None))
}

/// Parses a count or a vertex's number. One that overflows a `usize` becomes the largest, so that
/// it is still past every limit.
pub fn whole(text: &str) -> Option<usize> {
    text.parse::<u64>().ok().map(|whole| whole.try_into().unwrap_or(usize::MAX))
}

pub fn is_unit(word: &str) -> bool {
    !word.ends_with(|letter: char| letter.is_ascii_digit())
        && (MEASURES.has_exactly(word) || CURRENCIES.has_exactly(word))
}

pub struct WrittenNumber<'a> {
    /// The number with a point for its decimal mark, and nothing between its thousands.
    pub plain: String,
    pub unit: &'a str,
    /// The decimal mark, if the way that the number is written shows which it is.
    pub shown_mark: Option<char>,
    /// Whether its mark could be for decimals or for thousands, as in `1,250`.
    pub is_doubtful: bool,
}

impl<'a> WrittenNumber<'a> {
    pub fn parse(text: &'a str, assumed_mark: char) -> Option<Self> {
        let first = text.find(|letter: char| letter.is_ascii_digit() || letter == '.')?;
        let last = text.rfind(|letter: char| letter.is_ascii_digit())?;
        let before = &text[..first];
        let body = text.get(first..=last)?;
        let after = text[last + 1..].trim_matches([' ', '.']);
        let sign = if before.contains(['-', '–']) { "-" } else { "" };
        if before.matches(SIGNS).count() > 1 {
            return None;
        }
        let before = before.trim_matches(SIGNS).trim();
        let unit = match (before, after) {
            ("", "") => "",
            ("", unit) if is_unit(unit) => unit,
            (unit, "") if CURRENCIES.has_exactly(unit) => unit,
            _ => return None,
        };
        let (body, exponent) = body.split_at(body.find(['e', 'E']).unwrap_or(body.len()));

        let mut groups = body.split([',', '.', ' ', '\'']);
        let leading = groups.next()?;
        let trailing = groups.next_back();
        let final_mark = body.chars().rfind(|letter| !letter.is_ascii_digit());
        let could_group = trailing.is_some_and(|group| group.len() == 3)
            && (1..=3).contains(&leading.len())
            && !leading.starts_with('0');
        let is_doubtful =
            could_group && matches!(final_mark, Some('.' | ',')) && body.len() == leading.len() + 4;
        let decimal_mark = final_mark.filter(|&mark| match mark {
            '.' | ',' if is_doubtful => mark == assumed_mark,
            '.' | ',' => body.matches(mark).count() == 1,
            _ => false,
        });
        let (whole, fraction) =
            decimal_mark.and_then(|mark| body.split_once(mark)).unwrap_or((body, ""));
        let mut plain = sign.to_owned();
        for (index, group) in whole.split([',', '.', ' ', '\'']).enumerate() {
            if index > 0 && (group.len() != 3 || !(1..=3).contains(&leading.len())) {
                return None;
            }
            plain += group;
        }
        let are_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
        let power = exponent.get(1..).unwrap_or_default().trim_start_matches(['-', '+']);
        if !(are_digits(&plain[sign.len()..]) && are_digits(fraction) && are_digits(power)) {
            return None;
        }
        plain.extend([".", fraction, exponent]);
        let grouping_mark = final_mark.filter(|mark| matches!(mark, '.' | ','));
        let implied_mark = grouping_mark.map(|mark| if mark == '.' { ',' } else { '.' });
        let shown_mark = if is_doubtful { None } else { decimal_mark.or(implied_mark) };
        Some(Self { plain, unit, shown_mark, is_doubtful })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_text_is_no_number() {
        for text in [
            "", "-", "five", "A1", "m1", "1-2", "--4", "1/2", "1 2", "1,2,3", "(4)", "4 B", "1e",
            "12.3.4",
        ] {
            assert!(!is_number(text), "{text}");
        }
    }
}
