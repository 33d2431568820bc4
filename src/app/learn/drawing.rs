//! Keeping the drawing, the text and the lesson as one graph.

use super::Learn;
use super::board::Stroke;
use super::editor::Account;
use crate::lesson::Sketch;

const TEXT_IS_REFUSED: &str =
    "The text cannot be read, and drawing would replace it. Mend it first, or press Clear.";

impl Learn {
    /// A drawing with no edge yet is unfinished, not wrong.
    pub fn account(&self) -> Account {
        match self.sketch_in_step() {
            Some(sketch) if sketch.graph.edges().is_empty() => {
                Account::Read(vec!["The drawing has no edge yet.".to_owned()])
            }
            _ => self.editor.account.clone(),
        }
    }

    pub(super) fn draw(&mut self, stroke: Stroke) {
        let has_text = !self.editor.drafts.text().trim().is_empty();
        let is_held_up = has_text && self.editor.is_refused() && self.sketch_in_step().is_none();
        let Some(board) = &mut self.board else { return };
        if is_held_up && stroke != Stroke::Clear {
            return board.refuse(TEXT_IS_REFUSED);
        }
        let before = board.sketch.clone();
        board.draw(stroke);
        if board.sketch != before || is_held_up {
            self.editor.follow_sketch(&before, &board.sketch, &self.lesson.start_name());
            if board.sketch.graph == before.graph {
                self.lesson.arrange_as(self.editor.drafts.arrangement());
            }
        }
    }

    /// After a text has been read. One that the drawing wrote has nothing to tell it.
    pub(super) fn redraw(&mut self) {
        if self.sketch_in_step().is_none()
            && !self.editor.has_graph_on_the_way()
            && let Some(board) = &mut self.board
        {
            board.replace(Sketch::of(&self.lesson));
        }
    }

    /// The drawing, if the text is the one that it wrote.
    fn sketch_in_step(&self) -> Option<&Sketch> {
        let sketch = &self.board.as_ref()?.sketch;
        sketch.is_written_as(self.editor.drafts.text()).then_some(sketch)
    }
}
