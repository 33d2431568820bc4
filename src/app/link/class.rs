//! `/class/{seed}`, with the students' names after `#`

use std::hash::Hasher;

use fnv::FnvHasher;

use super::address::{Address, escape};
use super::graph::{escape_item, name};
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use super::test::{Student, TestLink};
use crate::Seed;
use crate::graph::name_key;
use crate::lesson::{LessonSpec, Method, PracticeSpec, Subject, VertexCount};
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
    pub corrections: Vec<Correction>,
}

/// A student's name has been respelt, so results under the old spelling are still theirs.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Correction {
    pub from: String,
    pub to: String,
}

impl ClassLink {
    pub fn on(seed: Seed, method: Method) -> Self {
        Self {
            seed,
            method,
            vertices: VertexCount::default(),
            paper: Paper::A4,
            names: Vec::new(),
            corrections: Vec::new(),
        }
    }

    pub fn without_names(&self) -> Self {
        Self {
            vertices: self.vertices,
            paper: self.paper,
            ..Self::on(self.seed.clone(), self.method)
        }
    }

    pub fn exercise_title(&self) -> String {
        format!("{}, {} vertices", self.method.title(), self.vertices)
    }

    /// The place in the list of the student who has this name, or had it before a correction.
    pub fn place_of(&self, name: &str) -> Option<usize> {
        let mut key = name_key(name);
        // Corrections from two browsers could lead round in a circle.
        for _ in 0..=self.corrections.len() {
            if let Some(place) = self.names.iter().position(|name| name_key(name) == key) {
                return Some(place);
            }
            key = name_key(&self.corrections.iter().rfind(|it| name_key(&it.from) == key)?.to);
        }
        None
    }

    /// It depends on the name and not on its place in the list, so a latecomer changes no other.
    pub fn test_for(&self, name: &str) -> TestLink {
        let mut hasher = FnvHasher::default();
        hasher
            .write(format!("{} {}", casefold::simple_fold(name.to_owned()), self.seed).as_bytes());
        let seed = (hasher.finish() % TEN_DIGITS).to_string().parse().expect("it is a number");
        let subject = Subject::Exercise(PracticeSpec { seed, vertices: self.vertices });
        TestLink {
            student: Some(Student { class: self.seed.clone(), name: name.to_owned() }),
            ..TestLink::on(&LessonSpec { method: self.method, ..subject.into() })
        }
    }
}

impl PageLink for ClassLink {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let seed = reader.seed();
        let method = reader.choice("method");
        let vertices = reader.value("size", str::parse).unwrap_or_default();
        let mut paper: Paper = reader.choice("paper");
        if paper.is_for_books() {
            reader.refuse("A class's paper must be a4 or letter.".to_owned());
            paper = Paper::A4;
        }
        let names = reader.list("names", name);
        let spellings = reader.list("corrected", name);
        let pairs = spellings.chunks_exact(2);
        let corrections = pairs.map(|it| Correction { from: it[0].clone(), to: it[1].clone() });
        Ok(Self { seed, method, vertices, paper, names, corrections: corrections.collect() })
    }

    fn address(&self) -> String {
        let spellings = self.corrections.iter().flat_map(|it| [&it.from, &it.to]);
        Address::new(format!("/class/{}", escape(self.seed.as_str())))
            .with_choice("method", self.method)
            .with_unless_default("size", self.vertices, VertexCount::default())
            .with_choice("paper", self.paper)
            .then_fragment()
            .with_list("names", self.names.iter().map(|name| escape_item(name)))
            .with_list("corrected", spellings.map(|name| escape_item(name)))
            .finish()
    }

    fn title(&self) -> String {
        format!("Class {}: {}", self.seed, self.exercise_title())
    }
}
