//! Which columns of a table hold an edge's two ends and its weight.

use std::borrow::Cow;

use super::numbers::{is_number, is_unit};
use super::rows::Row;
use super::{is_one_of, notes};

const MOST_COLUMNS: usize = 100;

/// What a column, or a field of a record, says of an edge.
#[derive(Clone, Copy)]
pub(super) enum Role {
    From,
    To,
    Weight,
}

impl Role {
    pub fn is_named_by(self, label: &str) -> bool {
        let words = match self {
            Self::From => "from source src start origin u a node1 vertex1 von de desde",
            Self::To => "to target dst dest destination end v b node2 vertex2 nach à hasta",
            Self::Weight => {
                "weight weights w cost distance dist length km miles price time value gewicht poids peso"
            }
        };
        // `Weight (km)` and `from_node` count.
        is_one_of(label.split([' ', '_', '(', '[', ':']).next().unwrap_or_default(), words)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub ends: [usize; 2],
    pub weight: usize,
    /// How many there are in all.
    pub width: usize,
}

fn find(row: &Row, role: Role) -> Option<usize> {
    row.cells.iter().take(MOST_COLUMNS).position(|cell| role.is_named_by(cell))
}

/// Whether a row is recognisably the heading of an edge list.
pub(super) fn is_heading(row: &Row) -> bool {
    let is_word = |column: usize| row.cell(column).len() > 1;
    let names_ends =
        find(row, Role::From).is_some_and(is_word) && find(row, Role::To).is_some_and(is_word);
    let is_algebra = row.cells.len() == 3 && is_one_of(row.cell(0), "u x i") && row.cell(2) == "w";
    let names_weight = find(row, Role::Weight).is_some_and(is_word) || is_algebra;
    row.cells.len() > 1
        && (names_ends || names_weight)
        && !row.cells.iter().any(|cell| is_number(cell) || cell.contains('='))
}

/// A table in which one column holds whole edges, such as `AB`.
#[derive(Clone, Copy)]
pub(super) struct EdgeColumn {
    pub edge: usize,
    pub weight: usize,
}

impl EdgeColumn {
    /// Knows one by a count before it (`1 AB 4`), by its heading, by a unit after (`AB 4 km`), or
    /// by the dash in every one (`A-B 4 yes`).
    pub fn find(heading: Option<&Row>, body: &[Row]) -> Option<Self> {
        let rows: Vec<_> = body.iter().filter(|row| row.cells.len() > 2).collect();
        let counts = |(number, row): (usize, &Row)| {
            row.cell(0).trim_start_matches(['e', 'E']).parse() == Ok(number)
        };
        let is_titled = |cell: &Cow<str>| is_one_of(cell, "edge edges arc arcs");
        let is_dashed = |cell: &str| cell.contains(['-', '–']);
        let leads = |row: &&Row| {
            row.cells.len() == 3
                && is_number(row.cell(1))
                && (is_unit(row.cell(2)) || is_dashed(row.cell(0)) && !is_dashed(row.cell(2)))
        };
        let candidates = [
            (body.len() > 1 && (1..).zip(body).all(counts)).then_some(1),
            heading.and_then(|row| row.cells.iter().position(is_titled)),
            rows.iter().all(leads).then_some(0),
        ];
        let named = |role| heading.and_then(|row| find(row, role));
        candidates.into_iter().flatten().filter(|_| named(Role::To).is_none()).find_map(|edge| {
            let weight = named(Role::Weight).unwrap_or(edge + 1);
            let is_pair = |cell| !is_number(cell) && notes::pair(cell).is_some();
            let sound =
                rows.iter().filter(|row| is_pair(row.cell(edge)) && is_number(row.cell(weight)));
            (2 * sound.count() > rows.len()).then_some(Self { edge, weight })
        })
    }
}

/// Points' coordinates would read as edges from each point to its x.
pub(super) fn is_of_coordinates(heading: &Row) -> bool {
    is_one_of(heading.cell(1), "x lat latitude")
        && is_one_of(heading.cell(2), "y lon lng longitude")
}

impl Columns {
    pub const USUAL: Self = Self { ends: [0, 1], weight: 2, width: 3 };

    /// Goes by the heading's words, and then by which columns of `body` hold numbers.
    pub fn choose(heading: Option<&Row>, body: &[Row]) -> Self {
        let body: Vec<_> = body.iter().filter(|row| row.cells.len() > 2).collect();
        let share = |test: &dyn Fn(&str) -> bool, column: usize| {
            2 * body.iter().filter(|row| test(row.cell(column))).count() > body.len()
        };
        let is_numeric = |column: &usize| share(&is_number, *column);
        let named = |role| heading.and_then(|row| find(row, role));

        let widest = body.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS);
        let mut free: Vec<_> =
            (0..widest).filter(|&column| share(&|cell| !cell.is_empty(), column)).collect();
        // With no heading to explain a fourth column, only empty ones may stand among the three.
        let width =
            heading.map_or(free.get(2).map_or(3, |third| third + 1), |row| row.cells.len().max(3));
        free.retain(|&column| column < width);
        let named_weight = named(Role::Weight).filter(is_numeric);
        free.retain(|&column| Some(column) != named_weight);
        let worded: Vec<_> = free.iter().copied().filter(|column| !is_numeric(column)).collect();
        let ends = match (named(Role::From), named(Role::To), &worded[..], &free[..]) {
            (Some(a), Some(b), ..) => [a, b],
            (_, _, &[a, b, ..], _) if free.len() > 2 || named_weight.is_some() => [a, b],
            // A first column with no heading numbers the rows.
            (.., &[0, a, b, ..]) if heading.is_some_and(|row| row.cell(0).is_empty()) => [a, b],
            (.., &[a, b, ..]) => [a, b],
            _ => [0, 1],
        };
        free.retain(|column| !ends.contains(column) && is_numeric(column));
        let after_ends = free.iter().find(|&&column| column > ends[1]).or(free.first());
        match named_weight.or(after_ends.copied()) {
            Some(weight) => Self { ends, weight, width },
            None => Self { width, ..Self::USUAL },
        }
    }
}
