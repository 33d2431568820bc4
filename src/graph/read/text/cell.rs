//! One value of a table, with what kind of value it is.

use std::ops::Deref;

use compact_str::CompactString;

use super::number::is_number;
use crate::graph::read::vocabulary::NO_EDGE;

#[derive(Clone, Debug, PartialEq)]
pub struct TextCell {
    text: CompactString,
    pub kind: CellKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellKind {
    Blank,
    Number,
    /// A mark such as `-` or `∞`. It means no edge in a matrix, and is a word anywhere else.
    NoEdge,
    /// What a spreadsheet shows in place of a number, such as `#DIV/0!`.
    Fault,
    Word,
}

impl TextCell {
    pub const BLANK: Self = Self { text: CompactString::const_new(""), kind: CellKind::Blank };

    pub fn new(text: &str) -> Self {
        let text = text.trim();
        let kind = match text {
            "" => CellKind::Blank,
            _ if is_number(text) => CellKind::Number,
            _ if NO_EDGE.has(text) => CellKind::NoEdge,
            _ if is_fault(text) => CellKind::Fault,
            _ => CellKind::Word,
        };
        Self { text: text.into(), kind }
    }

    pub fn is_number(&self) -> bool {
        self.kind == CellKind::Number
    }

    pub fn is_word(&self) -> bool {
        matches!(self.kind, CellKind::Word | CellKind::NoEdge)
    }

    /// Whether it could stand inside a matrix.
    pub fn is_value(&self) -> bool {
        self.kind != CellKind::Word
    }

    pub fn is_zero(&self) -> bool {
        let mut digits = self.bytes().take_while(|byte| !b"eE".contains(byte));
        self.is_number() && !digits.any(|byte| matches!(byte, b'1'..=b'9'))
    }

    /// Whether it could stand on a matrix's diagonal.
    pub fn is_nothing(&self) -> bool {
        self.is_zero() || matches!(self.kind, CellKind::Blank | CellKind::NoEdge)
    }
}

impl Deref for TextCell {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

fn is_fault(text: &str) -> bool {
    text.starts_with('#') && text.ends_with(['!', '?']) && !text.contains(char::is_lowercase)
}
