//! A sheet for each student of a class, and then one key for them all.

use super::flow::{Flow, GAP};
use super::pages::{BODY, TITLE};
use crate::draw::Point;
use crate::invalid::{Invalid, quoted};
use crate::lesson::{Exercise, Lesson, Method};
use crate::print::face::check_letters;
use crate::print::paper::Paper;
use crate::print::pdf::composed;
use crate::print::qr::{CODE_SIDE, Code};
use crate::print::sheet::{Align, Document, Font, POINT, Sheet};

const ANSWERS_A_PAGE: usize = 25;
const NAME_WIDTH: i32 = 130 * POINT;
const TOTAL_WIDTH: i32 = 55 * POINT;

pub(crate) struct ClassPack {
    pub title: String,
    pub paper: Paper,
    pub assignments: Vec<Assignment>,
}

pub(crate) struct Assignment {
    pub name: String,
    pub exercise: Exercise,
    /// The whole link to the same exercise on a screen.
    pub link: String,
}

impl Assignment {
    fn lesson(&self) -> Lesson {
        Lesson::new(self.exercise.clone()).0
    }
}

impl ClassPack {
    /// Refuses letters that the font lacks at once, and says whose they are.
    pub fn check_letters(&self) -> Result<(), Invalid> {
        let names = self.assignments.iter().map(|assignment| &assignment.name);
        names.chain([&self.title]).try_for_each(|words| {
            check_letters(&composed(words)).map_err(|refusal| {
                refusal.kind().because(format!("{} cannot go in the PDF. {refusal}", quoted(words)))
            })
        })
    }

    fn exercise_sheet(&self, assignment: &Assignment) -> Sheet {
        let mut flow = Flow::on(self.paper);
        let mut head = flow.room.take_top(CODE_SIDE);
        let corner = head.take_right(CODE_SIDE);
        let code = Code::of(assignment.link.clone());
        flow.sheet.artworks.extend(code.map(|code| code.artwork(corner)));
        flow.sheet.fill(head.take_top(CODE_SIDE / 2), &assignment.name, TITLE, Align::Left);
        flow.sheet.write(&mut head, &self.title, Font::regular(9), Align::Left);

        let lesson = assignment.lesson();
        flow.exercise(&lesson, &lesson.blank_figure().expect("an exercise is small"));
        flow.sheet
    }

    fn key_sheet(&self, assignments: &[Assignment]) -> Sheet {
        let mut flow = Flow::on(self.paper);
        flow.paragraph("Answer key", TITLE);
        let reading = match assignments.first().map(|it| it.exercise.method) {
            Some(Method::Kruskal) => " Those in brackets are rejected.",
            Some(Method::Table) => " Each one's second letter is the next column to be numbered.",
            _ => "",
        };
        flow.paragraph(&format!("{}. The edges are in order.{reading}", self.title), BODY);
        let height = (flow.room.extent.y - GAP) / ANSWERS_A_PAGE as i32;
        for assignment in assignments {
            let (lesson, mut row) = (assignment.lesson(), flow.room.take_top(height));
            flow.sheet.underline(row);
            let total = format!("Total {}", lesson.graph.total(&lesson.run.steps));
            flow.sheet.fill(row.take_right(TOTAL_WIDTH), &total, Font::regular(9), Align::Right);
            let edges = row.take_right(row.extent.x - NAME_WIDTH);
            flow.sheet.fill(edges, &lesson.short_answer(), Font::regular(9), Align::Left);
            row.take_right(GAP / 2);
            flow.sheet.fill(row, &assignment.name, Font::bold(9), Align::Left);
        }
        flow.sheet
    }
}

impl Document for ClassPack {
    fn size(&self) -> Point {
        self.paper.size(false)
    }

    fn page_count(&self) -> usize {
        self.assignments.len() + self.assignments.len().div_ceil(ANSWERS_A_PAGE)
    }

    fn sheet(&self, page: usize) -> Sheet {
        if let Some(assignment) = self.assignments.get(page - 1) {
            return self.exercise_sheet(assignment);
        }
        let mut keys = self.assignments.chunks(ANSWERS_A_PAGE);
        self.key_sheet(keys.nth(page - 1 - self.assignments.len()).unwrap_or_default())
    }
}
