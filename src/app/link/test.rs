//! `/learn?test=1`: an exercise to do unaided. Who does it, and what they pick, goes after `#`.

use super::address::Address;
use super::graph::{garbled, number};
use super::page_link::{OtherPage, PageLink};
use super::reader::Reader;
use crate::Seed;
use crate::app::saves::fingerprint;
use crate::graph::Edge;
use crate::lesson::Exercise;

const CHECK_DIGITS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TestLink {
    pub exercise: Exercise,
    pub student: Option<Student>,
    pub picks: Vec<Edge>,
    /// It is then a result, and ends in a check on all the rest.
    pub is_handed_in: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Student {
    pub class: Seed,
    pub name: String,
}

impl TestLink {
    pub fn on(exercise: &Exercise) -> Self {
        Self { exercise: exercise.unaided(), student: None, picks: Vec::new(), is_handed_in: false }
    }

    pub fn ends_in_a_check(link: &str) -> bool {
        link.rsplit_once("&check=").is_some_and(|(_, check)| check.len() == CHECK_DIGITS)
    }

    fn unchecked(&self) -> Address {
        let mut address = Address::of_exercise(&self.exercise).with("test", 1).then_fragment();
        if let Some(Student { class, name }) = &self.student {
            address = address.with("name", name).with("class", class);
        }
        address.with_list("attempt", self.picks.iter().map(usize::to_string))
    }

    fn check(&self) -> String {
        fingerprint(&self.unchecked().finish())[..CHECK_DIGITS].to_owned()
    }
}

impl PageLink for TestLink {
    fn read(reader: &mut Reader) -> Result<Self, OtherPage> {
        let exercise = Exercise::read(reader)?;
        if !exercise.subject.is_drawn_with_labels() {
            reader.refuse("This graph is too large for a test, as it cannot be drawn.".to_owned());
            return Err(OtherPage(exercise.address()));
        }
        let (name, check) = (reader.text("name"), reader.text("check"));
        let link = Self {
            student: reader.value("class", str::parse).map(|class| Student { class, name }),
            picks: reader.list("attempt", number),
            is_handed_in: !check.is_empty(),
            ..Self::on(&exercise)
        };
        if link.is_handed_in && !check.eq_ignore_ascii_case(&link.check()) {
            reader
                .refuse("This result has been changed or cut short. Ask for it again.".to_owned());
        } else if link.picks.iter().max() >= Some(&exercise.subject.graph().0.edges().len()) {
            reader.check::<()>(Err(garbled()));
        } else {
            return Ok(link);
        }
        Ok(Self { picks: Vec::new(), is_handed_in: false, ..link })
    }

    fn address(&self) -> String {
        let address = self.unchecked();
        if self.is_handed_in { address.with("check", self.check()) } else { address }.finish()
    }

    fn title(&self) -> String {
        let kind = if self.is_handed_in { "Result" } else { "Test" };
        format!("{kind}: {}", self.exercise.method.title())
    }
}
