//! Cutting what a teacher pastes into rows of tidy cells.

use crate::typed_text::{is_one_of, is_stray_mark};

/// These marks stand between names in Chinese and Japanese, and are never inside one.
const WIDE_SEPARATORS: [char; 3] = ['，', '、', '；'];
const ADDRESS_FIELDS: &str = "to cc bcc";

/// The rows, and the mark that parted their cells.
pub(super) fn rows_in(text: &str) -> (Vec<Vec<String>>, char) {
    let mut text: String = text.chars().filter(|&letter| !is_stray_mark(letter)).collect();
    text = text.replace("\r\n", "\n").replace('\r', "\n");
    text = text.split_inclusive('\n').map(split_run_on_line).collect();
    if !text.contains('\t') {
        text = with_tabs_for_gaps(an_addressee_to_a_line(&text));
    }
    let unquoted: String = text.split('"').step_by(2).collect();
    let is_used = |separator| unquoted.lines().any(|line| line.trim().contains(separator));
    let separator = ['\t', ';'].into_iter().find(|&it| is_used(it)).unwrap_or(',');
    (text.lines().map(|line| cells_of(line, separator)).collect(), separator)
}

pub(super) fn is_address(cell: &str) -> bool {
    !cell.contains(' ') && cell.find('@').is_some_and(|at| at > 0)
}

/// Gives a line to each name of `王芳，李明` or `1. Ann 2. Bo`.
fn split_run_on_line(line: &str) -> String {
    if quoted_whole(line).is_some() {
        return line.to_owned();
    }
    let line = line.replace(WIDE_SEPARATORS, "\n");
    let is_numbering = |word: &str| {
        word.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u8>().is_ok())
    };
    if !line.split(' ').next().is_some_and(is_numbering) {
        return line;
    }
    let words = line.split(' ');
    words.flat_map(|word| [if is_numbering(word) { "\n" } else { " " }, word]).collect()
}

/// A line that is wholly in quotes is one name, exactly as it is written.
fn quoted_whole(line: &str) -> Option<&str> {
    let inside = line.trim().strip_prefix('"')?.strip_suffix('"')?;
    (!inside.contains('"')).then_some(inside)
}

/// Puts tabs in the wide gaps between the columns of a table that was copied from a PDF or a
/// terminal.
fn with_tabs_for_gaps(text: String) -> String {
    let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    if lines.len() < 2 || !lines.iter().all(|line| line.contains("  ")) {
        return text;
    }
    let with_tabs = |line: &&str| {
        let cells: Vec<_> = line.split("  ").filter(|cell| !cell.is_empty()).collect();
        cells.join("\t") + "\n"
    };
    lines.iter().map(with_tabs).collect()
}

/// Gives a line to each addressee of a mail. All that stands before `<ann@example.org>` is one
/// name, commas and all.
fn an_addressee_to_a_line(text: &str) -> String {
    let bracketed = text.replace("[mailto:", "<");
    let mut lines = String::new();
    let mut rest = bracketed.as_str();
    while let Some((before, after)) = rest.split_once('<')
        && let Some((inside, after)) = after.split_once(['>', ']'])
        && let Some(address) = inside.split('<').next().filter(|it| is_address(it))
    {
        let (others, name) = last_addressee(before, lines.is_empty());
        let name = single_spaced(&name.replace('"', ""));
        let name = if name.is_empty() { address } else { name.trim_matches('\'') };
        lines += &format!("{}\"{name}\"\n", addressees(others));
        rest = after.trim_start_matches('>');
    }
    if lines.is_empty() { text.to_owned() } else { lines + &addressees(rest) }
}

/// Parts the name at the end of some text from the addressees before it.
fn last_addressee(text: &str, is_first: bool) -> (&str, &str) {
    let text = text.trim_end();
    // After a comma or a semicolon, a line break is only where the mail was wrapped.
    let is_wrapped = !is_first && text.trim_start().starts_with([',', ';']);
    let after_mark = text.rfind(|it| it == ';' || it == ':' || (it == '\n' && !is_wrapped));
    let after_address = text.rfind('@').and_then(|at| Some(at + text[at..].find([',', ';'])?));
    let (others, name) = text.split_at(after_mark.max(after_address).map_or(0, |end| end + 1));
    (others, name.trim_start_matches([',', ' ', '\n']))
}

/// Gives a line to each addressee who has only a name or only an address.
fn addressees(text: &str) -> String {
    let items = text.split([';', '\n', ':']);
    let items = items.flat_map(|item| item.split(|it| it == ',' && item.contains('@')));
    let items = items.map(|item| item.trim_matches([',', ' ']));
    let items = items.filter(|item| !item.is_empty() && !is_one_of(item, ADDRESS_FIELDS));
    items.map(|item| format!("\"{}\"\n", item.replace('"', ""))).collect()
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

/// Strips a cell of its bullet or number, its quotes, and any e-mail address beside the name.
fn tidy(cell: &str) -> String {
    let cell = single_spaced(&cell.replace('"', "").replace(',', ", "));
    let mut words: Vec<_> = without_bullet(&cell).split(' ').collect();
    if !words.iter().all(|word| is_address(word)) {
        words.retain(|word| !is_address(word));
    }
    words.join(" ").trim_end_matches([',', ':', ' ', '-', '–', '—']).to_owned()
}

/// Strips a bullet or a list's number. A small letter can number a list, but a capital is an
/// initial.
fn without_bullet(cell: &str) -> &str {
    let opened = cell.trim_start_matches(['(', '#']);
    let after_number = opened.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let rest = match opened.as_bytes() {
        [b'0'..=b'9', ..] => after_number.strip_prefix(['.', ')', ':', '．', ' ']),
        [b'a'..=b'z', b'.' | b')', b' ', b'A'..=u8::MAX, ..] => Some(&opened[2..]),
        _ => cell.strip_prefix("- ").or(cell.strip_prefix("* ")).or(cell.strip_prefix('•')),
    };
    let rest = rest.map(|rest| rest.trim_start_matches([' ', '-']));
    rest.filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(cell)
}

fn single_spaced(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
