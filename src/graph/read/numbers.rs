//! Weights as people write them: `1,5`, `1,234.5`, `1 234`, `$4`, `4 km`, `–2`, `1e3`.

use crate::graph::Weight;
use crate::invalid::quoted;

const SIGNS: [char; 3] = ['-', '–', '+'];
const UNITS: &str =
    "km m cm mm mi mile miles ft min mins minutes h hours s sec ms kg % $ € £ ¥ USD EUR GBP";

/// Reads the weights of one text, keeping track of how they are written.
pub(super) struct Numbers {
    /// The decimal mark assumed where a number does not show it.
    mark: char,
    shown_mark: Option<char>,
    first_doubtful: Option<(String, Weight)>,
    unit: String,
}

impl Numbers {
    pub fn new(mark: char) -> Self {
        Self { mark, shown_mark: None, first_doubtful: None, unit: String::new() }
    }

    pub fn weight(&mut self, text: &str) -> Result<Weight, String> {
        // `1.250` could be a thousand and more, so only other plain numbers take the short way.
        let decimals = text.bytes().rev().position(|byte| byte == b'.');
        if is_plain(text) && decimals != Some(3) {
            self.shown_mark =
                self.shown_mark.or(decimals.filter(|&decimals| decimals > 0).map(|_| '.'));
            return text.parse().map_err(|problem: crate::Invalid| problem.0);
        }
        let written = Written::parse(text, self.mark)
            .ok_or_else(|| format!("{} is not a number.", quoted(text)))?;
        let weight = written.plain.parse::<Weight>().map_err(|problem| problem.0)?;
        if self.unit.is_empty() {
            self.unit += written.unit;
        } else if !written.unit.is_empty()
            && self.unit.trim_end_matches('s') != written.unit.trim_end_matches('s')
        {
            return Err(format!(
                "{} is not in {}, as earlier weights are.",
                quoted(text),
                self.unit
            ));
        }
        self.shown_mark = self.shown_mark.or(written.shown_mark);
        if written.is_doubtful && self.first_doubtful.is_none() {
            self.first_doubtful = Some((quoted(text), weight));
        }
        Ok(weight)
    }

    /// The other mark, if the text showed that the assumed one was wrong and it mattered.
    pub fn better_mark(&self) -> Option<char> {
        self.shown_mark.filter(|&shown| shown != self.mark && self.first_doubtful.is_some())
    }

    pub fn account(&self) -> Option<String> {
        let (text, weight) =
            self.first_doubtful.as_ref().filter(|_| self.shown_mark != Some(self.mark))?;
        Some(format!("Took {text} as {weight}; set the decimal mark if that is wrong."))
    }
}

pub(super) fn is_number(text: &str) -> bool {
    is_plain(text) || Written::parse(text, '.').is_some()
}

/// Digits, perhaps with one point among them: nearly every weight, and quick to tell.
fn is_plain(text: &str) -> bool {
    let points = text.bytes().filter(|byte| !byte.is_ascii_digit());
    text.starts_with(|letter: char| letter.is_ascii_digit())
        && points.map(|byte| if byte == b'.' { 1 } else { 2 }).sum::<usize>() <= 1
}

pub(super) fn is_zero(text: &str) -> bool {
    is_number(text) && !text.contains(|letter| matches!(letter, '1'..='9'))
}

pub(super) fn is_unit(word: &str) -> bool {
    !word.ends_with(|letter: char| letter.is_ascii_digit())
        && UNITS.split(' ').any(|unit| unit == word)
}

struct Written<'a> {
    /// With a point for its decimal mark, and nothing between its thousands.
    plain: String,
    unit: &'a str,
    shown_mark: Option<char>,
    /// Like `1,250`.
    is_doubtful: bool,
}

impl<'a> Written<'a> {
    fn parse(text: &'a str, assumed_mark: char) -> Option<Self> {
        let first = text.find(|letter: char| letter.is_ascii_digit() || letter == '.')?;
        let last = text.rfind(|letter: char| letter.is_ascii_digit())?;
        let (before, body, after) =
            (&text[..first], text.get(first..=last)?, text[last + 1..].trim_matches([' ', '.']));
        let sign = if before.contains(['-', '–']) { "-" } else { "" };
        let before = Some(before)
            .filter(|before| before.matches(SIGNS).count() < 2)?
            .trim_matches(SIGNS)
            .trim();
        let unit = match (before, after) {
            ("", "") => "",
            ("", unit) | (unit @ ("$" | "€" | "£" | "¥" | "USD" | "EUR" | "GBP"), "")
                if is_unit(unit) =>
            {
                unit
            }
            _ => return None,
        };
        let (body, exponent) = body.split_at(body.find(['e', 'E']).unwrap_or(body.len()));

        let mut groups = body.split([',', '.', ' ', '\'']);
        let (leading, trailing) = (groups.next()?, groups.next_back());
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
        let shown_mark =
            decimal_mark.or(grouping_mark.map(|mark| if mark == '.' { ',' } else { '.' }));
        Some(Self { plain, unit, shown_mark: shown_mark.filter(|_| !is_doubtful), is_doubtful })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_are_read_as_written() {
        let cases = "4=4|+4=4|4.=4|.5=0.5|-2=-2|–2=-2|1,5=1.5|0,125=0.125|1,250=1250|1.250=1.25|1,234.5=1234.5|\
            1.234,5=1234.5|1.234.567=1234567|1 234=1234|1'234=1234|$4=4|-$4.50=-4.5|4 €=4|4km=4|1e3=1000|2.5E-2=0.025";
        for (text, plain) in cases.split('|').filter_map(|case| case.split_once('=')) {
            assert_eq!(
                Numbers::new('.').weight(text).map(|weight| weight.to_string()).as_deref(),
                Ok(plain),
                "{text}"
            );
        }
    }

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
