//! The students that a pasted text names.

use super::name_table::{NameColumns, NameTable};
use crate::graph::{NameIndex, name_key};
use crate::invalid::{ErrorKind, Invalid, quoted};

const MOST_NAMES: usize = 200;
const LONGEST_NAME: usize = 80;
/// The most bytes that are read. It is far more than the largest class needs, with all of a
/// register's columns.
pub(super) const LONGEST_TEXT: usize = 500_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ClassList {
    /// The students' names, which are all different, or why they could not be read.
    pub names: Result<Vec<String>, Invalid>,
    /// What was assumed in reading the text, to tell the teacher.
    pub remarks: Vec<String>,
    /// A label for each column, if the text is a table.
    pub column_labels: Vec<String>,
    /// Where the names were taken from, unless that is unclear.
    pub columns: Option<NameColumns>,
}

impl ClassList {
    /// Finds the names in a text. `chosen` is where the teacher has said that they are.
    pub(super) fn read(text: &str, chosen: Option<NameColumns>) -> Self {
        if text.len() > LONGEST_TEXT {
            let why = "This is over 500 KB. Paste only the names.";
            return Self { names: Err(ErrorKind::OutOfRange.because(why)), ..Self::read("", None) };
        }
        let table = NameTable::read(text);
        let columns = chosen.or_else(|| table.likely_columns());
        let mut remarks = Vec::from_iter(table.skipped_headings());
        let names = match &columns {
            Some(columns) if *columns != NameColumns::These(Vec::new()) => {
                told_apart(table.names(columns), &mut remarks)
            }
            _ => {
                Err(ErrorKind::Ambiguous.because("Which columns hold the names? Tick them below."))
            }
        };
        Self { names, remarks, column_labels: table.column_labels(), columns }
    }

    /// Text that reads back as the same names, on which the students' exercises depend.
    pub(super) fn text_of(names: &[String]) -> String {
        let plain: String = names.iter().map(|name| format!("{name}\n")).collect();
        if Self::read(&plain, None).names.is_ok_and(|read| read == names) {
            return plain;
        }
        names.iter().map(|name| format!("\"{name}\"\n")).collect()
    }

    pub fn has_column(&self, column: usize) -> bool {
        matches!(&self.columns, Some(NameColumns::These(columns)) if columns.contains(&column))
    }

    /// The same choice, with this column added at its end or taken out.
    pub fn with_column(&self, column: usize, holds_names: bool) -> NameColumns {
        let mut columns = match &self.columns {
            Some(NameColumns::These(columns)) => columns.clone(),
            _ => Vec::new(),
        };
        columns.retain(|&other| other != column);
        if holds_names {
            columns.push(column);
        }
        NameColumns::These(columns)
    }
}

/// Makes every name different: a second `Sam` becomes `Sam (2)`.
fn told_apart(typed_names: Vec<String>, remarks: &mut Vec<String>) -> Result<Vec<String>, Invalid> {
    let mut names = Vec::new();
    let mut known = NameIndex::default();
    for typed in typed_names {
        check_limits(&typed, names.len())?;
        let mut name = typed.clone();
        let mut number = 1;
        while known.insert(name_key(&name), names.len()).is_some() {
            number += 1;
            name = format!("{typed} ({number})");
        }
        if name != typed {
            remarks.push(format!("{} is there again, as {}.", quoted(&typed), quoted(&name)));
        }
        names.push(name);
    }
    Ok(names)
}

fn check_limits(name: &str, earlier: usize) -> Result<(), Invalid> {
    let why = if earlier == MOST_NAMES {
        format!("A class has up to {MOST_NAMES} names, and {} is one more.", quoted(name))
    } else if name.chars().count() > LONGEST_NAME {
        format!(
            "{} is over {LONGEST_NAME} letters. Put each name on a line of its own.",
            quoted(name)
        )
    } else {
        return Ok(());
    };
    Err(ErrorKind::OutOfRange.because(why))
}
