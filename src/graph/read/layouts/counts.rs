//! The numbers above a list: counts such as `6 8`, or numbered vertices with one on each line.

use crate::english::count;
use crate::graph::read::assembly::Assembly;
use crate::graph::read::limits::{MOST_EDGES, check_counts, too_many};
use crate::graph::read::refusal::{Done, Refusal};
use crate::graph::read::table::Row;

pub struct Counts {
    pub numbers: Vec<usize>,
    line: usize,
    last_line: usize,
    are_one_a_line: bool,
}

impl Counts {
    pub fn among(rows: &[Row]) -> Self {
        let rows: Vec<_> = rows.iter().filter_map(|row| Some((row.line, row.counts()?))).collect();
        Self {
            line: rows.first().map_or(0, |(line, _)| *line),
            last_line: rows.last().map_or(0, |(line, _)| *line),
            are_one_a_line: rows.iter().all(|(_, numbers)| numbers.len() == 1),
            numbers: rows.into_iter().flat_map(|(_, numbers)| numbers).collect(),
        }
    }

    /// Refuses counts that are past the limits, before any edge is read.
    pub fn check_limits(&self) -> Done {
        match self.numbers[..] {
            [_, edges] if edges > MOST_EDGES => Err(too_many(self.line, MOST_EDGES, "edge")),
            [vertices, _] => check_counts(self.line, vertices, 0),
            [either] if either > MOST_EDGES => check_counts(self.line, either, 0),
            _ => Ok(()),
        }
    }

    /// Checks the numbers against the graph, and adds the numbered vertices that no edge names. A
    /// count of edges may be of those `listed` in the text, or of those that were kept.
    pub fn apply(&self, listed: usize, assembly: &mut Assembly) -> Done {
        let numbers = &self.numbers;
        let line = self.line;
        let counts_edges = |number: &usize| [listed, assembly.edges.len()].contains(number);
        let counts_vertices =
            |vertices| vertices == assembly.names.len() || numbering(vertices, assembly).is_some();
        let (kind, vertices): (_, Vec<_>) = match numbers[..] {
            [] => return Ok(()),
            [edges] if counts_edges(&edges) => ("counts", Vec::new()),
            // A contest's input may open with its number of cases.
            [1, points] if points == assembly.places.len() => ("counts", Vec::new()),
            [vertices] | [vertices, _] | [1, vertices, _]
                if counts_vertices(vertices) && numbers[1..].last().is_none_or(counts_edges) =>
            {
                check_counts(line, vertices, 0)?;
                ("counts", numbering(vertices, assembly).unwrap_or_default().collect())
            }
            [first, second, ..] if self.are_vertices(assembly) => {
                let opens_with_count = first + 1 == numbers.len() && second < first;
                ("vertices", numbers[usize::from(opens_with_count)..].to_vec())
            }
            _ => return Err(self.mismatch(assembly)),
        };
        for used in line..=self.last_line {
            assembly.use_line(used);
        }
        assembly.note(format!("Took the numbers from line {line} as {kind}."));
        for number in vertices {
            assembly.vertex(line, &number.to_string())?;
        }
        Ok(())
    }

    fn are_vertices(&self, assembly: &Assembly) -> bool {
        let is_known = |number: &usize| assembly.knows(&number.to_string());
        self.are_one_a_line && (self.numbers.len() > 3 || self.numbers.iter().all(is_known))
    }

    fn mismatch(&self, assembly: &Assembly) -> Refusal {
        let fault = "as an edge this has no weight, and as counts it does not match";
        let vertices = count(assembly.names.len(), "vertex");
        let edges = count(assembly.edges.len(), "edge");
        Refusal::at(self.line, format!("{fault} the {vertices} and {edges} below."))
    }
}

/// The numbers of this many vertices, counted from 0 or 1, if every vertex's name is among them.
fn numbering(vertices: usize, assembly: &Assembly) -> Option<std::ops::Range<usize>> {
    let first = usize::from(!assembly.knows("0"));
    let numbers = first..first.saturating_add(vertices);
    let is_within = |name: &String| name.parse().is_ok_and(|number| numbers.contains(&number));
    (assembly.places.is_empty() && assembly.names.iter().all(is_within)).then_some(numbers)
}
