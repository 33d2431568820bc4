//! Reading a list of names, as it is typed or pasted from a spreadsheet or an address line.

use crate::english::count;
use crate::graph::{NameIndex, name_key};
use crate::invalid::{ErrorKind, Invalid, quoted};
use crate::keywords::is_one_of;
use crate::stray_mark::is_stray_mark;

const MOST_NAMES: usize = 200;
const LONGEST_NAME: usize = 80;
const HEADINGS: &str = "name names student students pupil pupils first last full given family \
                        surname forename firstname lastname preferred email e-mail address \
                        form class group set year id number";

pub(super) struct Roll {
    /// All different.
    pub names: Vec<String>,
    pub remarks: Vec<String>,
}

impl Roll {
    pub fn read(text: &str) -> Result<Self, Invalid> {
        let (mut names, mut remarks, mut known) = (Vec::new(), Vec::new(), NameIndex::default());
        // Among several lines, a comma belongs to its name, as in `Lee, Ann`.
        let separators: &[char] = match text.trim_start() {
            list if list.contains(['\n', '\r']) && !is_one_long_line(list) => &['\n', '\r'],
            line if line.contains(';') => &[';'],
            _ => &[','],
        };
        for (index, typed) in
            text.split(separators).map(tidy).filter(|it| !it.is_empty()).enumerate()
        {
            if index == 0 && is_heading(&typed) {
                remarks.push(format!("Skipped {} as a heading.", quoted(&typed)));
                continue;
            }
            check_limits(&typed, names.len())?;
            let others = (2..).map(|number| format!("{typed} ({number})"));
            let mut offers = [typed.clone()].into_iter().chain(others);
            let name = offers
                .find(|name| known.insert(name_key(name), index).is_none())
                .unwrap_or_default();
            if name != typed {
                remarks.push(format!("{} is there again, as {}.", quoted(&typed), quoted(&name)));
            }
            names.push(name);
        }
        remarks.splice(
            ..0,
            (!names.is_empty()).then(|| format!("{}.", count(names.len(), "student"))),
        );
        Ok(Self { names, remarks })
    }

    /// Text that reads back as the same names.
    pub fn text_of(names: &[String]) -> String {
        names.iter().flat_map(|name| [name, "\n"]).collect()
    }
}

/// `Ann, Bo, Cy` is three names even with a line break after it.
fn is_one_long_line(text: &str) -> bool {
    !text.trim().contains(['\n', '\r']) && (text.contains(';') || text.matches(',').count() > 1)
}

/// Without its bullet or number, its quotes, or an e-mail address beside it.
fn tidy(item: &str) -> String {
    let item: String = item.chars().filter(|&it| it != '"' && !is_stray_mark(it)).collect();
    let item = item.replace([',', ';'], ", ");
    let mut words: Vec<_> = item.split(|it: char| it.is_whitespace() || it.is_control()).collect();
    words.retain(|word| !matches!(*word, "" | ","));
    let is_bullet = |word: &str| {
        let number = word.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok());
        number || matches!(word, "-" | "*" | "•")
    };
    if words.len() > 1 && is_bullet(words[0]) {
        words.remove(0);
    }
    let is_address = |word: &&str| word.find('@').is_some_and(|at| at > 0);
    if !words.iter().all(is_address) {
        words.retain(|word| !is_address(word));
    }
    words.join(" ").trim_end_matches(',').to_owned()
}

fn is_heading(line: &str) -> bool {
    let mut words = line.split([' ', ',', ':']).filter(|word| !word.is_empty());
    words.all(|word| is_one_of(word, HEADINGS))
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
