//! The lines that hold a graph, apart from comments, rules and the line that names a start.

use super::is_one_of;
use super::numbers::is_number;

/// `#1` and `C#` are names and `#DIV/0!` is a faulty cell, so not every `#` starts a comment.
pub(super) fn without_comment(line: &str) -> &str {
    let bytes = line.as_bytes();
    if !bytes.iter().any(|byte| matches!(byte, b'#' | b'/' | b'%')) {
        return line;
    }
    let starts_comment = |&index: &usize| {
        (index == 0 || bytes[index - 1].is_ascii_whitespace())
            && match bytes[index..] {
                [b'#', b'0'..=b'9' | b',' | b';' | b'\t', ..] => false,
                [b'#', b'!'..=u8::MAX, ..] if index > 0 => false,
                [b'#', ..] | [b'/', b'/', ..] => {
                    bytes[..index].iter().filter(|&&byte| byte == b'"').count() % 2 == 0
                }
                [b'%', ..] => index == 0,
                _ => false,
            }
    };
    &line[..(0..bytes.len()).find(starts_comment).unwrap_or(bytes.len())]
}

/// The numbered lines that hold something, which a table's rules and markup do not.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    const MARKUP: [&str; 2] = ["sep=", "```"];
    let is_rule = |line: &str| {
        line.bytes().all(|byte| b"-+|=: \t".contains(&byte))
            && ["---", "|-|", "|--", "|:-"].iter().any(|rule| line.contains(rule))
    };
    let lines = (1..).zip(text.lines().map(without_comment).map(without_latex));
    lines.filter(move |(_, line)| {
        !(line.trim().is_empty()
            || is_rule(line)
            || MARKUP.iter().any(|markup| line.trim_start().starts_with(markup))
            || start_named_in(line).is_some())
    })
}

/// Drops `\hline` and `\begin{tabular}{cc}` from the front of a line, where a row may follow.
fn without_latex(mut line: &str) -> &str {
    let commands = ["\\hline", "\\begin", "\\end"];
    while let Some(rest) = commands.iter().find_map(|name| line.trim_start().strip_prefix(name)) {
        line = rest;
        while let Some((_, rest)) = line.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            line = rest;
        }
    }
    line
}

pub(super) fn comments(text: &str) -> impl Iterator<Item = usize> {
    let is_commented = |line: &str| without_comment(line).len() < line.len();
    (1..).zip(text.lines()).filter(move |(_, line)| is_commented(line)).map(|(number, _)| number)
}

/// The name in `Start at B`, `Starting from vertex B.` or `start = B`.
pub(super) fn start_named_in(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.get(..5).filter(|opening| is_one_of(opening, "start sourc"))?;
    let mut rest = without_comment(line).trim_end_matches([' ', '\t', ',', ';', '.']);
    let mut is_linked = false;
    while let Some(end) = rest.find([' ', ':', '=']) {
        let links =
            end == 0 && !rest.starts_with(' ') || is_one_of(&rest[..end], "at from vertex node");
        if !(links || end == 0 || is_one_of(&rest[..end], "start starting source")) {
            break;
        }
        (rest, is_linked) = (&rest[end.max(1)..], is_linked || links);
    }
    // `Start: A 4` gives a neighbour of a vertex called Start.
    let has_weight = rest.rsplit_once(' ').is_some_and(|(_, last)| is_number(last));
    let is_name = !(rest.is_empty()
        || has_weight
        || rest.contains([',', ';', '\t', '|', ':', '=', '(', '[', '{']));
    (is_linked && is_name).then_some(rest)
}
