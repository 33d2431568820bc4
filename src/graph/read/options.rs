//! Settling what a text means, where it could mean two things.

use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::lines::Lines;
use crate::choice::Choice;
use crate::invalid::Invalid;

/// How to read text that could mean two things.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Options {
    /// What rows of numbers stand for.
    pub form: Form,
    /// Which number in a matrix stands for no edge.
    pub no_edge: NoEdge,
    /// What the mark in `1,250` or `1.250` means.
    pub decimal_mark: DecimalMark,
    /// The only lines to read.
    pub lines: Option<Lines>,
}

impl Options {
    /// The options as they are stored: `auto none comma`, and then any range of lines.
    pub(crate) fn names(self) -> String {
        let names = [self.form.name(), self.no_edge.name(), self.decimal_mark.name()].join(" ");
        match self.lines {
            Some(lines) => format!("{names} {lines}"),
            None => names,
        }
    }

    pub(crate) fn from_names(text: &str) -> Option<Self> {
        let mut names = text.split(' ');
        Some(Self {
            form: names.next()?.parse().ok()?,
            no_edge: names.next()?.parse().ok()?,
            decimal_mark: names.next()?.parse().ok()?,
            lines: names.next().map(str::parse).transpose().ok()?,
        })
    }
}

/// What rows of numbers stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "web", derive(serde::Deserialize, serde::Serialize))]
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
    /// A matrix whose first row and column are names, though they are numbers.
    #[strum(message = "A matrix headed by numbers")]
    NumberedMatrix,
    /// Edges or neighbours, each after its weight.
    #[strum(message = "A list with each weight first")]
    WeightFirst,
    /// An x and a y on each line. Every pair is joined by its straight-line distance.
    #[strum(message = "Points")]
    Points,
}

impl Choice for Form {
    const NOUN: &'static str = "form";
}

impl FromStr for Form {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}

/// Which number in a matrix stands for no edge. Dashes, blanks and ∞ always do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "web", derive(serde::Deserialize, serde::Serialize))]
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

impl Choice for NoEdge {
    const NOUN: &'static str = "mark for no edge";
}

impl FromStr for NoEdge {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}

/// The mark that comes before a number's decimals. The other mark then groups thousands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[cfg_attr(feature = "web", derive(serde::Deserialize, serde::Serialize))]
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

impl DecimalMark {
    pub(super) fn mark(self) -> Option<char> {
        match self {
            Self::Automatic => None,
            Self::Point => Some('.'),
            Self::Comma => Some(','),
        }
    }
}

impl Choice for DecimalMark {
    const NOUN: &'static str = "decimal mark";
}

impl FromStr for DecimalMark {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}

/// A value for one of the options, which a refusal offers as a way to read the text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Override {
    Form(Form),
    NoEdge(NoEdge),
    DecimalMark(DecimalMark),
    Lines(Lines),
}

impl Override {
    pub(super) fn flag(self) -> String {
        match self {
            Self::Form(form) => format!("--form {}", form.name()),
            Self::NoEdge(no_edge) => format!("--no-edge {}", no_edge.name()),
            Self::DecimalMark(mark) => format!("--decimal-mark {}", mark.name()),
            Self::Lines(lines) => format!("--lines {lines}"),
        }
    }

    pub(crate) fn applied_to(self, options: Options) -> Options {
        match self {
            Self::Form(form) => Options { form, ..options },
            Self::NoEdge(no_edge) => Options { no_edge, ..options },
            Self::DecimalMark(decimal_mark) => Options { decimal_mark, ..options },
            Self::Lines(lines) => Options { lines: Some(lines), ..options },
        }
    }
}
