//! CSV that a spreadsheet opens as it was meant.

/// Without this mark, Excel takes the text for another encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub(super) fn csv<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    rows: impl Iterator<Item = [String; COLUMNS]>,
) -> String {
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in [headings.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row.map(as_text)).expect("the rows are of one length");
    }
    String::from_utf8(writer.into_inner().expect("it is in memory")).expect("it was text")
}

/// An apostrophe keeps a spreadsheet from working out `=1+1`.
pub(super) fn as_text(cell: String) -> String {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{cell}") } else { cell }
}
