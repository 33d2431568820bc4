//! Shrinking and wrapping words to fit their room.

use unicode_segmentation::UnicodeSegmentation;

use super::font::{Font, POINT};
use crate::draw::Point;

/// The height of a line of a large title, in per cent of its size.
pub(super) const DISPLAY_LEADING: i32 = 116;
const MOST_DISPLAY_LINES: usize = 4;
/// No line of it is more than this many times as large as another.
const MOST_DISPLAY_CONTRAST: f64 = 2.2;
/// A word of a large title is broken if it is wider than this many times its size.
const WIDEST_DISPLAY_WORD: i32 = 16;

/// How far a piece of text may shrink and wrap to fit a width.
#[derive(Clone, Copy)]
pub(super) struct TextFit {
    pub font: Font,
    pub least_points: i32,
    /// At its smallest size, the text takes as many lines as it needs, even if that is more.
    pub most_lines: usize,
}

impl TextFit {
    /// The largest size that breaks no word, and lines as even as they come.
    pub fn fit(self, words: &str, width: i32) -> (Font, Vec<String>) {
        let sized = |points| self.font.sized(points * POINT);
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

/// A title as on a poster, where a short line is larger than a long one. It has as many lines as
/// make its smallest largest. No line is larger than `font`.
pub(super) fn display_lines(words: &str, font: Font, room: Point) -> Vec<(Font, String)> {
    let longest_word = words.split_whitespace().map(|word| font.width(word)).max().unwrap_or(0);
    let widths =
        (longest_word.min(WIDEST_DISPLAY_WORD * font.size)..).step_by(font.size as usize / 2);
    let in_lines = |count: usize| {
        let mut wrappings = widths.clone().map(|width| wrap(words, font, width));
        let lines = wrappings.find(|lines| lines.len() <= count).expect("one line can hold them");
        let filling = |line: &String| f64::from(room.x) / f64::from(font.width(line).max(room.x));
        let least = lines.iter().map(filling).fold(1.0, f64::min);
        let scales: Vec<_> =
            lines.iter().map(|line| filling(line).min(MOST_DISPLAY_CONTRAST * least)).collect();
        let height = scales.iter().sum::<f64>() * f64::from(font.size * DISPLAY_LEADING / 100);
        let size = f64::from(font.size) * (f64::from(room.y) / height).min(1.0);
        Vec::from_iter(scales.iter().map(|scale| font.sized((scale * size) as i32)).zip(lines))
    };
    let smallest = |lines: &Vec<(Font, String)>| lines.iter().map(|(font, _)| font.size).min();
    (1..=MOST_DISPLAY_LINES).rev().map(in_lines).max_by_key(smallest).unwrap_or_default()
}

/// Breaks words into lines. Only a word that is longer than a line is itself broken.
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

    const TITLE: TextFit = TextFit { font: Font::bold(20), least_points: 12, most_lines: 2 };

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
    fn a_large_title_fills_its_room_and_stays_within_it() {
        let room = crate::draw::point(400 * POINT, 140 * POINT);
        let lines = |words| display_lines(words, Font::bold(90), room);
        let said = Vec::from_iter(lines("My Big Book of Mazes").into_iter().map(|(_, line)| line));
        assert_eq!(said, ["My Big Book", "of Mazes"]);
        assert_eq!(lines("Mia"), [(Font::bold(90), "Mia".to_owned())]);
        for words in [&"W".repeat(60), &"a ".repeat(30), "The Maze Collection"] {
            let lines = lines(words);
            assert!(
                lines
                    .iter()
                    .all(|(font, line)| font.width(line) <= room.x && font.size > 12 * POINT)
            );
            assert!(lines.iter().map(|(font, _)| font.size).sum::<i32>() <= room.y);
        }
    }

    #[test]
    fn nothing_takes_no_lines() {
        assert_eq!(fitted(" ").1, [""; 0]);
    }
}
