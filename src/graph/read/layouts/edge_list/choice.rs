//! Working out which columns hold an edge's ends and its weight: by the heading's words, and then
//! by which columns hold numbers.

use super::columns::{Columns, EndColumns, NAME_THEM};
use crate::graph::read::layouts::preamble::Preamble;
use crate::graph::read::refusal::Refusal;
use crate::graph::read::table::{Row, count_up};
use crate::graph::read::text::number::{is_unit, whole};
use crate::graph::read::text::{TextCell, notes};
use crate::graph::read::vocabulary::{ROW_NUMBERS, Role};

const MOST_COLUMNS: usize = 100;

/// Chooses the columns. If nothing shows where the weight is, it is in column `usual_weight` of
/// three.
pub fn choose(
    preamble: Preamble,
    is_spaced: bool,
    usual_weight: usize,
) -> Result<Columns, Refusal> {
    let body: Vec<_> = preamble.body.iter().filter(|row| row.cells.len() > 2).collect();
    let heading = preamble.rows.last().and_then(|row| as_heading(row, &body, is_spaced));
    let period = heading.as_ref().and_then(period_of);
    let width = period
        .or(heading.as_ref().map(|it| it.cells.len()))
        .unwrap_or(MOST_COLUMNS)
        .min(MOST_COLUMNS);
    let mut sample = ColumnSample { heading, body, filled: Vec::new() };
    let is_filled =
        |&column: &usize| !sample.body.is_empty() && !sample.mostly(column, |cell| cell.is_empty());
    sample.filled = (0..width).filter(is_filled).collect();
    let row_numbers = sample.has_row_numbers().then(|| sample.filled.remove(0));
    // With no heading to explain a fourth column, only empty ones may stand among the three.
    if sample.heading.is_none() {
        sample.filled.truncate(3);
    }

    let ends = sample.ends(row_numbers.is_some(), usual_weight);
    let weight = sample.weight(ends)?;
    let explained: Vec<_> = match (&sample.heading, ends) {
        (Some(heading), _) => (0..width).filter(|&it| !heading.cell(it).is_empty()).collect(),
        (None, EndColumns::Together(_)) => sample.holding(TextCell::is_word),
        (None, EndColumns::Apart(_)) => Vec::new(),
    };
    let explained = explained.into_iter().chain(row_numbers).collect();
    let is_loose =
        is_spaced && row_numbers.is_none() && period.is_none() && sample.filled.len() <= 3;
    Ok(Columns { heading: sample.heading, ends, weight, period, explained, is_loose })
}

struct ColumnSample<'a> {
    heading: Option<Row<'a>>,
    body: Vec<&'a Row<'a>>,
    /// The columns that are in use.
    filled: Vec<usize>,
}

impl ColumnSample<'_> {
    fn mostly(&self, column: usize, test: fn(&TextCell) -> bool) -> bool {
        2 * self.body.iter().filter(|row| test(row.cell(column))).count() > self.body.len()
    }

    fn holding(&self, test: fn(&TextCell) -> bool) -> Vec<usize> {
        self.filled.iter().copied().filter(|&column| self.mostly(column, test)).collect()
    }

    fn holds_pairs(&self, column: usize) -> bool {
        self.mostly(column, |cell| cell.is_word() && notes::pair(cell).is_some())
    }

    fn named(&self, role: Role) -> Option<usize> {
        self.heading.as_ref()?.column_of(role)
    }

    fn named_weight(&self) -> Option<usize> {
        self.named(Role::Weight).filter(|&column| self.mostly(column, TextCell::is_number))
    }

    /// Without a heading, a column that counts up is only taken so if names follow it.
    fn has_row_numbers(&self) -> bool {
        let [first, second, _, more @ ..] = &self.filled[..] else { return false };
        let is_counting =
            self.body.len() > 1 && count_up(self.body.iter().map(|it| it.cell(*first)));
        let is_needed =
            [Role::From, Role::Weight].iter().any(|&role| self.named(role) == Some(*first));
        let is_shown = match self.heading.as_ref().map(|heading| heading.cell(*first)) {
            Some(label) => is_counting || label.is_empty() || ROW_NUMBERS.has(label),
            None => is_counting && self.body.iter().all(|row| has_names_at(row, &self.filled[1..])),
        };
        is_shown && !is_needed && (!more.is_empty() || self.holds_pairs(*second))
    }

    fn ends(&self, has_row_numbers: bool, usual_weight: usize) -> EndColumns {
        let words = self.holding(TextCell::is_word);
        let is_whole_edge = |&&column: &&usize| {
            let is_alone = self.filled.len() == 2 || has_row_numbers && words.len() == 1;
            let opens_rows = column == 0 && self.body.iter().all(|row| opens_with_edge(row));
            // The other words may be a column such as `taken` or `rejected`, which names no vertex.
            let has_no_rival = column == self.filled[0]
                && words[1..].iter().any(|&other| !self.holds_pairs(other))
                && notes::are_edges(self.body.iter().map(|row| &**row.cell(column)))
                && self.mostly(column + 1, TextCell::is_number);
            (is_alone || opens_rows || has_no_rival || self.named(Role::Edge) == Some(column))
                && self.holds_pairs(column)
        };
        let weight = self.filled.get(if words.is_empty() { usual_weight } else { 2 }).copied();
        let weight = self.named_weight().or(weight);
        let rest: Vec<_> = self.filled.iter().copied().filter(|&it| Some(it) != weight).collect();
        match (self.named(Role::From), self.named(Role::To), words.iter().find(is_whole_edge)) {
            (Some(a), Some(b), _) => EndColumns::Apart([a, b]),
            (_, None, Some(&edge)) => EndColumns::Together(edge),
            _ => match (&words[..], &rest[..]) {
                (&[a, b, ..], _) | (_, &[a, b, ..]) if self.filled.len() > 2 => {
                    EndColumns::Apart([a, b])
                }
                _ => EndColumns::Apart([0, 1]),
            },
        }
    }

    /// The column of the weights. It refuses to choose among several columns of numbers that a
    /// heading does not tell apart.
    fn weight(&self, ends: EndColumns) -> Result<usize, Refusal> {
        let mut numbers = self.holding(TextCell::is_number);
        let are_ends_guessed =
            self.named(Role::To).is_none() && numbers.contains(&ends.columns()[1]);
        numbers.retain(|column| !ends.columns().contains(column));
        let is_in_doubt = numbers.len() > 1 && (self.named_weight().is_none() || are_ends_guessed);
        if is_in_doubt && let Some(heading) = &self.heading {
            return Err(heading.refuse(&format!("does not say which column is which. {NAME_THEM}")));
        }
        let weight = self.named_weight().or(numbers.first().copied()).or(self.named(Role::Weight));
        Ok(weight.or(self.filled.get(2).copied()).unwrap_or(2))
    }
}

/// The row as a heading, if it can be one. pandas and R print nothing over their row numbers.
fn as_heading<'a>(row: &Row<'a>, body: &[&Row], is_spaced: bool) -> Option<Row<'a>> {
    let mut heading = row.clone();
    let width = body.first()?.cells.len();
    let firsts = || body.iter().map(|row| row.cell(0));
    let has_row_numbers = count_up(firsts()) || is_spaced && firsts().all(|it| whole(it).is_some());
    if has_row_numbers && row.cells.len() + 1 == width {
        heading.cells.insert(0, TextCell::BLANK);
    }
    let is_convincing = width == 3 || row.is_heading() || count_up(&row.cells);
    (row.cells.len() > 2 && (!is_spaced || heading.cells.len() == width && is_convincing))
        .then_some(heading)
}

/// After how many columns a heading starts again, as `Edge, Weight, Edge, Weight` does.
fn period_of(Row { cells, .. }: &Row) -> Option<usize> {
    let repeats = |&period: &usize| cells[period..].iter().zip(cells).all(|(a, b)| a == b);
    (2..cells.len().min(MOST_COLUMNS) - 1).find(repeats)
}

/// Whether the columns before the last hold words, and no signs such as the arrow of `0 -> 1 6`.
fn has_names_at(row: &Row, columns: &[usize]) -> bool {
    let is_name = |cell: &TextCell| cell.is_word() && cell.contains(char::is_alphanumeric);
    match *columns {
        [edge, _] => is_name(row.cell(edge)),
        [a, b, _] => {
            is_name(row.cell(a))
                && is_name(row.cell(b))
                && notes::are_plain_names([row.cell(a), row.cell(b)])
        }
        _ => false,
    }
}

/// Whether a row has both ends in its first cell, as `AB 4 km` and `A-B 4 yes` do.
fn opens_with_edge(row: &Row) -> bool {
    let is_dashed = |column| row.cell(column).contains(['-', '–']);
    let is_explained = is_unit(row.cell(2)) || is_dashed(0) && !is_dashed(2);
    row.cells.len() == 3 && row.cell(1).is_number() && is_explained
}
