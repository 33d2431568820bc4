//! Overrides for the reader's three guesses.

use std::str::FromStr;

use super::separator::Separator;
use crate::input::{Choice, Invalid};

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

/// Declares an option whose first value leaves the choice to the reader.
macro_rules! option {
    ($(#[$doc:meta])* $option:ident, $part:literal, $($value:ident = $name:literal $label:literal),+) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $option {
            /// Decided from the text.
            #[default]
            Automatic,
            $(#[doc = $label] $value),+
        }

        impl Choice for $option {
            const PART: &'static str = $part;
            const ALL: &'static [Self] = &[Self::Automatic, $(Self::$value),+];

            fn name(self) -> &'static str {
                ["auto", $($name),+][self as usize]
            }

            fn label(self) -> &'static str {
                ["Automatic", $($label),+][self as usize]
            }
        }

        impl FromStr for $option {
            type Err = Invalid;

            fn from_str(text: &str) -> Result<Self, Invalid> {
                Self::from_name(text)
            }
        }
    };
}

option! {
    /// Three lines of three numbers can be either form.
    Form, "form", Edges = "edges" "An edge list", Matrix = "matrix" "A matrix"
}

option! {
    /// Dashes, blanks and ∞ always mean no edge; this names a number that does too.
    NoEdge, "mark for no edge",
    Zero = "zero" "0", MinusOne = "minus-one" "-1", Largest = "largest" "The largest number",
    NoNumber = "none" "No number"
}

option! {
    /// The other mark then groups thousands.
    DecimalMark, "decimal mark", Point = "point" "A point: 1.5", Comma = "comma" "A comma: 1,5"
}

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
