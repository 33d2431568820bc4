//! One value of a table, with what kind of value it is.

use std::ops::Deref;

use compact_str::CompactString;

use super::number::is_number;
use crate::graph::read::vocabulary::NO_EDGE;

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    text: CompactString,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Blank,
    Number,
    /// In a matrix it means no edge. Anywhere else it is a word.
    NoEdge,
    /// What a spreadsheet shows in place of a number, such as `#DIV/0!`.
    Fault,
    Word,
}

impl Cell {
    pub const BLANK: Self = Self { text: CompactString::const_new(""), kind: Kind::Blank };

    pub fn new(text: &str) -> Self {
        let text = text.trim();
        let kind = match text {
            "" => Kind::Blank,
            _ if is_number(text) => Kind::Number,
            _ if NO_EDGE.has(text) => Kind::NoEdge,
            _ if is_fault(text) => Kind::Fault,
            _ => Kind::Word,
        };
        Self { text: text.into(), kind }
    }

    pub fn is_number(&self) -> bool {
        self.kind == Kind::Number
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::NoEdge)
    }

    /// Whether it could stand inside a matrix.
    pub fn is_value(&self) -> bool {
        self.kind != Kind::Word
    }

    pub fn is_zero(&self) -> bool {
        let mut digits = self.bytes().take_while(|byte| !b"eE".contains(byte));
        self.is_number() && !digits.any(|byte| matches!(byte, b'1'..=b'9'))
    }

    /// Whether it could stand on a matrix's diagonal.
    pub fn is_nothing(&self) -> bool {
        self.is_zero() || matches!(self.kind, Kind::Blank | Kind::NoEdge)
    }
}

impl Deref for Cell {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

fn is_fault(text: &str) -> bool {
    text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(char::is_lowercase)
}
