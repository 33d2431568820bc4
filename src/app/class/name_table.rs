//! Finding the names in what a teacher pastes: a list, an address line, or rows of a register.

use super::name_cells::{self, is_address};
use crate::invalid::quoted;
use crate::typed_text::is_one_of;

const GIVEN_NAME_WORDS: &str =
    "first given forename forenames firstname christian preferred prénom vorname nombre";
const FAMILY_NAME_WORDS: &str =
    "last family surname surnames lastname nom nachname apellido apellidos";
const WHOLE_NAME_WORDS: &str =
    "name names student students pupil pupils learner child full legal of the s 姓名";
const OTHER_HEADING_WORDS: &str = "email e mail address form class group set year id number no \
                                   nr reg registration roll tutor house gender dob username possible";
/// A row that begins with one of these words may be a title or a total, and not a name.
const LABEL_WORDS: &str = "class form group set year period students pupils total points";
const EXAMPLES_IN_A_LABEL: usize = 2;

/// Where the names are in a table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NameColumns {
    /// Each row is one student, whose name is these columns in this order.
    These(Vec<usize>),
    /// Each cell is one student.
    EveryCell,
}

pub(super) struct NameTable {
    /// What was skipped above the first student. The last row is the headings.
    headings: Vec<Vec<String>>,
    rows: Vec<Vec<String>>,
    /// Titles, totals and headings that stood among the students.
    labels: Vec<Vec<String>>,
    separator: char,
    /// Whether it seems typed by hand: its commas have spaces after them, which a spreadsheet does
    /// not write.
    is_typed: bool,
    /// Whether the separator stands between students, and not between columns.
    is_list: bool,
}

impl NameTable {
    pub fn read(text: &str) -> Self {
        let (mut rows, separator) = name_cells::rows_in(text);
        rows.retain(|row| filled(row).next().is_some());
        let headings: Vec<_> = rows.drain(..rows_above_students(&rows)).collect();
        let labels = take_labels(&mut rows, headings.last());
        let is_typed = separator == ',' && text.contains(", ");
        let mut table = Self { headings, rows, labels, separator, is_typed, is_list: false };
        table.is_list = table.looks_like_a_list(text);
        table
    }

    fn looks_like_a_list(&self, text: &str) -> bool {
        match &self.rows[..] {
            _ if self.heading_row().iter().skip(1).any(|cell| !cell.is_empty()) => false,
            // `Lee, Ann` is one name as soon as the next line is begun.
            [row] if self.separator == ',' && row.len() == 2 && text.ends_with(['\n', '\r']) => {
                false
            }
            [row] if self.separator == '\t' => filled(row).all(is_wordy),
            [row] if !self.is_typed && row.len() == 3 && is_address(&row[2]) => is_address(&row[0]),
            [row] => !is_number(&row[0]),
            rows => {
                // A spreadsheet's rows may end in a separator too, but they are all as long.
                let is_typed = self.is_typed || rows.iter().any(|it| it.len() != self.width());
                let runs_on = |row: &Vec<String>| row.last().is_some_and(String::is_empty);
                self.separator != '\t' && is_typed && rows.iter().any(runs_on)
            }
        }
    }

    pub fn skipped_headings(&self) -> Option<String> {
        let rows = self.headings.iter().chain(&self.labels);
        let cells: Vec<_> = rows.flat_map(|row| filled(row)).collect();
        (!cells.is_empty()).then(|| format!("Skipped {} as a heading.", quoted(&cells.join(" "))))
    }

    /// A label for each column, if there are several to choose among.
    pub fn column_labels(&self) -> Vec<String> {
        if self.is_list || self.width() < 2 {
            return Vec::new();
        }
        let label = |column| {
            let examples: Vec<_> = self.column(column).take(EXAMPLES_IN_A_LABEL).collect();
            let heading = self.heading_row().get(column).filter(|heading| !heading.is_empty());
            let heading = heading.map(|heading| format!(" ({heading})")).unwrap_or_default();
            format!("Column {}{heading}: {}", column + 1, examples.join(" · "))
        };
        (0..self.width()).map(label).collect()
    }

    /// Where the names seem to be, or `None` if that is unclear.
    pub fn likely_columns(&self) -> Option<NameColumns> {
        if self.is_list || self.width() < 2 {
            return Some(NameColumns::EveryCell);
        }
        self.columns_by_heading().or_else(|| self.columns_by_contents()).map(NameColumns::These)
    }

    fn columns_by_heading(&self) -> Option<Vec<usize>> {
        let under = |part| -> Vec<usize> {
            let headings = self.heading_row();
            (0..headings.len())
                .filter(|&it| NamePart::headed(&headings[it]) == Some(part))
                .collect()
        };
        let given = under(NamePart::Given);
        let family = under(NamePart::Family);
        let whole = under(NamePart::Whole);
        match (&given[..], &family[..], &whole[..]) {
            (&[given], &[family], _) | (&[], &[family], &[given]) => Some(vec![given, family]),
            (_, &[], &[only]) | (&[only], &[], &[]) | (&[], &[only], &[]) => Some(vec![only]),
            _ => None,
        }
    }

    fn columns_by_contents(&self) -> Option<Vec<usize>> {
        let mostly = |column, test: fn(&str) -> bool| {
            2 * self.column(column).filter(|cell| test(cell)).count() > self.column(column).count()
        };
        let wordy: Vec<_> = (0..self.width()).filter(|&column| mostly(column, is_wordy)).collect();
        match wordy[..] {
            [_] => Some(wordy),
            // Typed by hand, as in `de Wit, Ann`. But `Ann Lee, Bo Kim` may be two students.
            [0, 1] if self.is_typed && self.width() == 2 => {
                (0..2).any(|column| mostly(column, is_name_part)).then_some(wordy)
            }
            [left, right] if right == left + 1 => {
                let is_part = |column| mostly(column, is_name_part) && self.varies(column);
                (is_part(left) && is_part(right)).then_some(wordy)
            }
            _ => None,
        }
    }

    /// Whether a column's cells mostly differ, as names do and houses or subjects do not.
    fn varies(&self, column: usize) -> bool {
        let mut cells: Vec<_> = self.column(column).collect();
        let filled = cells.len();
        cells.sort_unstable();
        cells.dedup();
        2 * cells.len() > filled
    }

    pub fn names(&self, columns: &NameColumns) -> Vec<String> {
        let NameColumns::These(columns) = columns else { return self.every_cell() };
        // Without headings, a comma is taken as part of the name.
        let has_comma = self.separator == ',' && self.headings.is_empty();
        let name_in = |row: &Vec<String>| {
            let parts = columns.iter().filter_map(|&column| row.get(column));
            let parts: Vec<_> = parts.filter(|it| !it.is_empty()).map(String::as_str).collect();
            // A line that was added below a table holds only a name.
            let only_cell = if row.len() == 1 { &row[0] } else { "" };
            if parts.is_empty() {
                only_cell.to_owned()
            } else if parts.iter().all(|part| is_east_asian(part)) && self.has_family_name(columns)
            {
                parts.into_iter().rev().collect()
            } else {
                parts.join(if has_comma { ", " } else { " " })
            }
        };
        self.rows.iter().map(name_in).filter(|name| !name.is_empty()).collect()
    }

    fn has_family_name(&self, columns: &[usize]) -> bool {
        let heading = columns.last().and_then(|&column| self.heading_row().get(column));
        heading.is_some_and(|heading| NamePart::headed(heading) == Some(NamePart::Family))
    }

    /// Takes each cell as a name. Addresses or numbers are dropped if there is one for each name.
    fn every_cell(&self) -> Vec<String> {
        let mut cells: Vec<_> = self.rows.iter().flat_map(|row| filled(row)).collect();
        let names = cells.iter().filter(|cell| !is_address(cell) && !is_number(cell)).count();
        for is_extra in [is_address, is_number] {
            if cells.iter().filter(|cell| is_extra(cell)).count() == names {
                cells.retain(|cell| !is_extra(cell));
            }
        }
        // A sentence joins its last two names with a word.
        if self.is_list
            && let Some(last) = cells.pop()
        {
            cells.extend(last.trim_start_matches("and ").split(" and "));
        }
        cells.into_iter().map(str::to_owned).collect()
    }

    fn heading_row(&self) -> &[String] {
        self.headings.last().map_or(&[], Vec::as_slice)
    }

    fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        let cells = self.rows.iter().filter_map(move |row| row.get(column));
        cells.map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum NamePart {
    Given,
    Family,
    Whole,
}

impl NamePart {
    /// What a column with this heading holds, if it is any part of a name.
    fn headed(heading: &str) -> Option<Self> {
        let mut part = None;
        for word in words_of(heading) {
            part = match word {
                _ if is_one_of(word, GIVEN_NAME_WORDS) => Some(Self::Given),
                _ if is_one_of(word, FAMILY_NAME_WORDS) => Some(Self::Family),
                _ if is_one_of(word, WHOLE_NAME_WORDS) => part.or(Some(Self::Whole)),
                _ => return None,
            };
        }
        part
    }
}

/// Counts the rows above the first student: the headings, and any title above them.
fn rows_above_students(rows: &[Vec<String>]) -> usize {
    let is_heading = |cell: &str| words_of(cell).all(is_heading_word);
    let has_headings = |row: &[String]| {
        // A child may be called Christian, so one word alone must say “name”.
        let is_whole = |cell: &str| NamePart::headed(cell) == Some(NamePart::Whole);
        let headings =
            filled(row).filter(|cell| words_of(cell).next().is_some() && is_heading(cell));
        let is_plain = |cell: &str| is_whole(cell) || cell.to_ascii_lowercase().contains("name");
        match headings.collect::<Vec<_>>()[..] {
            [] => false,
            [only] => is_plain(only) && (rows.len() > 1 || row.len() == 1),
            _ => true,
        }
    };
    match rows.iter().position(|row| filled(row).count() > 1) {
        Some(first_wide) if first_wide <= 2 && has_headings(&rows[first_wide]) => first_wide + 1,
        _ => usize::from(rows.first().is_some_and(|row| has_headings(row))),
    }
}

/// Takes out rows such as `Class 7B` and `Total: 28`, and the headings again on a second page.
fn take_labels(rows: &mut Vec<Vec<String>>, headings: Option<&Vec<String>>) -> Vec<Vec<String>> {
    let is_label = |row: &Vec<String>| {
        let words: Vec<_> = filled(row).flat_map(words_of).collect();
        let is_figure = |word: &str| word.contains(|letter: char| letter.is_ascii_digit());
        let is_only_a_label = words.len() > 1
            && is_one_of(words[0], LABEL_WORDS)
            && words[1..].iter().all(|word| is_heading_word(word) || is_figure(word));
        is_only_a_label || Some(row) == headings
    };
    // Where every row is like `Group 1`, those are the names.
    if rows.iter().all(is_label) {
        return Vec::new();
    }
    rows.extract_if(.., |row| is_label(row)).collect()
}

fn is_heading_word(word: &str) -> bool {
    let lists = [GIVEN_NAME_WORDS, FAMILY_NAME_WORDS, WHOLE_NAME_WORDS, OTHER_HEADING_WORDS];
    lists.iter().any(|list| is_one_of(word, list))
}

/// Whether a name is Chinese, Japanese or Korean, and so is written family name first, with no
/// space.
fn is_east_asian(name: &str) -> bool {
    name.chars().all(|letter| ('\u{3040}'..='\u{d7af}').contains(&letter))
}

fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

fn words_of(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|letter: char| letter.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

/// Whether a cell holds words, and not a number, a date, an address or a code such as `11B`.
fn is_wordy(cell: &str) -> bool {
    let is_code = !cell.contains(' ') && cell.contains(|letter: char| letter.is_ascii_digit());
    cell.contains(char::is_alphabetic) && !is_code && !is_address(cell)
}

/// Whether a cell could be a given name or a family name alone, and not a whole name or a code such
/// as `F`.
fn is_name_part(cell: &str) -> bool {
    !cell.contains(' ') && cell.len() > 1
}
