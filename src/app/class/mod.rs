//! A teacher's class: who is in it, what they are set, and what has come back.

mod handouts;
mod pasted_links;
mod results;
mod roll;
mod spreadsheet;
#[cfg(test)]
mod tests;

use super::link::{self, ClassLink, PageLink};
use super::saves::SavedClass;
use super::{Device, Notice};
use crate::lesson::{Method, VertexCount};
use crate::print::Paper;
use crate::{ErrorKind, Invalid};
pub(crate) use results::{Line, Results};
use roll::Roll;

const LONGEST_RETURNS: usize = 500_000;

pub(crate) struct Class {
    device: Device,
    /// Its names are the last that could be read.
    pub link: ClassLink,
    pub names_text: String,
    /// What was assumed about the names, or why they are refused.
    pub names_account: Result<Vec<String>, Invalid>,
    pub returns_text: String,
    pub results: Result<Results, Invalid>,
    /// The title and the address of each other class that this browser keeps.
    pub others: Vec<(String, String)>,
    notice: Option<Notice>,
}

pub(crate) enum ClassEdit {
    Names(String),
    Method(Method),
    Vertices(VertexCount),
    Paper(Paper),
    Returns(String),
}

impl Class {
    /// A link without names opens the class as this browser has it. One with names adds them.
    pub fn open(mut link: ClassLink, device: Device) -> Self {
        let saved = SavedClass::with_seed(&*device.store, &link.seed);
        let is_new = saved.is_none() && !link.names.is_empty();
        if let Some(mut kept) = saved.as_ref().and_then(link_of) {
            if link.names.is_empty() {
                link = kept;
            } else {
                kept.names.retain(|name| !link.names.contains(name));
                link.names.append(&mut kept.names);
            }
        }
        let others = SavedClass::all(&*device.store).into_iter().filter_map(|(_, it)| link_of(&it));
        let others = others.filter(|other| other.seed != link.seed);
        let mut class = Self {
            others: others.map(|other| (other.summary(), other.address())).collect(),
            names_text: Roll::text_of(&std::mem::take(&mut link.names)),
            names_account: Ok(Vec::new()),
            returns_text: saved.map(|saved| saved.returns).unwrap_or_default(),
            results: Ok(Results::default()),
            notice: None,
            device,
            link,
        };
        class.read_names();
        class.mark();
        // Names that came by a link are kept before anything is edited.
        if is_new {
            class.keep();
        }
        class
    }

    pub fn edit(&mut self, edit: ClassEdit) {
        match edit {
            ClassEdit::Names(text) => {
                self.names_text = text;
                self.read_names();
            }
            ClassEdit::Method(method) => self.link.method = method,
            ClassEdit::Vertices(vertices) => self.link.vertices = vertices,
            ClassEdit::Paper(paper) => self.link.paper = paper,
            ClassEdit::Returns(text) => self.returns_text = text,
        }
        self.mark();
        self.keep();
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    fn read_names(&mut self) {
        self.names_account = Roll::read(&self.names_text).map(|Roll { names, remarks }| {
            self.link.names = names;
            remarks
        });
    }

    fn mark(&mut self) {
        self.results = if self.returns_text.len() > LONGEST_RETURNS {
            let why =
                "This is over 500 KB, the most that can be kept. Paste less of the other text.";
            Err(ErrorKind::OutOfRange.because(why))
        } else {
            Ok(Results::of(&self.link, &self.returns_text))
        };
    }

    /// Emptying both boxes forgets the class.
    fn keep(&mut self) {
        let (store, seed) = (&*self.device.store, &self.link.seed);
        if self.link.names.is_empty() && self.returns_text.trim().is_empty() {
            return SavedClass::remove(store, seed);
        }
        let (time, address) = (self.device.clock.now(), self.link.address());
        let saved = SavedClass { time, address, returns: self.returns_text.clone() };
        if self.results.is_ok() && !saved.save(store, seed) {
            self.notice = Some(Notice::CannotKeepClass);
        }
    }
}

fn link_of(saved: &SavedClass) -> Option<ClassLink> {
    link::read_own(&saved.address).ok()
}
