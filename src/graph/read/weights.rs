//! The weights of one text, which must agree in their unit and their decimal mark.

use super::options::{DecimalMark, Override};
use super::refusal::Refusal;
use super::text::number::{WrittenNumber, is_plain};
use crate::graph::Weight;
use crate::invalid::quoted;

pub struct Weights {
    /// The decimal mark assumed where a number does not show it.
    mark: char,
    /// The decimal mark of the first number that shows one beyond doubt.
    shown_mark: Option<char>,
    /// The line and the text of the first number like `1,250`, whose mark could mean two things.
    doubtful: Option<(usize, String)>,
    /// Whether some weight has three digits. Beside 980, `1,250` is likelier to be 1250 than 1.25.
    has_hundreds: bool,
    unit: String,
    first_rounded: Option<String>,
}

impl Weights {
    pub fn new(mark: char) -> Self {
        Self {
            mark,
            shown_mark: None,
            doubtful: None,
            has_hundreds: false,
            unit: String::new(),
            first_rounded: None,
        }
    }

    pub fn read(&mut self, line: usize, text: &str) -> Result<Weight, Refusal> {
        let decimals = text.bytes().rev().position(|byte| byte == b'.');
        // A plain number needs no further parsing, unless it is like `1.250`, which could be 1250.
        if is_plain(text) && decimals != Some(3) {
            self.has_hundreds |= decimals.is_none() && text.len() == 3;
            if decimals.is_some_and(|count| count > 0) {
                self.shown_mark.get_or_insert('.');
            }
            return self.exact_or_rounded(line, text);
        }
        let Some(WrittenNumber { plain, unit, shown_mark, is_doubtful }) =
            WrittenNumber::parse(text, self.mark)
        else {
            return Err(Refusal::of(line, text, "is not a number."));
        };
        if self.unit.is_empty() {
            self.unit += unit;
        } else if !unit.is_empty() && self.unit.trim_end_matches('s') != unit.trim_end_matches('s')
        {
            let fault = format!("is not in {}, as earlier weights are.", self.unit);
            return Err(Refusal::of(line, text, &fault));
        }
        self.has_hundreds |= plain.len() == 4 && plain.ends_with('.');
        self.shown_mark = self.shown_mark.or(shown_mark);
        if is_doubtful && self.doubtful.is_none() {
            self.doubtful = Some((line, text.to_owned()));
        }
        self.exact_or_rounded(line, &plain)
    }

    fn exact_or_rounded(&mut self, line: usize, plain: &str) -> Result<Weight, Refusal> {
        plain.parse().or_else(|problem| {
            self.first_rounded.get_or_insert_with(|| quoted(plain));
            Weight::rounded(plain).ok_or_else(|| Refusal::at(line, problem))
        })
    }

    /// The other decimal mark, if the text shows it and some weight depends on it. Where nothing
    /// shows the mark and the assumed one is `only_usual`, the size of the other weights must agree
    /// with it, or the user is asked.
    pub fn better_mark(&self, only_usual: bool) -> Result<Option<char>, Refusal> {
        let Some((line, text)) = &self.doubtful else { return Ok(None) };
        let is_taken_as_decimal = text.contains(self.mark);
        if self.shown_mark.is_some() || !only_usual || is_taken_as_decimal != self.has_hundreds {
            return Ok(self.shown_mark.filter(|&shown| shown != self.mark));
        }
        let [with_point, with_comma] = ['.', ','].map(|mark| value(text, mark));
        Err(Refusal::of(*line, text, &format!("could be {with_point} or {with_comma}."))
            .offering(format!("It is {with_point}"), Override::DecimalMark(DecimalMark::Point))
            .offering(format!("It is {with_comma}"), Override::DecimalMark(DecimalMark::Comma)))
    }

    pub fn account(&self) -> impl Iterator<Item = String> {
        let assumed = self.doubtful.as_ref().filter(|(_, text)| {
            self.shown_mark.is_none() && (self.mark == ',' || text.contains(','))
        });
        let assumed = assumed
            .map(|(_, text)| format!("Took {} as {}.", quoted(text), value(text, self.mark)));
        let rounded = self.first_rounded.as_ref();
        let rounded =
            rounded.map(|text| format!("Rounded numbers with over 18 decimals, such as {text}."));
        assumed.into_iter().chain(rounded)
    }
}

fn value(text: &str, mark: char) -> Weight {
    WrittenNumber::parse(text, mark)
        .and_then(|written| written.plain.parse().ok())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_are_read_as_written() {
        let cases = "4=4|+4=4|4.=4|.5=0.5|-2=-2|–2=-2|1,5=1.5|0,125=0.125|1,250=1250|1.250=1.25|\
            1,234.5=1234.5|1.234,5=1234.5|1.234.567=1234567|1 234=1234|1'234=1234|$4=4|-$4.50=-4.5|\
            4 €=4|4km=4|1e3=1000|2.5E-2=0.025|4.000000000000000222e-01=0.4";
        for (text, plain) in cases.split('|').filter_map(|case| case.split_once('=')) {
            assert_eq!(Weights::new('.').read(1, text).unwrap().to_string(), plain, "{text}");
        }
    }
}
