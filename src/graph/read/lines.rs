//! Line numbers: ranges of them, and finding the line that a piece of a text is on.

use std::fmt;
use std::str::FromStr;

use memchr::{memchr_iter, memchr2_iter};

use crate::invalid::{ErrorKind, Invalid, quoted};

/// A range of lines, counted from 1, that is written as `5-18` or `5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Deserialize, serde::Serialize))]
pub struct Lines {
    pub(crate) first: usize,
    pub(crate) last: usize,
}

impl Lines {
    pub(crate) fn contains(self, line: usize) -> bool {
        (self.first..=self.last).contains(&line)
    }

    /// The range as a message gives it: `lines 5 to 18` or `line 5`.
    pub(crate) fn in_words(self) -> String {
        match self {
            Self { first, last } if first == last => format!("line {first}"),
            Self { first, last } => format!("lines {first} to {last}"),
        }
    }

    /// The lines that a selection touches. The selection is in UTF-16 units, as a browser gives it.
    pub(crate) fn touched(text: &str, selection: std::ops::Range<usize>) -> Self {
        let line_at = |place| {
            1 + text.encode_utf16().take(place).filter(|&it| it == u16::from(b'\n')).count()
        };
        Self { first: line_at(selection.start), last: line_at(selection.end - 1) }
    }

    /// These lines of a text, with enough empty lines above them that they keep their numbers.
    pub(super) fn of(self, text: &str) -> Result<String, Invalid> {
        match self.slice_of(text) {
            "" => {
                let why = format!("The text ends before line {}.", self.first);
                Err(ErrorKind::OutOfRange.because(why))
            }
            slice => Ok("\n".repeat(self.first - 1) + slice),
        }
    }

    pub(super) fn slice_of(self, text: &str) -> &str {
        let line_end = if text.contains('\n') { '\n' } else { '\r' };
        let mut lengths = text.split_inclusive(line_end).map(str::len);
        let start: usize = lengths.by_ref().take(self.first - 1).sum();
        let length: usize = lengths.take(self.last - self.first + 1).sum();
        &text[start..start + length]
    }
}

impl FromStr for Lines {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        let range = text.replace("to", "-");
        let (first, last) = range.split_once(['-', '–']).unwrap_or((&range, &range));
        match [first, last].map(|number| number.trim().parse()) {
            [Ok(first), Ok(last)] if (1..=last).contains(&first) => Ok(Self { first, last }),
            _ => {
                let rule = "Lines are a range such as 5-18, counted from 1";
                Err(ErrorKind::Malformed.because(format!("{rule}, not {}.", quoted(text))))
            }
        }
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { first, last } if first == last => write!(f, "{first}"),
            Self { first, last } => write!(f, "{first}-{last}"),
        }
    }
}

/// The rows of a text, each with its line. A carriage return ends a row, but starts no new line.
pub fn rows_of(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ends = memchr2_iter(b'\n', b'\r', text.as_bytes()).chain([text.len()]);
    let mut start = 0;
    let mut line = 1;
    ends.map(move |end| {
        let row = (line, &text[start..end]);
        start = end + 1;
        line += usize::from(text[end..].starts_with('\n'));
        row
    })
}

/// Finds the line of each place in a text. The places must come in order, so that the text is read
/// only once.
pub struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub fn new(text: &'a str, first_line: usize) -> Self {
        Self { text, offset: 0, line: first_line }
    }

    pub fn at(&mut self, offset: usize) -> usize {
        let passed = self.text.as_bytes().get(self.offset..offset).unwrap_or_default();
        self.line += memchr_iter(b'\n', passed).count();
        self.offset += passed.len();
        self.line
    }

    /// The line on which a slice of the text starts.
    pub fn of(&mut self, part: &str) -> usize {
        self.at(part.as_ptr().addr().saturating_sub(self.text.as_ptr().addr()))
    }
}
