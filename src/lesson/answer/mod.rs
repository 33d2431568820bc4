//! Reading an answer such as `AB, BC`, `A-B B-C` or `1. (New York, Boston) 4`.
//!
//! Punctuation cannot always tell a numbered vertex from a weight, so there may be several
//! readings, and the graph decides between them.

mod columns;
mod prose;
mod reading;
mod remarks;
#[cfg(test)]
mod tests;
mod words;

use crate::Invalid;
use crate::graph::{Network, Weight};
pub(super) use reading::Answer;
use remarks::without_remarks;
use words::Names;

pub(super) struct Readings {
    /// As its punctuation suggests.
    pub plain: Result<Answer, Invalid>,
    /// Each of these stands only if the graph bears it out.
    pub others: Vec<Answer>,
    /// The total that it gives for all of its edges.
    pub total: Option<Weight>,
}

pub(super) fn read(graph: &Network, text: &str) -> Readings {
    let names = Names::of(graph);
    let (words, total) = without_remarks(&names.words(text), &names);
    let mut others = Vec::new();
    // The `D:` of `D: DA, DF` is the start.
    let start = names.longest(&words).map(|(_, length)| &words[length..]);
    let after_start = start.filter(|rest| rest.first().is_some_and(|it| it.after.contains(':')));
    for words in [Some(&words[..]), after_start].into_iter().flatten() {
        others.extend(columns::readings(words, &names));
    }
    let plain = prose::read(graph, &words, &names);
    let Some(Ok(rest)) = after_start.map(|rest| prose::read(graph, rest, &names)) else {
        return Readings { plain, others, total };
    };
    others.extend(plain);
    Readings { plain: Ok(rest), others, total }
}
