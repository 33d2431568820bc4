//! Overrides for the reader's three guesses.

use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::separator::Separator;
use crate::choice::Choice;
use crate::invalid::Invalid;

/// How to read text that could mean two things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// An edge list or a matrix.
    pub form: Form,
    /// Which number in a matrix stands for no edge.
    pub no_edge: NoEdge,
    /// What the mark in `1,250` or `1.250` means.
    pub decimal_mark: DecimalMark,
}

/// Three lines of three numbers can be either form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Form {
    /// Decided from the text.
    #[default]
    #[strum(serialize = "auto", message = "Automatic")]
    Automatic,
    /// An edge on each line.
    #[strum(message = "An edge list")]
    Edges,
    /// A row and a column for each vertex.
    #[strum(message = "A matrix")]
    Matrix,
}

/// Dashes, blanks and ∞ always mean no edge; this names a number that does too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum NoEdge {
    /// Decided from the text.
    #[default]
    #[strum(serialize = "auto", message = "Automatic")]
    Automatic,
    /// 0.
    #[strum(message = "0")]
    Zero,
    /// -1.
    #[strum(message = "-1")]
    MinusOne,
    /// The largest number in the matrix.
    #[strum(message = "The largest number")]
    Largest,
    /// Every number is a weight.
    #[strum(serialize = "none", message = "No number")]
    NoNumber,
}

/// The other mark then groups thousands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DecimalMark {
    /// Decided from the text.
    #[default]
    #[strum(serialize = "auto", message = "Automatic")]
    Automatic,
    /// As in 1.5.
    #[strum(message = "A point: 1.5")]
    Point,
    /// As in 1,5.
    #[strum(message = "A comma: 1,5")]
    Comma,
}

impl Choice for Form {
    const PART: &'static str = "form";
}

impl FromStr for Form {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}

impl Choice for NoEdge {
    const PART: &'static str = "mark for no edge";
}

impl FromStr for NoEdge {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}

impl Choice for DecimalMark {
    const PART: &'static str = "decimal mark";
}

impl FromStr for DecimalMark {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}

#[cfg(feature = "web")]
impl Options {
    /// As they are stored: `auto none comma`.
    pub(crate) fn names(self) -> String {
        [self.form.name(), self.no_edge.name(), self.decimal_mark.name()].join(" ")
    }

    pub(crate) fn from_names(text: &str) -> Option<Self> {
        let mut names = text.split(' ');
        Some(Self {
            form: names.next()?.parse().ok()?,
            no_edge: names.next()?.parse().ok()?,
            decimal_mark: names.next()?.parse().ok()?,
        })
    }
}

impl DecimalMark {
    /// Spreadsheets save with semicolons where the comma is the decimal mark.
    pub(super) fn or_usual_in(self, separator: Separator) -> char {
        match (self, separator) {
            (Self::Comma, _) | (Self::Automatic, Separator::Mark(';')) => ',',
            _ => '.',
        }
    }
}
