//! A value in JSON or in a program: an atom, or a group of values in brackets.

use super::json;
use crate::graph::read::limits::{MOST_EDGES, too_many};
use crate::graph::read::lines::LineCounter;
use crate::graph::read::refusal::Refusal;
use crate::graph::read::text::quotes::unquoted;
use crate::graph::read::text::{TextCell, brackets};

#[derive(Clone, Copy)]
pub struct Literal<'a> {
    /// What stands before its `:` or `=`.
    pub key: Option<&'a str>,
    pub text: &'a str,
    /// Its key and its value together, as they are written.
    pub whole: &'a str,
    pub line: usize,
    syntax: Syntax,
}

#[derive(Clone, Copy, PartialEq)]
enum Syntax {
    Json,
    Code,
    /// A row of a MATLAB matrix, which is a group though it has no brackets.
    Row,
}

impl<'a> Literal<'a> {
    pub fn of_json(text: &'a str) -> Option<Self> {
        let document = json::document(text)?;
        let line = LineCounter::new(text, 1).of(document);
        Some(Self { key: None, text: document, whole: document, line, syntax: Syntax::Json })
    }

    pub fn of_code(text: &'a str, line: usize) -> Self {
        let (key, value) = brackets::key_and_value(text).unzip();
        let value = value.unwrap_or(text);
        Self {
            key,
            text: value,
            whole: text,
            line: LineCounter::new(text, line).of(value),
            syntax: Syntax::Code,
        }
    }

    /// Reads a statement without its full stop, or the words before a call, as in
    /// `INSERT INTO roads VALUES (…)`.
    pub fn of_statement(text: &'a str, line: usize) -> Self {
        let statement = Self::of_code(text.strip_suffix('.').unwrap_or(text), line);
        let callee = brackets::last_group(statement.text).map_or("", |(callee, _)| callee);
        // `A B {'weight': 4}` is a note.
        let is_call = statement.key.is_none() && !statement.text.ends_with('}');
        match callee.rfind(' ') {
            Some(space) if is_call && !statement.is_group() => {
                Self { text: &statement.text[space + 1..], ..statement }
            }
            _ => statement,
        }
    }

    /// Takes all of a text as the value, without looking for a key.
    pub fn verbatim(text: &'a str, line: usize) -> Self {
        Self { key: None, text, whole: text, line, syntax: Syntax::Code }
    }

    /// What stands before its value.
    pub fn opening(&self) -> &'a str {
        &self.whole[..self.whole.len() - self.text.len()]
    }

    /// The same value, with a field's name as its key.
    pub fn named(self, key: &'a str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn without_key(self) -> Self {
        Self { key: None, ..self }
    }

    /// If it is a group, what stands before its brackets, such as `Pair` or `new int[][]`, and what
    /// is inside them.
    pub fn group(&self) -> Option<(&'a str, &'a str)> {
        match self.syntax {
            Syntax::Json => {
                self.text.starts_with(['[', '{']).then(|| ("", &self.text[1..self.text.len() - 1]))
            }
            Syntax::Row => Some(("", self.text)),
            Syntax::Code => {
                let (callee, inside) = brackets::last_group(self.text)?;
                // `sqrt(2)` and `max()` are values that cannot be worked out here.
                let is_value = || {
                    self.text.ends_with(')')
                        && brackets::split(inside, b",").nth(1).is_none()
                        && brackets::last_group(inside.trim()).is_none()
                };
                (callee.is_empty() || is_callee(callee) && !is_value()).then_some((callee, inside))
            }
        }
    }

    /// What is in its brackets, trimmed. An atom has nothing there.
    pub fn inside(&self) -> &'a str {
        self.group().map_or("", |(_, inside)| inside.trim())
    }

    pub fn is_group(&self) -> bool {
        self.group().is_some()
    }

    /// The members of a group. An atom has none.
    pub fn items(&self) -> Result<Vec<Self>, Refusal> {
        let Some((_, inside)) = self.group() else { return Ok(Vec::new()) };
        let mut lines = LineCounter::new(self.text, self.line);
        let too_many = || too_many(self.line, MOST_EDGES, "edge");
        if self.syntax == Syntax::Json {
            let members = json::members(self.text, MOST_EDGES).ok_or_else(too_many)?;
            let item = |(key, text)| Self {
                key,
                text,
                whole: text,
                line: lines.of(text),
                syntax: Syntax::Json,
            };
            return Ok(members.into_iter().map(item).collect());
        }
        let has_commas = brackets::outermost(inside).any(|(_, byte)| byte == b',');
        let is_one =
            || brackets::key_and_value(inside).is_some() || inside.trim_start().starts_with("new ");
        let pieces = brackets::split(inside, if has_commas || is_one() { b"," } else { b" \t\n" });
        let items = pieces.map(|piece| Self::of_code(piece, lines.of(piece)));
        let items: Vec<_> = items.take(MOST_EDGES + 1).collect();
        if items.len() > MOST_EDGES { Err(too_many()) } else { Ok(items) }
    }

    /// Splits a group of atoms into rows, at its semicolons and line ends.
    pub fn rows(&self) -> impl Iterator<Item = Self> + use<'a> {
        let mut lines = LineCounter::new(self.text, self.line);
        let rows = brackets::split(self.inside(), b";\n");
        rows.map(move |text| Self { syntax: Syntax::Row, ..Self::verbatim(text, lines.of(text)) })
    }

    pub fn key(&self) -> Option<Self> {
        self.key.map(|text| Self { key: None, text, ..*self })
    }

    /// Its key as text: the `edges` of `"edges":` or of `int edges[5][3] =`.
    pub fn name(&self) -> String {
        let key = self.key().map_or(TextCell::BLANK, |key| key.atom());
        if self.syntax == Syntax::Json || self.key.is_some_and(|key| key.ends_with(['\'', '"'])) {
            return key.to_string();
        }
        let words = brackets::split(key.split(':').next().unwrap_or_default(), b" .*&");
        let word = words.last().unwrap_or_default();
        word.split(['[', '(']).next().unwrap_or_default().to_owned()
    }

    pub fn refuse(&self, fault: &str) -> Refusal {
        Refusal::of(self.line, self.text, fault)
    }

    pub fn refuse_as_no_graph(&self) -> Refusal {
        self.refuse("holds no list of edges, matrix or points.")
    }

    /// Its value as a cell, without any cast, quotes or escapes.
    pub fn atom(&self) -> TextCell {
        let text = brackets::uncast(self.text);
        if text.starts_with('"')
            && let Some(string) = json::string(text)
        {
            TextCell::new(&string)
        } else if text.contains('\\') {
            TextCell::new(&unquoted(text).replace("\\'", "'").replace("\\\\", "\\"))
        } else {
            TextCell::new(&unquoted(text))
        }
    }
}

/// Whether a text could name what is called, as `np.array`, `adj[0].push_back`, `vec!` and
/// `new List<Edge>` do.
fn is_callee(text: &str) -> bool {
    let text = text.trim_start_matches("new ").trim_start_matches("[]").replace("->", ".");
    let is_part =
        |(_, byte): (usize, u8)| byte.is_ascii_alphanumeric() || b"_.:<>[](){}!&".contains(&byte);
    !text.starts_with(['[', '(', '\'', '"'])
        && !text.ends_with(')')
        && !text.ends_with(':')
        && brackets::outermost(&text).all(is_part)
}
