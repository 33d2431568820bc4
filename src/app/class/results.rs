//! The links that came back, marked afresh from their picks.

use super::pasted_links::{PastedLink, learn_address, links_in};
use crate::app::link::{self, BadLink, ClassLink, LearnLink, PageLink, TestLink, shared_link};
use crate::app::spreadsheet::csv;
use crate::english::{count, list};
use crate::graph::name_key;
use crate::invalid::quoted;
use crate::lesson::{Grade, Subject};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Results {
    /// A line for each different attempt, in the order of the names. Students who are no longer
    /// among them come last.
    pub lines: Vec<ResultLine>,
    pub missing: Vec<String>,
    /// Each link that does not count, and why.
    pub rejected_links: Vec<(String, String)>,
    /// Each name that was handed in and is not in the list, and the student that it counts for.
    pub other_names: Vec<(String, Option<String>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ResultLine {
    pub name: String,
    pub grade: Grade,
    /// The address of the attempt's replay.
    pub address: String,
    /// Whatever sets this result apart from the class as it is now.
    pub notes: Vec<String>,
}

impl ResultLine {
    pub fn first_wrong_step(&self) -> String {
        self.grade.mistake.as_ref().map(|mistake| mistake.step.to_string()).unwrap_or_default()
    }

    pub fn mistakes(&self) -> Vec<&'static str> {
        self.grade.mistake.as_ref().map(|mistake| mistake.labels()).unwrap_or_default()
    }
}

impl Results {
    pub fn of(class: &ClassLink, text: &str) -> Self {
        let mut results = Self::default();
        // Someone who has been taken off the list keeps their marks.
        let mut students = class.clone();
        let mut attempts = vec![Vec::new(); class.names.len()];
        for (link, result) in links_in(text).into_iter().flat_map(results_in) {
            match result.and_then(|test| HandedInTest::in_class(test, class)) {
                Ok(attempt) => {
                    results.note_name(&attempt.name, class);
                    let place = students.place_of(&attempt.name).unwrap_or_else(|| {
                        students.names.push(attempt.name.clone());
                        attempts.push(Vec::new());
                        attempts.len() - 1
                    });
                    if !attempts[place].contains(&attempt) {
                        attempts[place].push(attempt);
                    }
                }
                Err(why) => results.rejected_links.push((link, why)),
            }
        }
        for (name, attempts) in students.names.iter().zip(attempts) {
            if attempts.is_empty() {
                results.missing.push(name.clone());
            }
            let lines = attempts.iter().map(|attempt| attempt.line(name, attempts.len(), class));
            results.lines.extend(lines);
        }
        results
    }

    fn note_name(&mut self, name: &str, class: &ClassLink) {
        let student = class.place_of(name).map(|place| class.names[place].clone());
        let is_listed = student.as_ref().is_some_and(|it| name_key(it) == name_key(name));
        if !is_listed && self.other_names.iter().all(|(other, _)| other != name) {
            self.other_names.push((name.to_owned(), student));
        }
    }

    pub fn summary(&self) -> String {
        let back = self.lines_by_student().count();
        let tally = self.students_per_mistake();
        let most = tally.iter().map(|&(_, students)| students).max().unwrap_or(0);
        let commonest: Vec<_> =
            tally.iter().filter(|it| it.1 == most).map(|it| quoted(it.0)).collect();
        let names = list(&commonest, "and");
        let by = count(most, "student");
        let mistake = match commonest.len() {
            0 if back == 0 => String::new(),
            0 => " Nobody made a mistake.".to_owned(),
            1 => format!(" The commonest mistake is {names}, by {by}."),
            _ => format!(" The commonest mistakes are {names}, by {by} each."),
        };
        format!("{back} of {} handed in.{mistake}", back + self.missing.len())
    }

    /// The marks as CSV. The score is two columns, as a spreadsheet takes `5/6` for a date.
    pub fn csv(&self, site: &str) -> String {
        let marked = self.lines.iter().map(|line @ ResultLine { name, grade, address, notes }| {
            let status = match &notes[..] {
                [] => "Handed in".to_owned(),
                notes => format!("Handed in ({})", notes.join("; ")),
            };
            let score = grade.score.to_string();
            let out_of = grade.out_of.to_string();
            let step = line.first_wrong_step();
            let mistakes = line.mistakes().join(" or ");
            [name.clone(), score, out_of, step, mistakes, status, shared_link(site, address)]
        });
        let unmarked = |name, status, link| [name, "", "", "", "", status, link].map(String::from);
        let missing = self.missing.iter().map(|name| unmarked(name, "Missing", ""));
        let rejected_links = self.rejected_links.iter().map(|(link, why)| unmarked("", why, link));
        let headings =
            ["Name", "Score", "Out of", "First wrong step", "Resembles", "Status", "Link"];
        csv(headings, marked.chain(missing).chain(rejected_links))
    }

    fn lines_by_student(&self) -> impl Iterator<Item = &[ResultLine]> {
        self.lines.chunk_by(|a, b| a.name == b.name)
    }

    /// Each mistake, and how many students made it in any of their attempts.
    fn students_per_mistake(&self) -> Vec<(&'static str, usize)> {
        let mut tally = Vec::<(&str, usize)>::new();
        for lines in self.lines_by_student() {
            let mut mistakes: Vec<_> = lines.iter().flat_map(ResultLine::mistakes).collect();
            mistakes.sort_unstable();
            mistakes.dedup();
            for mistake in mistakes {
                match tally.iter_mut().find(|(known, _)| *known == mistake) {
                    Some((_, students)) => *students += 1,
                    None => tally.push((mistake, 1)),
                }
            }
        }
        tally
    }
}

/// A test of this class that has been handed in.
#[derive(Clone, PartialEq)]
struct HandedInTest {
    /// The student's name, as their link spelt it.
    name: String,
    /// The class as it was set when the link was handed out.
    setting: ClassLink,
    test: TestLink,
}

impl HandedInTest {
    /// Accepts a test as a result of this class, or says why it does not count.
    fn in_class(test: TestLink, class: &ClassLink) -> Result<Self, String> {
        let Some(student) = &test.student else {
            return Err("Foreign, or cut short: it names no class.".to_owned());
        };
        let mut setting = ClassLink { method: test.spec.method, ..class.without_names() };
        if let Subject::Exercise(spec) = &test.spec.subject {
            setting.vertices = spec.vertices;
        }
        let name = quoted(&student.name);
        if student.class != class.seed {
            let advice = "If you set it here, it is under “Your other classes”.";
            Err(format!("Foreign: {name} is of class {}. {advice}", student.class))
        } else if test.spec != setting.test_for(&student.name).spec {
            Err(format!("Foreign: {name} did another exercise than the one that was set."))
        } else if !test.is_handed_in {
            Err(format!("Unfinished, or cut short: {name} has not handed it in."))
        } else {
            Ok(Self { name: student.name.clone(), setting, test })
        }
    }

    /// Marks the test. `name` is the student's name in the list, and `attempts` is how many they
    /// have sent.
    fn line(&self, name: &str, attempts: usize, class: &ClassLink) -> ResultLine {
        let mut notes = Vec::new();
        if attempts > 1 {
            notes.push(format!("one of {attempts} attempts"));
        }
        if class.place_of(name).is_none() {
            notes.push("not among the names".to_owned());
        } else if self.name != name {
            notes.push(format!("handed in as {}", quoted(&self.name)));
        }
        if self.setting != class.without_names() {
            notes.push(format!("set as {}", self.setting.exercise_title()));
        }
        let TestLink { spec, picks, .. } = &self.test;
        let (graph, start) = spec.subject.graph();
        let grade = Grade::of(spec.method, &graph, start, picks);
        ResultLine { name: name.to_owned(), grade, address: self.test.address(), notes }
    }
}

/// The results in one pasted link and its codes. Each comes with the link, to show if it does not
/// count.
fn results_in(PastedLink { link, coded }: PastedLink) -> Vec<(String, Result<TestLink, String>)> {
    let mut results = vec![read_result(&link)];
    // Where there is a code, a link that cannot be read is only mail's damage to the same result.
    if !coded.is_empty() {
        results.retain(|result| result.as_ref().is_ok_and(|test| test.is_handed_in));
        let others: Vec<_> = coded.into_iter().map(Ok).filter(|it| !results.contains(it)).collect();
        results.extend(others);
    }
    results.into_iter().map(|result| (link.clone(), result)).collect()
}

fn read_result(link: &str) -> Result<TestLink, String> {
    match learn_address(link).map(|address| link::read(address, 0.into()).map(|it| it.link)) {
        Some(Ok(LearnLink::Test(test))) => Ok(test),
        Some(Err(bad_link)) => Err(damage_of(&bad_link)),
        _ if link.contains("exercise=") => {
            Err("Damaged, or not a result: it is cut short or has no picks.".to_owned())
        }
        _ => Err("Foreign: it is not a link to a result.".to_owned()),
    }
}

/// Says that a link is damaged, and whose it is if the name can still be read.
fn damage_of(bad_link: &BadLink) -> String {
    let student =
        link::read_own(&bad_link.nearest_address).ok().and_then(|test: TestLink| test.student);
    let owner = student.map(|student| format!(" of {}", quoted(&student.name))).unwrap_or_default();
    format!("Damaged: the link{owner} has been changed or cut short.")
}
