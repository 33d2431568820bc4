//! What a teacher takes away: the links, the sheets and the marks.
//! MERGED: CSV that a spreadsheet opens as it was meant.

use super::results::{ResultLine, Results};
use crate::app::link::{ClassLink, PageLink};
use crate::english::count;
use crate::print::{Assignment, ClassPack};

/// Without this mark, Excel takes the text for another encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl ClassLink {
    pub fn summary(&self) -> String {
        let first = self.names.first().map(|name| format!(", from {name}")).unwrap_or_default();
        format!("{}. {}{first}", self.title(), count(self.names.len(), "student"))
    }

    pub fn file_name(&self, ending: &str) -> String {
        format!("class-{}{ending}", self.seed.printable())
    }

    pub fn pack(&self, site: &str) -> ClassPack {
        ClassPack {
            title: self.title(),
            paper: self.paper,
            assignments: self.assignments(site).collect(),
        }
    }

    /// It pastes into a message, or as two columns of a spreadsheet.
    pub fn links_text(&self, site: &str) -> String {
        self.assignments(site).map(|it| format!("{}\t{}\n", as_text(&it.name), it.link)).collect()
    }

    pub fn links_csv(&self, site: &str) -> String {
        csv(["Name", "Link"], self.assignments(site).map(|it| [it.name, it.link]))
    }

    pub fn assignments(&self, site: &str) -> impl Iterator<Item = Assignment> {
        self.names.iter().map(move |name| {
            let test = self.test_for(name);
            Assignment {
                name: name.clone(),
                is_name_left_blank: false,
                link: format!("{site}{}", test.address()),
                spec: test.spec,
            }
        })
    }
}

impl Results {
    /// The score is two columns, as a spreadsheet takes `5/6` for a date.
    pub fn csv(&self, site: &str) -> String {
        let marked = self.lines.iter().map(|line @ ResultLine { name, grade, address, notes }| {
            let status = match &notes[..] {
                [] => "Handed in".to_owned(),
                notes => format!("Handed in ({})", notes.join("; ")),
            };
            let [score, out_of] = [grade.score, grade.out_of].map(|it| it.to_string());
            let step = line.first_wrong_step();
            let mistakes = line.mistakes().join(" or ");
            [name.clone(), score, out_of, step, mistakes, status, format!("{site}{address}")]
        });
        let unmarked = |name, status, link| [name, "", "", "", "", status, link].map(String::from);
        let missing = self.missing.iter().map(|name| unmarked(name, "Missing", ""));
        let strays = self.strays.iter().map(|(link, why)| unmarked("", why, link));
        let headings =
            ["Name", "Score", "Out of", "First wrong step", "Resembles", "Status", "Link"];
        csv(headings, marked.chain(missing).chain(strays))
    }
}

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

/// An apostrophe keeps a spreadsheet from working out `=1+1`.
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
        may_start_a_cell = matches!(letter, ',' | ';') || may_start_a_cell && is_padding;
    }
    text
}
