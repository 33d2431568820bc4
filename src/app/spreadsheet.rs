//! Text and CSV that a spreadsheet opens as they were meant.

/// Without this mark, Excel takes the text for another encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn csv<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> String {
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in [headings.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row.map(|cell| as_text(&cell))).expect("the rows are of one length");
    }
    String::from_utf8(writer.into_inner().expect("it is in memory")).expect("it was text")
}

/// Puts an apostrophe before a formula such as `=1+1`, so that a spreadsheet does not work it out.
///
/// A spreadsheet that splits on another separator than ours also ignores our quotes. So a formula
/// gets an apostrophe after any separator, as well as at the start.
pub(super) fn as_text(cell: &str) -> String {
    let mut text = String::new();
    let mut may_start_a_cell = true;
    for letter in cell.chars() {
        if may_start_a_cell && matches!(letter, '=' | '+' | '-' | '@') {
            text.push('\'');
        }
        let letter = if letter.is_control() { ' ' } else { letter };
        text.push(letter);
        let is_padding = letter.is_whitespace() || letter == '"';
        may_start_a_cell = matches!(letter, ',' | ';') || (may_start_a_cell && is_padding);
    }
    text
}
