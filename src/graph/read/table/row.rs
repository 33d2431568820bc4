//! One row of a table.

use crate::graph::read::refusal::Refusal;
use crate::graph::read::text::number::whole;
use crate::graph::read::text::{CellKind, TextCell};
use crate::graph::read::vocabulary::{Role, SPELT_NUMBERS};

/// A heading's words are looked for no further along than this.
const MOST_COLUMNS: usize = 100;
static BLANK: TextCell = TextCell::BLANK;

pub type Rows<'a> = Box<dyn Iterator<Item = Result<Row<'a>, Refusal>> + 'a>;

#[derive(Clone)]
pub struct Row<'a> {
    pub line: usize,
    pub text: &'a str,
    /// In a row that a `Table` gives, the last cell is never empty.
    pub cells: Vec<TextCell>,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &TextCell {
        self.cells.get(column).unwrap_or(&BLANK)
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text
            .split(|letter: char| letter.is_ascii_punctuation() || " \t–—→↔•".contains(letter))
            .filter(|word| !word.is_empty())
    }

    /// The column that this row, as a heading, gives to a role.
    pub fn column_of(&self, role: Role) -> Option<usize> {
        role.among(self.cells.iter().take(MOST_COLUMNS).map(|cell| &**cell))
    }

    /// Whether it is recognisably the heading of an edge list.
    pub fn is_heading(&self) -> bool {
        // A single letter is likelier to be a vertex than a label.
        let names = |role| self.column_of(role).is_some_and(|column| self.cell(column).len() > 1);
        // Single letters do make a heading if they are like `u v w`.
        let is_of_variables = (3..=4).contains(&self.cells.len())
            && self.cells.iter().all(|it| it.len() < 3)
            && self.cells.iter().any(|cell| &**cell == "w")
            && self.cells.iter().any(|cell| ["u", "x", "i"].contains(&&**cell));
        // `Town 1` is a label, but `B(4)` and `-4-` are data.
        let is_data = |cell: &TextCell| {
            let is_label = cell.starts_with(char::is_alphabetic) && !cell.contains(['(', ':']);
            let is_faulty_weight = SPELT_NUMBERS.has(cell) || cell.kind == CellKind::Fault;
            cell.contains('=')
                || is_faulty_weight
                || !is_label && cell.contains(|letter: char| letter.is_ascii_digit())
        };
        self.cells.len() > 1
            && (names(Role::From) && names(Role::To) || names(Role::Weight) || is_of_variables)
            && !self.cells.iter().any(is_data)
    }

    /// The whole numbers of a row such as `6 8`.
    pub fn counts(&self) -> Option<Vec<usize>> {
        let words = self.cells.iter().flat_map(|cell| cell.split_whitespace());
        let counts = words.take(3).map(whole);
        counts.collect::<Option<Vec<_>>>().filter(|counts| counts.len() < 3)
    }

    pub fn refuse(&self, fault: &str) -> Refusal {
        Refusal::of(self.line, self.text, fault)
    }
}

/// Whether cells read 0, 1, 2… or 1, 2, 3…, perhaps as `e1`, `e2`.
pub fn count_up<'a>(cells: impl IntoIterator<Item = &'a TextCell>) -> bool {
    let number = |cell: &TextCell| cell.trim_start_matches(['e', 'E']).parse::<usize>().ok();
    let mut numbers = cells.into_iter().map(number);
    let first = numbers.next().flatten().filter(|&first| first < 2);
    first.is_some_and(|first| numbers.zip(first + 1..).all(|(number, next)| number == Some(next)))
}
