//! Why a text was not read, and what would settle it if it is only in doubt.

use std::fmt::Display;

use super::options::Override;
use crate::english::list;
use crate::invalid::{ErrorKind, Invalid, quoted};

pub(super) type Done = Result<(), Refusal>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Refusal {
    pub why: String,
    kind: ErrorKind,
    /// The plausible readings: a label for each, and the override that chooses it.
    pub offers: Vec<(String, Override)>,
}

impl Refusal {
    pub(super) fn new(why: impl Into<String>) -> Self {
        Self { why: why.into(), kind: ErrorKind::Malformed, offers: Vec::new() }
    }

    pub(super) fn at(line: usize, problem: impl Display) -> Self {
        Self::new(format!("Line {line}: {problem}"))
    }

    /// `Line 2: “five” is not a number.`
    pub(super) fn of(line: usize, text: &str, fault: &str) -> Self {
        Self::at(line, format!("{} {fault}", excerpt(text)))
    }

    pub(super) fn past_a_limit(self) -> Self {
        Self { kind: ErrorKind::OutOfRange, ..self }
    }

    pub(super) fn offering(mut self, label: impl Into<String>, choice: Override) -> Self {
        self.offers.push((label.into(), choice));
        self
    }
}

/// The start of a piece of the text, quoted on one line.
pub(super) fn excerpt(text: &str) -> String {
    let opening: String = text.trim().chars().take(1000).collect();
    quoted(&opening.split_whitespace().collect::<Vec<_>>().join(" "))
}

impl From<Invalid> for Refusal {
    fn from(invalid: Invalid) -> Self {
        Self { kind: invalid.kind(), ..Self::new(invalid.message) }
    }
}

impl From<Refusal> for Invalid {
    fn from(Refusal { why, kind, offers }: Refusal) -> Self {
        let flags: Vec<_> = offers.iter().map(|(_, choice)| choice.flag()).collect();
        match flags.len() {
            0 => kind.because(why),
            1 => kind.because(format!("{why} To do that, add {}.", flags[0])),
            _ => ErrorKind::Ambiguous.because(format!("{why} Choose with {}.", list(&flags, "or"))),
        }
    }
}
