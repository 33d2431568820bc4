//! `/learn?test=1`: a graph to work through unaided. Who does it, and what they pick, goes after
//! `#`.

use super::address::Address;
use super::lesson::lesson_address;
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use super::values::{garbled, read_number};
use crate::Seed;
use crate::app::saves::fingerprint;
use crate::choice::Choice;
use crate::graph::Edge;
use crate::lesson::{ExerciseSpec, LessonSpec, Subject};

const CHECK_DIGITS: usize = 8;
/// These mark off a code's hex digits from whatever has been run into it.
const CODE_START: &str = "prim";
const CODE_END: &str = "rose";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TestLink {
    pub spec: LessonSpec,
    pub student: Option<Student>,
    pub picks: Vec<Edge>,
    /// A test that is handed in is a result, and its link carries a checksum of all the rest.
    pub is_handed_in: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Student {
    pub class: Seed,
    pub name: String,
}

impl TestLink {
    pub fn on(spec: &LessonSpec) -> Self {
        Self { spec: spec.unaided(), student: None, picks: Vec::new(), is_handed_in: false }
    }

    /// Cuts a link off after its checksum. `None` if it does not have a whole one.
    pub fn up_to_check(link: &str) -> Option<&str> {
        let check = link.find("&check=")? + "&check=".len();
        let end = check + CHECK_DIGITS;
        let is_whole = link.get(check..end)?.bytes().all(|digit| digit.is_ascii_hexdigit());
        is_whole.then(|| &link[..end])
    }

    /// Finds the codes in a text of nothing but letters and digits, and gives the place and the
    /// result of each. A code that has been changed or cut short is passed over.
    pub fn codes_in(text: &str) -> impl Iterator<Item = (usize, Self)> {
        text.match_indices(CODE_START).filter_map(|(start, _)| {
            let digits = &text[start + CODE_START.len()..];
            let length = digits.find(|letter: char| !letter.is_ascii_hexdigit())?;
            let result = Self::from_code(&digits[..length])?;
            text[start..].starts_with(&result.code()?).then_some((start, result))
        })
    }

    /// A student's whole result as one run of letters and digits, which no mail system alters.
    fn code(&self) -> Option<String> {
        let Student { class, name } = self.student.as_ref()?;
        let Subject::Exercise(ExerciseSpec { seed, vertices }) = &self.spec.subject else {
            return None;
        };
        let method = self.spec.method.name();
        let picks: Vec<_> = self.picks.iter().map(usize::to_string).collect();
        let fields = format!("{seed} {vertices} {method} {} {class} {name}", picks.join("~"));
        Some(format!("{CODE_START}{}{}{CODE_END}", hex::encode(fields), self.check()))
    }

    fn from_code(digits: &str) -> Option<Self> {
        let fields = hex::decode(&digits[..digits.len().checked_sub(CHECK_DIGITS)?]).ok()?;
        let fields = String::from_utf8(fields).ok()?;
        let [seed, vertices, method, picks, class, name] =
            fields.splitn(6, ' ').collect::<Vec<_>>().try_into().ok()?;
        let spec = ExerciseSpec { seed: seed.parse().ok()?, vertices: vertices.parse().ok()? };
        let result = Self {
            spec: LessonSpec { method: method.parse().ok()?, ..Subject::Exercise(spec).into() },
            student: Some(Student { class: class.parse().ok()?, name: name.to_owned() }),
            picks: picks.split_terminator('~').map(read_number).collect::<Option<_>>()?,
            is_handed_in: true,
        };
        result.picks_only_its_edges().then_some(result)
    }

    fn picks_only_its_edges(&self) -> bool {
        let (graph, _) = self.spec.subject.graph();
        let edge_count = graph.edges().len();
        self.picks.iter().all(|&pick| pick < edge_count)
    }

    /// The address without its checksum and its code.
    fn unchecked(&self) -> Address {
        let mut address = lesson_address(&self.spec).with("test", 1).then_fragment();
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
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let spec = LessonSpec::read(reader)?;
        if !spec.subject.is_drawn_with_labels() {
            reader.refuse("This graph is too large for a test, as it cannot be drawn.".to_owned());
            return Err(OtherPage(spec.address()));
        }
        let name = reader.text("name");
        let check = reader.text("check");
        let link = Self {
            student: reader.value("class", str::parse).map(|class| Student { class, name }),
            picks: reader.list("attempt", read_number),
            is_handed_in: !check.is_empty(),
            ..Self::on(&spec)
        };
        if link.is_handed_in && !check.eq_ignore_ascii_case(&link.check()) {
            reader
                .refuse("This result has been changed or cut short. Ask for it again.".to_owned());
        } else if !link.picks_only_its_edges() {
            reader.check::<()>(Err(garbled()));
        } else {
            return Ok(link);
        }
        Ok(Self { picks: Vec::new(), is_handed_in: false, ..link })
    }

    fn address(&self) -> String {
        if !self.is_handed_in {
            return self.unchecked().finish();
        }
        let code = self.code().unwrap_or_default();
        self.unchecked().with("check", self.check()).with_text("code", &code).finish()
    }

    fn title(&self) -> String {
        let kind = if self.is_handed_in { "Result" } else { "Test" };
        format!("{kind}: {}", self.spec.method.title())
    }
}
