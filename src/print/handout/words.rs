//! Words in a cell, and in a paragraph.

use crate::draw::Frame;
use crate::print::sheet::{Align, Font, POINT, Sheet};
use crate::print::typesetting::wrap;

const SMALLEST_IN_A_CELL: i32 = 5 * POINT;

impl Sheet {
    /// Halfway down a cell, as large as fits with no word broken. What still overflows is cut.
    pub(super) fn fill(&mut self, mut cell: Frame, words: &str, font: Font, align: Align) {
        let width = cell.extent.x;
        let height = cell.extent.y;
        let most_lines = |font: Font| (height / font.line_height()).max(1) as usize;
        let suits = |&font: &Font| {
            words.split_whitespace().all(|word| font.width(word) <= width)
                && wrap(words, font, width).len() <= most_lines(font)
        };
        let least = SMALLEST_IN_A_CELL.min(font.size);
        let sized = |size| Font { size, ..font };
        let mut fonts = (least..=font.size).rev().step_by(POINT as usize / 2).map(sized);
        let font = fonts.find(suits).unwrap_or(sized(least));
        let mut lines = wrap(words, font, width);
        if lines.len() > most_lines(font) {
            lines.truncate(most_lines(font));
            lines[most_lines(font) - 1].push('…');
        }
        cell.take_top((height - lines.len() as i32 * font.line_height()) / 2);
        lines.into_iter().for_each(|line| self.write(&mut cell, line, font, align));
    }
}
