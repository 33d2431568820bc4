//! `/class/{seed}`, with the students' names after `#`

use std::hash::Hasher;

use fnv::FnvHasher;

use super::address::{Address, escape};
use super::graph::{escape_item, name};
use super::page_link::{OtherPage, PageLink};
use super::reader::Reader;
use super::test::{Student, TestLink};
use crate::Seed;
use crate::lesson::{Exercise, Method, PracticeSpec, Subject, VertexCount};
use crate::print::Paper;

const TEN_DIGITS: u64 = 10_000_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ClassLink {
    pub seed: Seed,
    pub method: Method,
    pub vertices: VertexCount,
    /// A4 or Letter.
    pub paper: Paper,
    pub names: Vec<String>,
}

impl ClassLink {
    pub fn on(seed: Seed, method: Method) -> Self {
        Self { seed, method, vertices: VertexCount::default(), paper: Paper::A4, names: Vec::new() }
    }

    /// It depends on the name and not on its place in the list, so a latecomer changes no other.
    pub fn test_for(&self, name: &str) -> TestLink {
        let mut hasher = FnvHasher::default();
        hasher
            .write(format!("{} {}", casefold::simple_fold(name.to_owned()), self.seed).as_bytes());
        let seed = (hasher.finish() % TEN_DIGITS).to_string().parse().expect("it is a number");
        let subject = Subject::Practice(PracticeSpec { seed, vertices: self.vertices });
        TestLink {
            student: Some(Student { class: self.seed.clone(), name: name.to_owned() }),
            ..TestLink::on(&Exercise { method: self.method, ..subject.into() })
        }
    }
}

impl PageLink for ClassLink {
    fn read(reader: &mut Reader) -> Result<Self, OtherPage> {
        let seed = reader.seed();
        let method = reader.choice("method");
        let vertices = reader.value("size", str::parse).unwrap_or_default();
        let mut paper: Paper = reader.choice("paper");
        if paper.is_for_books() {
            reader.refuse("A class's paper must be a4 or letter.".to_owned());
            paper = Paper::A4;
        }
        Ok(Self { seed, method, vertices, paper, names: reader.list("names", name) })
    }

    fn address(&self) -> String {
        Address::new(format!("/class/{}", escape(self.seed.as_str())))
            .with_choice("method", self.method)
            .with_unless_default("size", self.vertices, VertexCount::default())
            .with_choice("paper", self.paper)
            .then_fragment()
            .with_list("names", self.names.iter().map(|name| escape_item(name)))
            .finish()
    }

    fn title(&self) -> String {
        format!("Class {}: {}, {} vertices", self.seed, self.method.title(), self.vertices)
    }
}
