//! Edges written as `AB4 BC2`. Such a word could also name a vertex, so every word of the text must
//! have this form.

use crate::graph::read::options::Options;
use crate::graph::read::plan::Plan;
use crate::graph::read::refusal::Refusal;
use crate::graph::read::table::{Row, Table};
use crate::graph::read::text::number::is_number;

pub fn recognise<'a>(table: &'a Table, _: Options) -> Option<Plan<'a>> {
    let is_glued = table.top.iter().flat_map(words).take(80).all(|word| edge(word).is_some());
    let plan = Plan::new("an edge list", |assembly| {
        assembly.qualifier = ", each written as two letters and a weight".to_owned();
        for row in table.rows() {
            let row = row?;
            for word in words(&row) {
                let fault = || Refusal::of(row.line, word, "is not two letters and a weight.");
                let (ends, weight) = edge(word).ok_or_else(fault)?;
                assembly.edge(row.line, ends, weight)?;
            }
        }
        Ok(())
    });
    is_glued.then_some(plan)
}

fn words<'a>(row: &Row<'a>) -> impl Iterator<Item = &'a str> + use<'a> {
    row.text.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty())
}

fn edge(word: &str) -> Option<([&str; 2], &str)> {
    let (names, weight) = word.split_at_checked(2)?;
    let is_weight = weight.starts_with(|letter: char| letter.is_ascii_digit()) && is_number(weight);
    (is_weight && names.bytes().all(|letter| letter.is_ascii_uppercase()))
        .then(|| ([&names[..1], &names[1..]], weight))
}
