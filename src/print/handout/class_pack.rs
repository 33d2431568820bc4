//! A sheet for each student of a class, and then one key for them all.

use super::flow::{BODY, Flow, GAP};
use super::pages::{TITLE, write_exercise};
use crate::draw::Point;
use crate::english::list;
use crate::invalid::quoted;
use crate::lesson::{Figure, Lesson, LessonSpec, Method, task};
use crate::print::face::lacks;
use crate::print::font::{Font, POINT};
use crate::print::paper::Paper;
use crate::print::pdf::composed;
use crate::print::qr::{CODE_SIDE, QrLink};
use crate::print::sheet::{Align, Document, Sheet};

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
    /// Whether the student writes their own name in. `name` is then only the sheet's number.
    pub is_name_left_blank: bool,
    pub spec: LessonSpec,
    /// The whole link to the same exercise on a screen.
    pub link: String,
}

impl Assignment {
    fn lesson(&self) -> Lesson {
        Lesson::new(self.spec.clone()).0
    }
}

impl ClassPack {
    /// A PDF has only the packaged font. A sheet whose name that font lacks gets a number and a
    /// line to write the name on. Returns a sentence that says which those are, if there are any.
    pub fn blank_unprintable_names(&mut self) -> Option<String> {
        self.title = composed(&self.title).replace(lacks, "?");
        let mut blanks = Vec::new();
        for (number, assignment) in (1..).zip(&mut self.assignments) {
            if composed(&assignment.name).contains(lacks) {
                blanks.push(format!("{} on sheet {number}", quoted(&assignment.name)));
                assignment.name = format!("Sheet {number}");
                assignment.is_name_left_blank = true;
            }
        }
        let advice = "Or use Print, which has every letter.";
        (!blanks.is_empty()).then(|| {
            format!("Its font lacks some letters, so write in {}. {advice}", list(&blanks, "and"))
        })
    }

    fn exercise_sheet(&self, assignment: &Assignment) -> Sheet {
        let mut flow = Flow::on(self.paper);
        let mut head = flow.room.take_top(CODE_SIDE);
        let corner = head.take_right(CODE_SIDE);
        let code = QrLink::of(assignment.link.clone());
        flow.sheet.artworks.extend(code.map(|code| code.artwork(corner)));
        let mut name = head.take_top(CODE_SIDE / 2);
        if assignment.is_name_left_blank {
            let mut blank = name.take_right(name.extent.x - NAME_WIDTH);
            blank.take_right(GAP);
            flow.sheet.write_in_cell(blank, "Name", Font::regular(9), Align::Left);
            flow.sheet.underline(blank);
        }
        flow.sheet.write_in_cell(name, &assignment.name, TITLE, Align::Left);
        flow.sheet.write(&mut head, &self.title, Font::regular(9), Align::Left);

        let lesson = assignment.lesson();
        write_exercise(&mut flow, &lesson, &Figure::blank(&lesson).expect("an exercise is small"));
        flow.sheet
    }

    fn key_sheet(&self, assignments: &[Assignment]) -> Sheet {
        let mut flow = Flow::on(self.paper);
        flow.paragraph("Answer key", TITLE);
        let how_to_read = match assignments.first().map(|it| it.spec.method) {
            Some(Method::Kruskal) => " Those in brackets are rejected.",
            Some(Method::Table) => " Each one's second letter is the next column to be numbered.",
            _ => "",
        };
        flow.paragraph(&format!("{}. The edges are in order.{how_to_read}", self.title), BODY);
        let height = (flow.room.extent.y - GAP) / ANSWERS_A_PAGE as i32;
        for assignment in assignments {
            let lesson = assignment.lesson();
            let mut row = flow.room.take_top(height);
            flow.sheet.underline(row);
            let total = format!("Total {}", lesson.graph.total(&lesson.run.steps));
            flow.sheet.write_in_cell(
                row.take_right(TOTAL_WIDTH),
                &total,
                Font::regular(9),
                Align::Right,
            );
            let edges = row.take_right(row.extent.x - NAME_WIDTH);
            flow.sheet.write_in_cell(
                edges,
                &task::short_answer(&lesson),
                Font::regular(9),
                Align::Left,
            );
            row.take_right(GAP / 2);
            flow.sheet.write_in_cell(row, &assignment.name, Font::bold(9), Align::Left);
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
