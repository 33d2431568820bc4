//! A teacher's class: who is in it, what they are set, and what has come back.

mod corrections;

mod list;
mod name_cells;
mod name_table;
mod pasted_links;
mod results;
#[cfg(test)]
mod tests;

use super::link::{ClassLink, Correction};
use super::saves::{DeletedWork, SavedClass, Slot};
use super::{Device, Notice, SaveAlarm};
use crate::Seed;
use crate::lesson::{Method, VertexCount};
use crate::print::Paper;
pub(crate) use list::ClassList;
pub(crate) use name_table::NameColumns;
pub(crate) use results::{ResultLine, Results};

pub(crate) struct Class {
    device: Device,
    slot: Slot<SavedClass>,
    /// The class as it is saved, with the last names that could be read.
    saved: SavedClass,
    pub names_text: String,
    pub class_list: ClassList,
    /// Where the teacher has said that the names are in the table that they pasted.
    chosen_columns: Option<NameColumns>,
    /// The class before the names box was last entered. Corrections are found by comparing with
    /// this, so that the letters typed along the way are not taken for names.
    before_typing: ClassLink,
    pub results: Results,
    /// The settings of the link that was opened, if the saved class has others.
    pub linked_settings: Option<ClassLink>,
    /// The other classes that this browser keeps, the latest first.
    pub others: Vec<ClassLink>,
    pub deleted: DeletedWork,
    alarm: SaveAlarm,
    notice: Option<Notice>,
}

pub(crate) enum ClassEdit {
    Names(String),
    Columns(NameColumns),
    Method(Method),
    Vertices(VertexCount),
    Paper(Paper),
    UseLinkedSettings,
    PastedResults(String),
    /// Says which student the results under a name that is not in the list belong to, if any.
    Owner {
        handed_in_as: String,
        student: Option<String>,
    },
}

impl Class {
    /// Opens the class as this browser has it, with any other names that the link has.
    pub fn open(mut link: ClassLink, device: Device) -> Self {
        let names_text = ClassList::text_of(&link.names);
        let class_list = ClassList::read(&names_text, None);
        link.names = class_list.names.clone().unwrap_or_default();
        let mut class = Self {
            slot: SavedClass::slot(&link.seed),
            saved: SavedClass::linked(link.clone()),
            names_text,
            class_list,
            chosen_columns: None,
            before_typing: link.clone(),
            results: Results::default(),
            linked_settings: None,
            others: Vec::new(),
            deleted: DeletedWork::default(),
            alarm: SaveAlarm::default(),
            notice: None,
            device,
        };
        if !link.names.is_empty() {
            class.save();
            let settings = link.without_names();
            class.linked_settings = (settings != class.link().without_names()).then_some(settings);
        }
        class.catch_up();
        if !class.saved.unread_names.is_empty() {
            class.type_names(class.saved.unread_names.clone());
        }
        class
    }

    pub fn link(&self) -> &ClassLink {
        &self.saved.link
    }

    pub fn pasted_results(&self) -> &str {
        &self.saved.returns
    }

    pub fn is_empty(&self) -> bool {
        self.saved.is_empty()
    }

    pub fn edit(&mut self, edit: ClassEdit) {
        if !matches!(edit, ClassEdit::Names(_)) {
            self.finish_typing();
        }
        let SavedClass { link, returns, time, .. } = &mut self.saved;
        *time = self.device.clock.now();
        match edit {
            ClassEdit::Names(text) => self.type_names(text),
            ClassEdit::Columns(columns) => {
                self.chosen_columns = Some(columns);
                self.read_names();
            }
            ClassEdit::Method(method) => link.method = method,
            ClassEdit::Vertices(vertices) => link.vertices = vertices,
            ClassEdit::Paper(paper) => link.paper = paper,
            ClassEdit::UseLinkedSettings => {
                if let Some(ClassLink { method, vertices, paper, .. }) = self.linked_settings.take()
                {
                    *link = ClassLink { method, vertices, paper, ..link.clone() };
                }
            }
            ClassEdit::PastedResults(text) => *returns = text,
            ClassEdit::Owner { handed_in_as: from, student } => {
                link.corrections.retain(|correction| correction.from != from);
                if let Some(to) = student {
                    link.corrections.push(Correction { from, to });
                }
                self.finish_typing();
            }
        }
        self.save();
    }

    /// Notes that the teacher has left the names box.
    pub fn finish_typing(&mut self) {
        self.before_typing = self.saved.link.clone();
    }

    /// Takes in whatever another tab has saved.
    pub fn catch_up(&mut self) {
        let store = self.device.store.clone();
        if let Some(merged) = self.slot.catch_up(&*store, self.saved.clone()) {
            self.show(merged);
        }
        self.others = SavedClass::all(&*store).into_iter().map(|class| class.link).collect();
        self.others.retain(|other| other.seed != self.saved.link.seed);
    }

    /// Deletes this class or one of the others.
    pub fn delete(&mut self, class: &ClassLink) {
        SavedClass::delete(&*self.device.store, &class.seed, class.summary(), &mut self.deleted);
        if class.seed == self.saved.link.seed {
            self.slot = SavedClass::slot(&class.seed);
            self.show(SavedClass::linked(class.without_names()));
        } else if self.alarm.has_failed() {
            self.save();
        }
        self.catch_up();
    }

    pub fn undo_deletion(&mut self, index: usize) {
        if self.deleted.undo(&*self.device.store, index).is_err() {
            self.notice = Some(Notice::CannotKeepWork);
        }
        self.catch_up();
    }

    /// A link to another class of the same students, who get other exercises there.
    pub fn with_new_exercises(&self, seed: Seed) -> ClassLink {
        ClassLink { seed, corrections: Vec::new(), ..self.link().clone() }
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    /// A choice of columns lasts for as long as the table has the same number of them.
    fn type_names(&mut self, text: String) {
        if self.chosen_columns.is_some()
            && ClassList::read(&text, None).column_labels.len()
                != self.class_list.column_labels.len()
        {
            self.chosen_columns = None;
        }
        self.names_text = text;
        self.read_names();
    }

    fn read_names(&mut self) {
        self.class_list = ClassList::read(&self.names_text, self.chosen_columns.clone());
        self.saved.unread_names.clear();
        match &self.class_list.names {
            Ok(names) => {
                self.saved.link.corrections = corrections::after_edit(&self.before_typing, names);
                self.saved.link.names = names.clone();
            }
            Err(_) if self.names_text.len() > list::LONGEST_TEXT => {}
            Err(_) => self.saved.unread_names = self.names_text.clone(),
        }
    }

    /// Saves the class, or removes it if it has neither names nor results.
    fn save(&mut self) {
        let store = self.device.store.clone();
        let outcome = self.slot.save(&*store, self.saved.clone());
        self.show(outcome.clone().unwrap_or_else(|_| self.saved.clone()));
        if self.saved.is_empty() {
            self.slot.remove(&*store);
            return;
        }
        if outcome.is_ok() {
            store.ask_to_persist();
        }
        let notice = self.alarm.notice_after(outcome.map(drop), Notice::CannotKeepWork);
        self.notice = notice.or(self.notice);
    }

    /// Shows a version of the class, which may have names from another tab.
    fn show(&mut self, class: SavedClass) {
        let shown = std::mem::replace(&mut self.saved, class).link.names;
        let names = &self.saved.link.names;
        if *names != shown {
            if self.class_list.names.is_ok() || names.is_empty() {
                self.names_text = ClassList::text_of(names);
                self.chosen_columns = None;
            } else {
                // A text that is refused exists only in the box, so it must not be replaced.
                let added: Vec<_> =
                    names.iter().filter(|it| !shown.contains(it)).cloned().collect();
                self.names_text = format!("{}\n{}", self.names_text, ClassList::text_of(&added));
            }
            self.class_list = ClassList::read(&self.names_text, self.chosen_columns.clone());
            self.finish_typing();
        }
        self.results = Results::of(&self.saved.link, &self.saved.returns);
    }
}
