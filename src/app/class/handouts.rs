//! What a teacher takes away: the links, the sheets and the marks.

use super::results::{Line, Results};
use super::spreadsheet::{as_text, csv};
use crate::app::link::{ClassLink, PageLink};
use crate::english::count;
use crate::print::{Assignment, ClassPack};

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
                exercise: test.exercise,
            }
        })
    }
}

impl Results {
    /// The score is two columns, as a spreadsheet takes `5/6` for a date.
    pub fn csv(&self, site: &str) -> String {
        let marked = self.lines.iter().map(|line @ Line { name, grade, address, notes }| {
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
