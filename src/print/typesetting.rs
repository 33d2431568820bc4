//! Fitting someone's words to a width, without losing any.

use unicode_segmentation::UnicodeSegmentation;

use super::sheet::{Align, Font, POINT, Sheet};
use crate::draw::Frame;

/// How a piece of text may give way.
#[derive(Clone, Copy)]
pub(super) struct Setting {
    pub font: Font,
    pub least_points: i32,
    /// At its smallest, it takes as many as it needs.
    pub most_lines: usize,
}

impl Sheet {
    /// Writes centred lines at the top of a room, which gives up that much.
    pub(super) fn set(&mut self, room: &mut Frame, words: &str, setting: Setting) {
        let (font, lines) = setting.fit(words, room.extent.x);
        for line in lines {
            self.write(room, line, font, Align::Centre);
        }
    }
}

impl Setting {
    /// The largest size that breaks no word, and lines as even as they come.
    fn fit(self, words: &str, width: i32) -> (Font, Vec<String>) {
        let sized = |points| Font { size: points * POINT, ..self.font };
        let longest_word = |font: Font| words.split_whitespace().map(|it| font.width(it)).max();
        let suits = |&font: &Font| {
            longest_word(font) <= Some(width) && wrap(words, font, width).len() <= self.most_lines
        };
        let mut fonts = (self.least_points..=self.font.size / POINT).rev().map(sized);
        let font = fonts.find(suits).unwrap_or(sized(self.least_points));

        let lines = wrap(words, font, width);
        let narrower = (longest_word(font).unwrap_or(width)..width).step_by(font.size as usize);
        let mut others = narrower.map(|width| wrap(words, font, width));
        (font, others.find(|other| other.len() == lines.len()).unwrap_or(lines))
    }
}

/// Only a word that is longer than a line is broken.
pub(super) fn wrap(words: &str, font: Font, width: i32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let mut add = |gap: &str, piece: &str| match lines.last_mut() {
        Some(line) if font.width(&[line, gap, piece].concat()) <= width => {
            line.extend([gap, piece]);
        }
        _ => lines.push(piece.to_owned()),
    };
    for word in words.split_whitespace() {
        if font.width(word) <= width {
            add(" ", word);
        } else {
            for (index, letter) in word.graphemes(true).enumerate() {
                add(if index == 0 { " " } else { "" }, letter);
            }
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    const TITLE: Setting = Setting { font: Font::bold(20), least_points: 12, most_lines: 2 };

    fn fitted(words: &str) -> (i32, Vec<String>) {
        let (font, lines) = TITLE.fit(words, 300 * POINT);
        (font.size / POINT, lines)
    }

    #[test]
    fn a_title_wraps_evenly_then_shrinks_and_only_then_breaks_a_word() {
        assert_eq!(fitted(" Tuesday\tmazes "), (20, vec!["Tuesday mazes".to_owned()]));
        assert_eq!(fitted("The big book of mazes for Mia").1, ["The big book of", "mazes for Mia"]);
        let (points, lines) = fitted("THE ENORMOUS WONDERFUL BOOK OF MAZES FOR WET WEEKENDS AWAY");
        assert_eq!((points, lines.len()), (13, 2));
        assert_eq!(fitted(&"W".repeat(20)), (13, vec!["W".repeat(20)]));
        assert_eq!(fitted(&"W".repeat(60)), (12, [22, 22, 16].map(|it| "W".repeat(it)).to_vec()));
    }

    #[test]
    fn nothing_takes_no_lines() {
        assert_eq!(fitted(" ").1, [""; 0]);
    }
}
