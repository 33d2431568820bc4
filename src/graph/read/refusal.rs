//! Why a text was not read, and what would settle it if it is only in doubt.

use std::fmt::Display;

use super::options::Override;
use crate::english::list;
use crate::invalid::{ErrorKind, Invalid, quoted};

/// The result of a step that gives nothing back, but may refuse the text.
pub(super) type Done = Result<(), Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refusal {
    pub why: String,
    kind: ErrorKind,
    /// The line of the cause, if it is in one place.
    pub line: Option<usize>,
    /// The plausible readings: a label for each, and the override that chooses it.
    pub offers: Vec<(String, Override)>,
}

impl Refusal {
    pub(super) fn new(why: impl Into<String>) -> Self {
        Self { why: why.into(), kind: ErrorKind::Malformed, line: None, offers: Vec::new() }
    }

    pub(super) fn at(line: usize, problem: impl Display) -> Self {
        Self { line: Some(line), ..Self::new(format!("Line {line}: {problem}")) }
    }

    /// A refusal that quotes the text at fault: `Line 2: “five” is not a number.`
    pub(super) fn of(line: usize, text: &str, fault: &str) -> Self {
        Self::at(line, format!("{} {fault}", excerpt(text)))
    }

    pub(super) fn past_a_limit(self) -> Self {
        Self { kind: ErrorKind::OutOfRange, ..self }
    }

    /// Makes it a doubt: the text has no fault, but it may not mean what was read.
    pub(super) fn into_doubt(self) -> Self {
        Self { kind: ErrorKind::Ambiguous, ..self }
    }

    /// Whether it asks which reading is meant, and does not name a fault.
    pub fn is_a_question(&self) -> bool {
        let offers_an_option = |(_, it): &(String, Override)| !matches!(it, Override::Lines(_));
        self.kind == ErrorKind::Ambiguous || self.offers.iter().any(offers_an_option)
    }

    /// Whether reading only some lines cannot help.
    pub(super) fn is_final(&self) -> bool {
        matches!(self.kind, ErrorKind::OutOfRange | ErrorKind::Unsupported)
    }

    pub(super) fn offering(mut self, label: impl Into<String>, choice: Override) -> Self {
        self.offers.push((label.into(), choice));
        self
    }
}

impl From<Invalid> for Refusal {
    fn from(invalid: Invalid) -> Self {
        Self { kind: invalid.kind(), ..Self::new(invalid.message) }
    }
}

impl From<Refusal> for Invalid {
    fn from(refusal: Refusal) -> Self {
        let is_a_question = refusal.is_a_question();
        let Refusal { why, kind, offers, .. } = refusal;
        let flag = |(label, choice): &(String, Override)| match (choice, label.split_once(": ")) {
            (Override::Lines(_), Some((_, edges))) => format!("{} ({edges})", choice.flag()),
            _ => choice.flag(),
        };
        let flags = list(&offers.iter().map(flag).collect::<Vec<_>>(), "or");
        match offers[..] {
            [] => kind.because(why),
            [_, _, ..] if is_a_question => {
                ErrorKind::Ambiguous.because(format!("{why} Choose with {flags}."))
            }
            [(_, Override::Lines(_)), ..] => {
                kind.because(format!("{why} To read only part of the text, add {flags}."))
            }
            _ => kind.because(format!("{why} To do that, add {flags}.")),
        }
    }
}

/// The start of a piece of the text, quoted on one line.
pub(super) fn excerpt(text: &str) -> String {
    let opening: String = text.trim().chars().take(1000).collect();
    quoted(&opening.split_whitespace().collect::<Vec<_>>().join(" "))
}
