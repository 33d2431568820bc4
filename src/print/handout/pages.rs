//! A lesson on paper: the exercise, and then its key.

use super::flow::{BODY, Flow, GAP};
use crate::draw::Point;
use crate::lesson::{Figure, Lesson, Workings, task};
use crate::print::font::Font;
use crate::print::paper::Paper;
use crate::print::sheet::{Document, Sheet};

pub(super) const TITLE: Font = Font::bold(18);
const SMALL_PRINT: Font = Font::regular(8);
const TOTAL: &str = "Total weight: ____________";

pub(crate) struct Handout(Vec<Sheet>);

impl Handout {
    /// A graph too large to draw has only its key.
    pub fn of(lesson: &Lesson, paper: Paper) -> Self {
        let mut flow = Flow::on(paper);
        if let Some(figure) = Figure::blank(lesson) {
            flow.paragraph("Exercise", TITLE);
            write_exercise(&mut flow, lesson, &figure);
            flow.turn_page();
        }
        flow.paragraph("Answer key", TITLE);
        flow.paragraph(&format!("{} {}", task::goal(lesson), task::answer(lesson)), BODY);
        let table = Workings::answer(lesson);
        if let Some(figure) = Figure::at(lesson, &lesson.run, lesson.run.length()) {
            flow.figure_above(&figure, &table);
        }
        if !lesson.is_drawn() {
            flow.paragraph(&table.caption, SMALL_PRINT);
        }
        flow.table(&table);
        Self(flow.finish())
    }
}

pub(super) fn write_exercise(flow: &mut Flow, lesson: &Lesson, figure: &Figure) {
    let table = Workings::blank(lesson);
    flow.paragraph(&task::instructions(lesson), BODY);
    if let Some(edges) = task::edges_to_spell_out(lesson, figure) {
        flow.paragraph(&edges, SMALL_PRINT);
    }
    flow.figure_above(figure, &table);
    flow.table(&table);
    flow.room.take_top(GAP / 2);
    flow.paragraph(TOTAL, BODY);
}

impl Document for Handout {
    fn size(&self) -> Point {
        self.0[0].size
    }

    fn page_count(&self) -> usize {
        self.0.len()
    }

    fn sheet(&self, page: usize) -> Sheet {
        self.0[page - 1].clone()
    }
}
