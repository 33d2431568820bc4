//! Taking out of a text what is about its graph but not part of it: comments, a table's rules and
//! the line that names a start.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::HashSet;

use memchr::memchr3;

use super::brackets::{CLOSERS, OPENERS};
use super::cell::{CellKind, TextCell};
use super::latex;
use super::number::is_number;
use super::quotes::unquoted;
use crate::graph::read::limits::MOST_EDGES;
use crate::graph::read::lines::rows_of;
use crate::graph::read::vocabulary::{Legend, Role, START_LINKS, STARTS};

const MOST_KEPT: usize = 20;
const MOST_REMARKS: usize = 500;
const GAPS: [char; 5] = [',', ';', '\t', ' ', '"'];

#[derive(Default)]
pub struct Annotations {
    pub legend: Option<Legend>,
    pub comments: usize,
    pub first_comment: usize,
    /// The line of the comment that gave the legend.
    pub legend_line: Option<usize>,
    /// The first comments that have a line to themselves.
    pub remarks: Vec<(usize, String)>,
    pub starts: Vec<StartLine>,
    /// Comments such as `#A,B,4`: the line, and the word after the `#`.
    pub hashed_rows: Vec<(usize, String)>,
}

/// A line that names the start, such as `Start at B`.
pub struct StartLine {
    pub line: usize,
    pub text: String,
    pub name: String,
}

impl Annotations {
    /// Returns the text with its annotations blanked out, and what they said.
    pub fn take_from(text: &str) -> (Cow<'_, str>, Self) {
        let text = latex::plain(text);
        if !could_have_annotations(&text) {
            return (text, Self::default());
        }
        let mut scanner = CommentScanner { hashed_names: hashed_names(&text), closer: None };
        let mut body = String::with_capacity(text.len() + 1);
        let mut annotations = Self::default();
        for (number, line) in (1..).zip(text.split('\n')) {
            let is_quoted = scanner.closer == Some("\"");
            let start = body.len();
            if let Some(comment) = scanner.copy_without_comments(line, &mut body) {
                annotations.note_comment(number, comment);
                if body[start..].trim().is_empty() && annotations.remarks.len() < MOST_REMARKS {
                    annotations.remarks.push((number, comment.to_owned()));
                }
            }
            let line = &body[start..];
            if !is_quoted {
                if let Some(name) = start_named_in(line)
                    && annotations.starts.len() < MOST_KEPT
                    && !is_an_edge_from_start(line, &text)
                {
                    let name = unquoted(name).into();
                    annotations.starts.push(StartLine { line: number, text: line.into(), name });
                    body.truncate(start);
                } else if is_markup(line) {
                    body.truncate(start);
                }
            }
            body.push('\n');
        }
        (body.into(), annotations)
    }

    fn note_comment(&mut self, line: usize, comment: &str) {
        if self.comments == 0 {
            self.first_comment = line;
        }
        self.comments += 1;
        let cells: Vec<_> = comment.split([',', ';', '\t']).take(4).collect();
        if let [first, _, weight] = cells[..]
            && let Some(word) = first.strip_prefix('#')
            && word == first_word(word)
            && is_number(weight.trim())
            && self.hashed_rows.len() < MOST_KEPT
        {
            self.hashed_rows.push((line, word.to_owned()));
        }
        if self.legend.is_none()
            && let Some(legend) = legend_in(comment)
        {
            self.legend = Some(legend);
            self.legend_line = Some(line);
        }
    }
}

struct CommentScanner<'a> {
    hashed_names: HashSet<&'a str>,
    /// What ends the quotation or the comment that the last line left open.
    closer: Option<&'static str>,
}

impl CommentScanner<'_> {
    /// Adds a line to `body` without its comments, and returns the last of them.
    fn copy_without_comments<'a>(&mut self, line: &'a str, body: &mut String) -> Option<&'a str> {
        let mut index = 0;
        let mut comment = None;
        let is_table_row = LazyCell::new(|| {
            line.rsplit_once([',', ';', '\t']).is_some_and(|it| is_number(it.1.trim()))
        });
        loop {
            if let Some(closer) = self.closer {
                let end = line[index..].find(closer).map(|length| index + length + closer.len());
                let passed = &line[index..end.unwrap_or(line.len())];
                if closer == "*/" {
                    comment = Some(passed)
                } else {
                    *body += passed
                }
                let Some(end) = end else { return comment };
                index = end;
                self.closer = None;
            }
            let plain = line[index..].bytes().take_while(|byte| !b"\"#/%".contains(byte)).count();
            let (before, rest) = line.split_at(index + plain);
            *body += &before[index..];
            let is_apart = before.is_empty() || before.ends_with([' ', '\t']);
            let starts_comment = match rest.as_bytes() {
                [] => return comment,
                [b'"', ..] if !before.ends_with(|it: char| it.is_alphanumeric() || it == '\'') => {
                    self.closer = Some("\"");
                    false
                }
                [b'/', b'*', ..] if is_apart => {
                    index = before.len();
                    self.closer = Some("*/");
                    continue;
                }
                [b'/', b'/', ..] => is_apart || before.ends_with([';', ',']),
                [b'%', ..] => {
                    before.is_empty() || is_apart && before.trim_end().ends_with([';', '\r'])
                }
                // `#1` and `C#` are names, and `#DIV/0!` is a faulty cell.
                [b'#', b'0'..=b'9' | b',' | b';' | b'\t', ..] => false,
                [b'#', b'!'..=u8::MAX, ..] => {
                    let word = first_word(rest);
                    let is_a_cell = self.hashed_names.contains(word)
                        || TextCell::new(word).kind == CellKind::Fault;
                    before.trim_start().is_empty() && !is_a_cell
                }
                // `Flat # 4,B,3` is an edge.
                [b'#', ..] => {
                    is_apart && !(before.trim_end().ends_with(char::is_alphabetic) && *is_table_row)
                }
                _ => false,
            };
            if starts_comment {
                return Some(rest);
            }
            *body += &rest[..1];
            index = before.len() + 1;
        }
    }
}

/// A quick test that spares most large tables from being scanned closely and copied.
fn could_have_annotations(text: &str) -> bool {
    let has_mark = memchr3(b'#', b'/', b'%', text.as_bytes()).is_some();
    has_mark || rows_of(text).any(|(_, row)| is_markup(row) || start_named_in(row).is_some())
}

/// Words such as `#rust` that stand in a later column, and so start no comment in the first.
fn hashed_names(text: &str) -> HashSet<&str> {
    if !text.contains('#') {
        return HashSet::new();
    }
    let lines = text.lines().filter(|line| line.contains('#'));
    let later = lines.flat_map(|line| line.trim_start_matches(' ').split(GAPS).skip(1));
    later.filter(|word| word.starts_with('#')).take(MOST_EDGES).collect()
}

fn first_word(text: &str) -> &str {
    text.split(GAPS).next().unwrap_or_default()
}

/// A table's rule, a spreadsheet's `sep=`, or the line that pandas prints under a table.
fn is_markup(line: &str) -> bool {
    let is_rule = line.len() > 2
        && line.bytes().all(|byte| b"-+|=: \t".contains(&byte))
        && ["---", "===", "|-|", "|--", "|:-"].iter().any(|rule| line.contains(rule));
    is_rule || line.starts_with("sep=") || line.starts_with('[') && line.ends_with(" columns]")
}

/// The legend in a comment such as `# (w, u, v)`, `// from to weight` or
/// `# each is (weight, neighbour)`.
fn legend_in(comment: &str) -> Option<Legend> {
    let key = comment.split_once(OPENERS).or(comment.split_once(':')).map_or(comment, |it| it.1);
    let key = key.rsplit_once(CLOSERS).map_or(key, |(inside, _)| inside);
    let words = key.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let words: Vec<_> = words.take(4).collect();
    let has = |role: Role| words.iter().any(|word| role.is_named_by(word));
    let weight = Role::Weight.among(words.iter().copied());
    let names_ends = has(Role::From) && has(Role::To) || has(Role::Vertex) || has(Role::X);
    match (words.len(), weight) {
        (3, Some(weight)) if names_ends => Some(Legend::Edges { weight }),
        (2, Some(weight)) if has(Role::To) || has(Role::Vertex) => {
            Some(Legend::Neighbours { is_weight_first: Some(weight == 0) })
        }
        (2 | 3, None) if words.ends_with(&["x", "y"]) => Some(Legend::Points),
        _ => None,
    }
}

/// `Start Node 40` is an edge if either word is used again, as a vertex's name would be.
fn is_an_edge_from_start(line: &str, text: &str) -> bool {
    let recurs = |word: &str| {
        let top = &text.as_bytes()[..text.len().min(1000)];
        top.windows(word.len()).filter(|it| *it == word.as_bytes()).nth(1).is_some()
    };
    let words: Vec<_> = line.split_whitespace().take(4).collect();
    let [a, b, weight] = words[..] else { return false };
    is_number(weight) && b.len() > 2 && !line.contains(':') && (recurs(a) || recurs(b))
}

/// The name in `Start at B`, `Starting from vertex B.` or `start = B`.
fn start_named_in(line: &str) -> Option<&str> {
    let is_gap = |letter| matches!(letter, ' ' | ':' | '=');
    let opening = line.trim_start();
    if !STARTS.could_open(opening) {
        return None;
    }
    let (first, _) = opening.split_once(is_gap).filter(|(first, _)| STARTS.has(first))?;
    let mut rest = opening.trim_end_matches([' ', '\t', ',', ';', '.']).get(first.len()..)?;
    let mut is_linked = false;
    while let Some((word, after)) = rest.split_once(is_gap)
        && (word.is_empty() || START_LINKS.has(word))
    {
        is_linked |= !rest.starts_with(' ');
        rest = after;
    }
    // `Start: A 4` gives a neighbour of a vertex called Start.
    let has_weight = || rest.rsplit_once(' ').is_some_and(|(_, last)| is_number(last));
    let is_name =
        || !rest.is_empty() && !rest.contains([',', ';', '\t', '|', ':', '=', '(', '[', '{']);
    (is_linked && is_name() && !has_weight()).then_some(rest)
}
