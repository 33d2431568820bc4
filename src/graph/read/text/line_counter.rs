//! Turning places in a text into line numbers.

use memchr::{memchr_iter, memchr2_iter};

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

/// Asked in order, it reads the text once.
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
