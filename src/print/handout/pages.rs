//! A lesson on paper: the exercise, and then its key.

use super::flow::{Flow, GAP};
use crate::draw::Point;
use crate::lesson::{Figure, Lesson, Workings};
use crate::print::paper::Paper;
use crate::print::sheet::{Document, Font, POINT, Sheet};

pub(super) const TITLE: Font = Font::bold(18);
pub(super) const BODY: Font = Font::regular(11);
const SMALL_PRINT: Font = Font::regular(8);
/// The figure takes what the table leaves, within these heights.
const FIGURE_HEIGHTS: [i32; 2] = [280 * POINT, 400 * POINT];
const TOTAL: &str = "Total weight: ____________";

pub(crate) struct Handout(Vec<Sheet>);

impl Handout {
    /// A graph too large to draw has only its key.
    pub fn of(lesson: &Lesson, paper: Paper) -> Self {
        let mut flow = Flow::on(paper);
        if let Some(figure) = lesson.blank_figure() {
            flow.paragraph("Exercise", TITLE);
            flow.exercise(lesson, &figure);
            flow.turn_page();
        }
        flow.paragraph("Answer key", TITLE);
        flow.paragraph(&format!("{} {}", lesson.goal(), lesson.answer()), BODY);
        let table = lesson.answer_table();
        if let Some(figure) = lesson.figure_at(&lesson.run, lesson.run.length()) {
            flow.figure_above(&figure, &table);
        }
        if !lesson.is_drawn() {
            flow.paragraph(&table.caption, SMALL_PRINT);
        }
        flow.table(&table);
        Self(flow.finish())
    }
}

impl Flow {
    pub(super) fn exercise(&mut self, lesson: &Lesson, figure: &Figure) {
        let table = lesson.blank_table();
        self.paragraph(&lesson.task(), BODY);
        if let Some(edges) = lesson.edges_to_spell_out(figure) {
            self.paragraph(&edges, SMALL_PRINT);
        }
        self.figure_above(figure, &table);
        self.table(&table);
        self.room.take_top(GAP / 2);
        self.paragraph(TOTAL, BODY);
    }

    fn figure_above(&mut self, figure: &Figure, table: &Workings) {
        let [least, most] = FIGURE_HEIGHTS;
        if self.room.extent.y < least {
            self.turn_page();
        }
        let below = Self::height_of(table) + GAP + 2 * BODY.line_height();
        let place = self.room.take_top((self.room.extent.y - below).clamp(least, most));
        self.sheet.draw(figure, place);
        self.room.take_top(GAP);
    }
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
