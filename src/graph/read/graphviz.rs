//! Graphviz's DOT language, with weights in `weight=`, `label=` or `len=`.

use std::iter::Peekable;

use super::assembly::Assembly;
use super::numbers::is_number;
use super::{at_line, is_one_of};
use crate::Invalid;

pub(super) fn is_graphviz(text: &str) -> bool {
    let mut opening =
        tokens(text).map(|token| token.text).skip_while(|word| is_one_of(word, "strict"));
    opening.next().is_some_and(|word| is_one_of(word, "graph digraph"))
        && opening.take_while(|&word| word != "=").take(2).any(|word| word == "{")
}

pub(super) fn read(text: &str, assembly: &mut Assembly) -> Result<(), Invalid> {
    assembly.form = "a Graphviz graph";
    let mut tokens = tokens(text).peekable();
    tokens.find(|token| token.is("{"));
    let mut usual_weight = "";
    while let Some(first) = tokens.next() {
        if first.is("subgraph") {
            tokens.find(|token| token.is("{"));
        } else if tokens.next_if(|token| token.is("=")).is_some() {
            tokens.next();
        } else if ["edge", "node", "graph"].iter().any(|word| first.is(word)) {
            let weight = weight_attribute(&mut tokens);
            usual_weight =
                if first.is("edge") { weight.unwrap_or(usual_weight) } else { usual_weight };
        } else if first.is_name() {
            let mut chain = vec![first.text];
            while let Some(joiner) = tokens.next_if(|token| token.is("--") || token.is("->")) {
                if joiner.is("->") {
                    assembly.qualifier = ", arrows taken as going both ways".to_owned();
                }
                let next = tokens.next().filter(Token::is_name);
                chain.push(
                    next.ok_or_else(|| {
                        at_line(joiner.line, "an edge needs one name at each end.")
                    })?
                    .text,
                );
            }
            let weight = weight_attribute(&mut tokens).unwrap_or(usual_weight);
            assembly.vertex(first.line, first.text)?;
            chain
                .windows(2)
                .try_for_each(|ends| assembly.edge(first.line, [ends[0], ends[1]], weight))?;
        } else if first.is("--") || first.is("->") {
            return Err(at_line(first.line, "an edge needs one name at each end."));
        }
    }
    Ok(())
}

/// Reads a statement's `[…]` lists. Of the attributes that can hold a weight, a number wins.
fn weight_attribute<'a>(tokens: &mut Peekable<impl Iterator<Item = Token<'a>>>) -> Option<&'a str> {
    let mut found = [None; 3];
    while tokens.next_if(|token| token.is("[")).is_some() {
        while let Some(key) = tokens.next().filter(|token| !token.is("]")) {
            let value = tokens.next_if(|token| token.is("=")).and_then(|_| tokens.next());
            if let Some(rank) = ["weight", "label", "len"].iter().position(|&name| name == key.text)
            {
                found[rank] = value.map(|token| token.text.trim());
            }
        }
    }
    let mut values = found.into_iter().flatten();
    values.clone().find(|value| is_number(value)).or(values.next())
}

struct Token<'a> {
    line: usize,
    text: &'a str,
    is_quoted: bool,
}

const SYMBOLS: [char; 7] = ['{', '}', '[', ']', ';', ',', '='];

impl Token<'_> {
    fn is(&self, word: &str) -> bool {
        !self.is_quoted && self.text.eq_ignore_ascii_case(word)
    }

    fn is_name(&self) -> bool {
        self.is_quoted || !(self.text.starts_with(SYMBOLS) || self.is("--") || self.is("->"))
    }
}

fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    let mut line = 1;
    std::iter::from_fn(move || {
        loop {
            let bytes = rest.as_bytes();
            let through =
                |end: &str| rest[1..].find(end).map_or(rest.len(), |index| 1 + index + end.len());
            let ends_word = |index: &usize| {
                matches!(
                    bytes[*index..],
                    [b'-', b'-' | b'>', ..]
                        | [b'{' | b'}' | b'[' | b']' | b';' | b',' | b'=' | b'"' | ..=b' ', ..]
                )
            };
            let (length, is_token) = match bytes {
                [] => return None,
                [0..=b' ', ..] => (1, false),
                [b'#', ..] | [b'/', b'/', ..] => (through("\n"), false),
                [b'/', b'*', ..] => (through("*/"), false),
                [b'"', ..] => (
                    (1..bytes.len())
                        .find(|&i| bytes[i] == b'"' && bytes[i - 1] != b'\\')
                        .map_or(bytes.len(), |i| i + 1),
                    true,
                ),
                [b'-', b'-' | b'>', ..] => (2, true),
                _ => ((0..bytes.len()).find(ends_word).unwrap_or(bytes.len()).max(1), true),
            };
            let text;
            (text, rest) = rest.split_at(length);
            let token =
                Token { line, text: text.trim_matches('"'), is_quoted: text.starts_with('"') };
            line += text.matches('\n').count();
            if is_token {
                return Some(token);
            }
        }
    })
}
