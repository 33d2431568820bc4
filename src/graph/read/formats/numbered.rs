//! The parts shared by the formats that count their vertices and then give them by number, from 1.

use super::declared::DeclaredVertices;
use crate::english::count;
use crate::graph::Vertex;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::limits::check_counts;
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::text::number;
use crate::graph::read::text::quotes::split_outside_quotes;

/// Only a row of a matrix could need more words than this.
const MOST_WORDS: usize = 20_000;

/// The words of each line that has any, and that does not open with the mark of a comment.
pub fn lines<'a>(
    text: &'a str,
    comment: &'static str,
) -> impl Iterator<Item = (usize, Vec<&'a str>)> {
    let lines = (1..)
        .zip(text.lines())
        .filter(move |(_, it)| !it.trim().is_empty() && !it.trim_start().starts_with(comment));
    lines.map(|(line, text)| {
        let words = split_outside_quotes(text, b" \t").filter(|word| !word.is_empty());
        (line, words.take(MOST_WORDS).collect())
    })
}

pub fn whole(line: usize, word: &str) -> Result<usize, Refusal> {
    number::whole(word).ok_or_else(|| Refusal::of(line, word, "is not a whole number."))
}

pub struct NumberedVertices {
    pub vertices: DeclaredVertices,
    pub size: usize,
    /// The line of the counts.
    line: usize,
}

impl NumberedVertices {
    pub fn new(line: usize, size: &str) -> Result<Self, Refusal> {
        let size = whole(line, size)?;
        let mut vertices = DeclaredVertices::default();
        check_counts(line, size, 0)?;
        for number in 1..=size {
            vertices.vertex(line, &number.to_string())?;
        }
        Ok(Self { vertices, size, line })
    }

    pub fn vertex(&self, line: usize, word: &str) -> Result<Vertex, Refusal> {
        let vertex = whole(line, word)?.checked_sub(1).filter(|&vertex| vertex < self.size);
        vertex.ok_or_else(|| {
            Refusal::of(line, word, &format!("is not a vertex from 1 to {}.", self.size))
        })
    }

    pub fn edge(
        &self,
        line: usize,
        [a, b]: [&str; 2],
        weight: &str,
        assembly: &mut Assembly,
    ) -> Done {
        self.vertices.edge(line, [self.vertex(line, a)?, self.vertex(line, b)?], weight, assembly)
    }

    pub fn check_count(&self, promised: usize, found: usize) -> Done {
        if promised == found {
            return Ok(());
        }
        let promised = count(promised, "edge");
        Err(Refusal::at(self.line, format!("this promises {promised}, but there are {found}.")))
    }
}
