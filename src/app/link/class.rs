//! `/class/{seed}`, with the students' names after `#`

use std::hash::Hasher;

use fnv::FnvHasher;

use super::address::{Address, escape};
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use super::spelling::shared_link;
use super::test_link::{Student, TestLink};
use super::values::{escape_item, read_name};
use crate::Seed;
use crate::app::spreadsheet::{as_text, csv};
use crate::english::count;
use crate::graph::name_key;
use crate::lesson::{ExerciseSpec, LessonSpec, Method, Subject, VertexCount};
use crate::print::{Assignment, ClassPack, Paper};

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

/// A respelling of a student's name, by which results under the old spelling are still theirs.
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

    /// The test that is set for a student. It depends on the name and not on its place in the list,
    /// so a latecomer changes nobody else's.
    pub fn test_for(&self, name: &str) -> TestLink {
        let folded_name = casefold::simple_fold(name.to_owned());
        let mut hasher = FnvHasher::default();
        hasher.write(format!("{folded_name} {}", self.seed).as_bytes());
        let seed = (hasher.finish() % TEN_DIGITS).to_string().parse().expect("it is a number");
        let subject = Subject::Exercise(ExerciseSpec { seed, vertices: self.vertices });
        TestLink {
            student: Some(Student { class: self.seed.clone(), name: name.to_owned() }),
            ..TestLink::on(&LessonSpec { method: self.method, ..subject.into() })
        }
    }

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

    /// Each student's name and link. It pastes into a message, or as two columns of a spreadsheet.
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
                link: shared_link(site, &test.address()),
                spec: test.spec,
            }
        })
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
        let names = reader.list("names", read_name);
        let spellings = reader.list("corrected", read_name);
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
