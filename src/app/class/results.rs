//! The links that came back, marked afresh from their picks.

use super::pasted_links::{learn_address, links_in};
use crate::app::link::{self, BadLink, ClassLink, LearnLink, PageLink, TestLink};
use crate::english::{count, list};
use crate::invalid::quoted;
use crate::lesson::Grade;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Results {
    /// In the order of the names. A student has a line for each different attempt.
    pub lines: Vec<Line>,
    pub missing: Vec<String>,
    /// Each link that does not count, and why.
    pub strays: Vec<(String, String)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Line {
    pub name: String,
    pub grade: Grade,
    /// Of the replay.
    pub address: String,
    /// How many lines this student has.
    pub attempts: usize,
}

impl Line {
    pub fn first_wrong_step(&self) -> String {
        self.grade.mistake.as_ref().map(|mistake| mistake.step.to_string()).unwrap_or_default()
    }

    pub fn mistakes(&self) -> Vec<&'static str> {
        self.grade.mistake.as_ref().map(|mistake| mistake.labels()).unwrap_or_default()
    }
}

impl Results {
    pub fn of(class: &ClassLink, text: &str) -> Self {
        let tests: Vec<_> = class.names.iter().map(|name| class.test_for(name)).collect();
        let (mut results, mut attempts) = (Self::default(), vec![Vec::new(); tests.len()]);
        for link in links_in(text) {
            match identify(&link, class, &tests) {
                Ok((student, test)) if attempts[student].contains(&test) => {}
                Ok((student, test)) => attempts[student].push(test),
                Err(why) => results.strays.push((link, why)),
            }
        }
        for (name, attempts) in class.names.iter().zip(attempts) {
            results.missing.extend(attempts.is_empty().then(|| name.clone()));
            results.lines.extend(attempts.iter().map(|test| Line {
                name: name.clone(),
                grade: grade_of(test),
                address: test.address(),
                attempts: attempts.len(),
            }));
        }
        results
    }

    pub fn summary(&self) -> String {
        let students = self.lines.chunk_by(|a, b| a.name == b.name);
        let (back, mut tally) = (students.clone().count(), Vec::<(&str, usize)>::new());
        for lines in students {
            let mut mistakes: Vec<_> = lines.iter().flat_map(Line::mistakes).collect();
            mistakes.sort_unstable();
            mistakes.dedup();
            for mistake in mistakes {
                match tally.iter_mut().find(|(known, _)| *known == mistake) {
                    Some((_, students)) => *students += 1,
                    None => tally.push((mistake, 1)),
                }
            }
        }
        let most = tally.iter().map(|&(_, students)| students).max().unwrap_or(0);
        let commonest: Vec<_> =
            tally.iter().filter(|it| it.1 == most).map(|it| quoted(it.0)).collect();
        let (names, by) = (list(&commonest, "and"), count(most, "student"));
        let mistake = match commonest.len() {
            0 if back == 0 => String::new(),
            0 => " Nobody made a mistake.".to_owned(),
            1 => format!(" The commonest mistake is {names}, by {by}."),
            _ => format!(" The commonest mistakes are {names}, by {by} each."),
        };
        format!("{back} of {} handed in.{mistake}", back + self.missing.len())
    }
}

fn grade_of(TestLink { exercise, picks, .. }: &TestLink) -> Grade {
    let (graph, start) = exercise.subject.graph();
    Grade::of(exercise.method, &graph, start, picks)
}

/// Whose result a link is, by their place in the class.
fn identify(
    link: &str,
    class: &ClassLink,
    tests: &[TestLink],
) -> Result<(usize, TestLink), String> {
    let test =
        match learn_address(link).map(|address| link::read(address, 0.into()).map(|it| it.link)) {
            Some(Ok(LearnLink::Test(test))) => test,
            Some(Err(bad_link)) => return Err(damage_of(&bad_link)),
            _ if link.contains("exercise=") => {
                return Err("Damaged, or not a result: it is cut short or has no picks.".to_owned());
            }
            _ => return Err("Foreign: it is not a link to a result.".to_owned()),
        };
    let Some(student) = &test.student else {
        return Err("Foreign, or cut short: it names no class.".to_owned());
    };
    let name = quoted(&student.name);
    let own_test = class.test_for(&student.name);
    let why = match tests.iter().position(|it| it.exercise == own_test.exercise) {
        _ if student.class != class.seed => {
            let advice = "If you set it here, it is under “Your other classes”.";
            format!("Foreign: {name} is of class {}. {advice}", student.class)
        }
        None => format!("Foreign: {name} is not among the names."),
        _ if test.exercise != own_test.exercise => {
            format!("Foreign: {name} did another exercise. Has the method or the size changed?")
        }
        _ if !test.is_handed_in => {
            format!("Unfinished, or cut short: {name} has not handed it in.")
        }
        Some(place) => return Ok((place, test)),
    };
    Err(why)
}

/// The name may be among the parts that are still right.
fn damage_of(bad_link: &BadLink) -> String {
    let student = link::read_own(&bad_link.way_on).ok().and_then(|test: TestLink| test.student);
    let owner = student.map(|student| format!(" of {}", quoted(&student.name))).unwrap_or_default();
    format!("Damaged: the link{owner} has been changed or cut short.")
}
