//! Finding the names in what a teacher pastes: a list, an address line, or rows of a register.

use crate::invalid::quoted;
use crate::keywords::is_one_of;
use crate::stray_mark::is_stray_mark;

const GIVEN_NAME_WORDS: &str =
    "first given forename forenames firstname christian preferred prénom vorname nombre";
const FAMILY_NAME_WORDS: &str =
    "last family surname surnames lastname nom nachname apellido apellidos";
const WHOLE_NAME_WORDS: &str =
    "name names student students pupil pupils learner child full legal of s 姓名";
const OTHER_HEADING_WORDS: &str = "email e mail address form class group set year id number no \
                                   nr reg registration tutor house gender dob username";
/// These part names in Chinese and Japanese, and are never inside one.
const WIDE_SEPARATORS: [char; 3] = ['，', '、', '；'];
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
    separator: char,
    /// The separator stands between students, and not between columns.
    is_list: bool,
}

impl NameTable {
    pub fn read(text: &str) -> Self {
        let mut text: String = text.chars().filter(|&letter| !is_stray_mark(letter)).collect();
        text = text.replace("\r\n", "\n").replace('\r', "\n");
        text = text.split_inclusive('\n').map(split_at_wide_separators).collect();
        if !text.contains('\t') {
            text = an_addressee_to_a_line(&text);
        }
        let unquoted: String = text.split('"').step_by(2).collect();
        let is_used = |separator| unquoted.lines().any(|line| line.trim().contains(separator));
        let separator = ['\t', ';'].into_iter().find(|&it| is_used(it)).unwrap_or(',');

        let mut rows: Vec<_> = text.lines().map(|line| cells_of(line, separator)).collect();
        rows.retain(|row| filled(row).next().is_some());
        let headings = rows.drain(..rows_above_students(&rows)).collect();
        let mut table = Self { headings, rows, separator, is_list: false };
        table.is_list = table.looks_like_a_list(&text);
        table
    }

    fn looks_like_a_list(&self, text: &str) -> bool {
        match &self.rows[..] {
            _ if self.heading_row().iter().skip(1).any(|cell| !cell.is_empty()) => false,
            // `Lee, Ann` is one name as soon as the next line is begun.
            [row] if self.separator == ',' && row.len() == 2 && text.ends_with('\n') => false,
            [row] if self.separator == '\t' => filled(row).all(is_wordy),
            [row] => !is_number(&row[0]),
            rows => {
                // A spreadsheet's rows may end in a separator too, but they are all as long.
                let is_typed =
                    text.contains(", ") || rows.iter().any(|it| it.len() != self.width());
                let runs_on = |row: &Vec<String>| row.last().is_some_and(String::is_empty);
                self.separator != '\t' && is_typed && rows.iter().any(runs_on)
            }
        }
    }

    pub fn skipped_headings(&self) -> Option<String> {
        let cells: Vec<_> = self.headings.iter().flat_map(|row| filled(row)).collect();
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

    /// `None` if that is unclear.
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
        let [given, family, whole] =
            [NamePart::Given, NamePart::Family, NamePart::Whole].map(under);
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
            // Typed by hand, as in `Lee, Ann`.
            [0, 1] if self.separator == ',' && self.width() == 2 => Some(wordy),
            [left, right] if right == left + 1 => {
                let is_part = |column| mostly(column, is_name_part) && self.varies(column);
                (is_part(left) && is_part(right)).then_some(wordy)
            }
            _ => None,
        }
    }

    /// A column of houses or subjects has few different cells.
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
            } else {
                parts.join(if has_comma { ", " } else { " " })
            }
        };
        self.rows.iter().map(name_in).filter(|name| !name.is_empty()).collect()
    }

    /// Addresses or numbers are dropped if there is one for each name.
    fn every_cell(&self) -> Vec<String> {
        let mut cells: Vec<_> = self.rows.iter().flat_map(|row| filled(row)).collect();
        let names = cells.iter().filter(|cell| !is_address(cell) && !is_number(cell)).count();
        for is_extra in [is_address, is_number] {
            if cells.iter().filter(|cell| is_extra(cell)).count() == names {
                cells.retain(|cell| !is_extra(cell));
            }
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

/// The headings, and any title above them.
fn rows_above_students(rows: &[Vec<String>]) -> usize {
    let is_heading = |cell: &str| {
        let lists = [GIVEN_NAME_WORDS, FAMILY_NAME_WORDS, WHOLE_NAME_WORDS, OTHER_HEADING_WORDS];
        words_of(cell).all(|word| lists.iter().any(|list| is_one_of(word, list)))
    };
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

fn split_at_wide_separators(line: &str) -> String {
    if quoted_whole(line).is_some() { line.to_owned() } else { line.replace(WIDE_SEPARATORS, "\n") }
}

/// A line that is wholly in quotes is one name, exactly as it is written.
fn quoted_whole(line: &str) -> Option<&str> {
    let inside = line.trim().strip_prefix('"')?.strip_suffix('"')?;
    (!inside.contains('"')).then_some(inside)
}

/// In an address line, all that stands before `<ann@example.org>` is one name, commas and all.
fn an_addressee_to_a_line(text: &str) -> String {
    let mut lines = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once('<')
        && let Some((address, after)) = after.split_once('>')
        && is_address(address)
    {
        let before = before.trim_start_matches([',', ';', ' ']).trim_end();
        let (others, name) = before.rsplit_once([';', '\n']).unwrap_or(("", before));
        let name = name.trim().trim_start_matches("To:").trim().replace('"', "");
        let name = if name.is_empty() { address } else { name.trim_matches('\'') };
        lines += &format!("{}\n\"{name}\"\n", others.replace(';', "\n"));
        rest = after;
    }
    if lines.is_empty() {
        return text.to_owned();
    }
    lines + &rest.trim_start_matches([',', ';', ' ']).replace(';', "\n")
}

fn cells_of(line: &str, separator: char) -> Vec<String> {
    if let Some(name) = quoted_whole(line) {
        return vec![single_spaced(name)];
    }
    let line = line.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator as u8)
        .from_reader(line.trim_matches(' ').as_bytes());
    let cells = reader.records().next().and_then(Result::ok).unwrap_or_default();
    cells.iter().map(tidy).collect()
}

/// Without its bullet or number, its quotes, or an e-mail address beside it.
fn tidy(cell: &str) -> String {
    let cell = single_spaced(&cell.replace('"', "").replace(',', ", "));
    let mut words: Vec<_> = without_bullet(&cell).split(' ').collect();
    if !words.iter().all(|word| is_address(word)) {
        words.retain(|word| !is_address(word));
    }
    words.join(" ").trim_end_matches(',').to_owned()
}

fn without_bullet(cell: &str) -> &str {
    let after_number = cell.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = if after_number.len() < cell.len() {
        after_number.strip_prefix(['.', ')', ':', '．', ' '])
    } else {
        cell.strip_prefix("- ").or(cell.strip_prefix("* ")).or(cell.strip_prefix('•'))
    };
    let rest = rest.map(|rest| rest.trim_start_matches([' ', '-']));
    rest.filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(cell)
}

fn single_spaced(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

fn filled(row: &[String]) -> impl Iterator<Item = &str> {
    row.iter().map(String::as_str).filter(|cell| !cell.is_empty())
}

fn words_of(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn is_address(cell: &str) -> bool {
    !cell.contains(' ') && cell.find('@').is_some_and(|at| at > 0)
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|letter: char| letter.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

/// Not a number, a date, an address, or a code such as `11B`.
fn is_wordy(cell: &str) -> bool {
    let is_code = !cell.contains(' ') && cell.contains(|letter: char| letter.is_ascii_digit());
    cell.contains(char::is_alphabetic) && !is_code && !is_address(cell)
}

/// A given name or a family name alone, and not a whole name or a code such as `F`.
fn is_name_part(cell: &str) -> bool {
    !cell.contains(' ') && cell.len() > 1
}
