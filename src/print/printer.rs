//! The services that print and bind a book, and their rules. `docs/reference/printing.md` says where
//! the figures come from.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::paper::Paper;
use super::sheet::INCH;
use crate::choice::Choice;
use crate::invalid::{ErrorKind, Invalid, quoted};

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Printer {
    #[default]
    #[strum(message = "Amazon KDP, white paper")]
    Kdp,
    #[strum(message = "Amazon KDP, cream paper")]
    KdpCream,
    #[strum(message = "Amazon KDP, premium colour")]
    KdpColour,
    #[strum(message = "Lulu")]
    Lulu,
    #[strum(serialize = "ingramspark", message = "IngramSpark")]
    IngramSpark,
}

impl Printer {
    /// Says what to do about a book that the service would refuse for its length.
    pub(super) fn length_warning(self, paper: Paper, pages: usize) -> Option<String> {
        let (least, most) = self.pages(paper).into_inner();
        let advice = if pages < least {
            "short. Add mazes or blank backs, unless you print it yourself"
        } else if pages > most {
            "long. Take out mazes or blank backs"
        } else {
            return None;
        };
        let service = self.label().split(',').next().unwrap_or_default();
        Some(format!(
            "{service} takes {least} to {most} pages, so at {pages} this book is too {advice}."
        ))
    }

    fn pages(self, paper: Paper) -> RangeInclusive<usize> {
        match (self, paper) {
            (Self::KdpCream, Paper::Letter) => 24..=550,
            (Self::KdpCream, _) => 24..=776,
            (Self::Kdp | Self::KdpColour, Paper::Letter) => 24..=590,
            (Self::Kdp | Self::KdpColour, _) => 24..=828,
            (Self::Lulu, _) => 32..=800,
            (Self::IngramSpark, _) => 18..=1200,
        }
    }

    pub(super) fn spine(self, pages: usize) -> Result<Spine, Invalid> {
        let pages = pages as f64;
        Ok(Spine::of_inches(match self {
            Self::Kdp => pages * 0.002252,
            Self::KdpCream => pages * 0.0025,
            Self::KdpColour => pages * 0.002347,
            Self::Lulu => pages / 444.0 + 0.06,
            Self::IngramSpark => {
                return Err(ErrorKind::Unsupported.because(
                    "IngramSpark gives the spine's width only in its cover template. Copy it from there into the spine's setting.",
                ));
            }
        }))
    }

    pub(super) fn allows_spine_text(self, pages: usize) -> bool {
        match self {
            Self::Kdp | Self::KdpCream | Self::KdpColour => pages >= 80,
            Self::Lulu => pages > 80,
            Self::IngramSpark => pages >= 48,
        }
    }
}

impl Choice for Printer {
    const NOUN: &'static str = "printer";
}

impl FromStr for Printer {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}

/// The width of a book's spine, in ten-thousandths of an inch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spine(i32);

impl Spine {
    fn of_inches(inches: f64) -> Self {
        Self((inches * 10_000.0).round() as i32)
    }

    /// In a sheet's units.
    pub(super) fn width(self) -> i32 {
        (self.0 * INCH + 5000) / 10_000
    }
}

/// Reads inches, or millimetres if they are named: `0.31`, `0,31 in` or `7.9 mm`.
impl FromStr for Spine {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let plain = text.trim().to_ascii_lowercase().replace(',', ".");
        let (number, unit) = plain.split_at(
            plain.find(|it: char| it.is_alphabetic() || "\"”″".contains(it)).unwrap_or(plain.len()),
        );
        let inches = match (number.trim().parse::<f64>(), unit) {
            (Ok(number), "mm") => number / 25.4,
            (Ok(number), "" | "in" | "inch" | "inches" | "\"" | "”" | "″") => number,
            _ => f64::NAN,
        };
        if !(0.01..=2.5).contains(&inches) {
            return Err(ErrorKind::OutOfRange.because(format!(
                "The spine must be 0.01 to 2.5 inches, such as 0.31 or 7.9 mm, not {}.",
                quoted(text)
            )));
        }
        Ok(Self::of_inches(inches))
    }
}

/// Writes inches.
impl fmt::Display for Spine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = format!("{}.{:04}", self.0 / 10_000, self.0 % 10_000);
        f.write_str(digits.trim_end_matches('0').trim_end_matches('.'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spine_follows_the_printers_formula() {
        let spines =
            Printer::ALL.iter().map(|printer| printer.spine(200).map(|it| it.to_string()).ok());
        assert_eq!(
            spines.map(Option::unwrap_or_default).collect::<Vec<_>>(),
            ["0.4504", "0.5", "0.4694", "0.5105", ""]
        );
    }

    #[test]
    fn a_spine_is_read_as_people_type_it() {
        for text in ["0.25", " .25in", "0,25 inches", "0.25”", "6.35 MM"] {
            assert_eq!(text.parse::<Spine>().unwrap().width(), INCH / 4, "{text}");
        }
        for text in ["7.9", "0", "-1", "nan", "1 cm", "", "1e0"] {
            assert!(text.parse::<Spine>().unwrap_err().message.contains("7.9 mm"), "{text}");
        }
    }

    #[test]
    fn a_length_is_refused_only_beyond_the_limits() {
        let warning = |paper, pages| Printer::Kdp.length_warning(paper, pages).unwrap_or_default();
        assert!(
            warning(Paper::A4, 22)
                .starts_with("Amazon KDP takes 24 to 828 pages, so at 22 this book is too short.")
        );
        assert!(warning(Paper::Letter, 592).contains("too long"));
        assert_eq!(
            warning(Paper::A4, 24) + &warning(Paper::Letter, 590) + &warning(Paper::SixByNine, 828),
            ""
        );
    }
}
