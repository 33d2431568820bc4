//! Edges written as `AB4 BC2`. Such a word could name a vertex, so the whole text must be so.

use super::assembly::Assembly;
use super::at_line;
use super::lines::lines;
use super::numbers::is_number;
use super::rows::SAMPLE_ROWS;
use crate::invalid::{Invalid, quoted};

pub(super) fn is_glued(text: &str) -> bool {
    words(text).take(SAMPLE_ROWS).all(|(_, word)| edge(word).is_some())
}

pub(super) fn read(text: &str, assembly: &mut Assembly) -> Result<(), Invalid> {
    assembly.qualifier = ", each written as two letters and a weight".to_owned();
    words(text).try_for_each(|(line, word)| match edge(word) {
        Some((ends, weight)) => assembly.edge(line, ends, weight),
        None => Err(at_line(line, &format!("{} is not two letters and a weight.", quoted(word)))),
    })
}

fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    lines(text)
        .flat_map(|(line, text)| text.split([' ', '\t', ',', ';']).map(move |word| (line, word)))
        .filter(|(_, word)| !word.is_empty())
}

fn edge(word: &str) -> Option<([&str; 2], &str)> {
    let (names, weight) = word.split_at_checked(2)?;
    let is_weight = weight.starts_with(|letter: char| letter.is_ascii_digit()) && is_number(weight);
    (is_weight && names.bytes().all(|letter| letter.is_ascii_uppercase()))
        .then(|| ([&names[..1], &names[1..]], weight))
}
