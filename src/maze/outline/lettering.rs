//! A few letters as an outline. They stand apart in a row, with one bridge from each to the next,
//! so a route from the first to the last must pass through them all.

use std::ops::RangeInclusive;

use unicode_segmentation::UnicodeSegmentation;

use super::mask::Mask;
use super::mending::{Mending, Pieces};
use super::silhouette::Silhouette;
use super::stencil::Stencil;
use crate::draw::{Direction, Frame, Point, point};
use crate::maze::shape::CELL;
use crate::maze::size::LONGEST_MASK_SIDE;
use crate::maze::{Shape, Size};
use crate::{ErrorKind, Invalid};

const MOST_LETTERS: usize = 12;
/// No letter, with all its accents or all the parts of an emoji, is longer.
const LONGEST_LETTER_BYTES: usize = 48;
/// A pixel with this much ink is part of a letter. It is a little under half, which errs towards
/// thick strokes.
const INKED: u8 = 112;
/// The thinnest stroke, in cells. Thinner ones fall apart.
const THINNEST: f64 = 1.2;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lettering {
    /// The letters from left to right, whichever way they are read.
    letters: Vec<Letter>,
    reading: Direction,
    /// The mean thickness of the strokes, in pixels.
    stroke: f64,
}

#[derive(Clone, Debug, PartialEq)]
struct Letter {
    drawing: Silhouette,
    /// The part of the drawing to use: as wide as its own ink, and as tall as that of all the
    /// letters.
    part: Frame,
    begins_a_word: bool,
}

/// What decides how large the letters are.
#[derive(Clone, Copy)]
pub(crate) enum LetterSizing {
    /// The maze is made to measure, with strokes this many cells thick if it can be.
    Strokes(Shape, usize),
    /// The letters are as large as fits this size.
    Within(Size),
}

impl Lettering {
    /// The thicknesses, in cells, that the strokes can be given.
    pub const THICKNESSES: RangeInclusive<usize> = 2..=8;

    /// Splits the text into letters and draws each. `draw` must put whatever it is given on the
    /// same baseline, in a bold face.
    pub fn new(
        text: &str,
        draw: impl Fn(&str) -> Result<Silhouette, Invalid>,
    ) -> Result<Self, Invalid> {
        let words: Vec<_> = text.split_whitespace().collect();
        check_length(&words)?;
        let is_leftwards = text.chars().find(|it| it.is_alphabetic()).is_some_and(runs_leftwards);
        let mut words: Vec<_> =
            words.into_iter().map(|word| split_word(word, is_leftwards)).collect();
        if is_leftwards {
            words.reverse();
            for word in &mut words {
                word.reverse();
            }
        }

        let mut letters = Vec::new();
        for (index, piece) in words.iter().flat_map(|word| word.iter().enumerate()) {
            let drawing = draw(piece)?;
            if let Some(part) = drawing.bounds(INKED) {
                letters.push(Letter { drawing, part, begins_a_word: index == 0 });
            }
        }
        if letters.is_empty() {
            return Err(ErrorKind::Empty.because("The text has no letters to draw."));
        }
        let line =
            Frame::around(letters.iter().flat_map(|it| [it.part.corner, it.part.far_corner()]));
        for Letter { part, .. } in &mut letters {
            part.corner.y = line.corner.y;
            part.extent.y = line.extent.y;
        }
        let reading = if is_leftwards { Direction::Left } else { Direction::Right };
        Ok(Self { stroke: mean_stroke(&letters), letters, reading })
    }

    /// Stamps the letters on cells, thinning their strokes until they fit the room.
    pub fn mask(&self, room: LetterSizing) -> Result<(Mask, Mending), Invalid> {
        let (most, mut thickness) = match room {
            LetterSizing::Strokes(shape, cells) => {
                (Size::preset(shape, LONGEST_MASK_SIDE, LONGEST_MASK_SIDE), cells as f64)
            }
            LetterSizing::Within(size) => (size, size.height() as f64),
        };
        Mask::check(most)?;
        let (places, needed) = loop {
            if thickness < THINNEST {
                let why = format!("The text would be too thin to read in {most} cells.");
                return Err(
                    ErrorKind::OutOfRange.because(why + " Use fewer letters or more cells.")
                );
            }
            let (places, needed) = self.layout(most.shape(), thickness);
            if needed.width() <= most.width() && needed.height() <= most.height() {
                break (places, needed);
            }
            thickness *= 0.98;
        };
        let size = match room {
            LetterSizing::Strokes(..) => needed,
            LetterSizing::Within(size) => size,
        };
        self.stamped(&places, size)
    }

    /// The size that the letters need at a thickness, even if that is past the limit.
    pub fn size(&self, shape: Shape, thickness: usize) -> Size {
        self.layout(shape, thickness as f64).1
    }

    /// Each letter's place in columns and rows, and the size that holds them.
    fn layout(&self, shape: Shape, thickness: f64) -> (Vec<Frame>, Size) {
        let pitch = shape.pitch();
        let cells = |units: f64, pitch: i32| ((units / f64::from(pitch)).round() as i32).max(2);
        let units_a_pixel = thickness * f64::from(CELL) / self.stroke;
        let gap = cells(f64::from(CELL) * (thickness / 2.0).max(2.0), pitch.x);
        let mut places = Vec::new();
        let mut end = point(0, 0);
        for Letter { part, begins_a_word, .. } in &self.letters {
            let gaps = if places.is_empty() {
                0
            } else if *begins_a_word {
                3
            } else {
                1
            };
            let Point { x, y } = part.extent.scaled(units_a_pixel);
            let extent = point(cells(x.into(), pitch.x), cells(y.into(), pitch.y));
            let place = Frame { corner: point(end.x + gaps * gap, 0), extent };
            end = place.far_corner();
            places.push(place);
        }
        (places, Size::preset(shape, end.x as usize, end.y as usize))
    }

    /// Stamps each letter at its place, with the row in the middle of the grid, and bridges the
    /// gaps.
    fn stamped(&self, places: &[Frame], size: Size) -> Result<(Mask, Mending), Invalid> {
        let grid = size.grid();
        let pitch = size.shape().pitch();
        let in_units = |cells: Point| point(cells.x * pitch.x, cells.y * pitch.y);
        let all = point(size.width() as i32, size.height() as i32);
        let spare = all - places[places.len() - 1].far_corner();
        let overhang = grid.extent() - in_units(all);
        let origin = in_units(point(spare.x / 2, spare.y / 2)) + overhang.scaled(0.5);
        let place = |it: &Frame| Frame {
            corner: origin + in_units(it.corner),
            extent: in_units(it.extent),
        };
        let places: Vec<_> = places.iter().map(place).collect();

        let mut stencil = Stencil { reading: Some(self.reading), ..Stencil::blank(size) };
        for (letter, &place) in self.letters.iter().zip(&places) {
            letter.drawing.stamp(letter.part, place, INKED, &mut stencil);
        }
        let letter_of =
            |cell| places.partition_point(|it| it.far_corner().x <= grid.centre(cell).x);
        // Specks are kept, because the dot of an i would count as one.
        let (mask, bridges) = Mask::joined(Pieces::of(stencil), letter_of)?;
        Ok((mask, Mending { bridges, specks: 0 }))
    }
}

fn check_length(words: &[&str]) -> Result<(), Invalid> {
    let letters = words.iter().flat_map(|word| word.graphemes(true));
    let count: usize = letters.map(|letter| letter.len().div_ceil(LONGEST_LETTER_BYTES)).sum();
    if count > MOST_LETTERS {
        let why = format!("The text has {count} letters, and the most is {MOST_LETTERS}.");
        return Err(ErrorKind::OutOfRange.because(why));
    }
    Ok(())
}

/// The mean thickness of the strokes, in pixels. A long stroke's area is its thickness times half
/// its perimeter.
fn mean_stroke(letters: &[Letter]) -> f64 {
    let mut area = 0;
    let mut perimeter = 0;
    for Letter { drawing, .. } in letters {
        for pixel in drawing.pixels().filter(|&pixel| drawing.at(pixel) >= INKED) {
            area += 1;
            perimeter += Direction::ALL
                .iter()
                .filter(|way| drawing.at(pixel + way.offset()) < INKED)
                .count();
        }
    }
    2.0 * f64::from(area) / perimeter as f64
}

/// Splits a word into the parts that can be drawn apart. These are single letters, except that
/// joined-up writing stays whole, and so does a stretch that runs against the rest.
fn split_word(word: &str, is_leftwards: bool) -> Vec<String> {
    let stays_attached = |it: char| is_joined_up(it) || runs_leftwards(it) != is_leftwards;
    let mut pieces: Vec<String> = Vec::new();
    for letter in word.graphemes(true) {
        match pieces.last_mut() {
            Some(last)
                if last.starts_with(stays_attached) && letter.starts_with(stays_attached) =>
            {
                *last += letter
            }
            _ => pieces.push(letter.to_owned()),
        }
    }
    pieces
}

/// Whether a letter is of a right-to-left script: Hebrew, Arabic or one of their neighbours.
fn runs_leftwards(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// Whether a letter is of a script that is written joined up: Arabic to Sinhala, Tibetan, Burmese,
/// Khmer or Mongolian.
fn is_joined_up(letter: char) -> bool {
    matches!(letter, '\u{600}'..='\u{dff}' | '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{18af}')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::choice::Choice;
    use crate::maze::outline::font::draw;
    use crate::maze::{Algorithm, Ends, Loops, MazeSpec, Stages};

    const NAMES: [&str; 12] = [
        "MIA",
        "I",
        "Lili",
        "Zoë",
        "D'ARCY",
        "JEAN-LUC",
        "Ava Jo",
        "TATJANA",
        "Christopher",
        "Σοφία",
        "Юлия",
        "דניאל",
    ];

    #[test]
    fn the_route_passes_through_every_letter_in_order() {
        let shapes = [Shape::Square, Shape::Hexagon, Shape::Triangle];
        for (name, shape) in NAMES.into_iter().flat_map(|name| shapes.map(|shape| (name, shape))) {
            let lettering = Lettering::new(name, draw).unwrap();
            let (places, size) = lettering.layout(shape, 2.0);
            let (mask, _) = lettering.stamped(&places, size).unwrap();
            let mut expected: Vec<_> = (0..name.replace(' ', "").chars().count()).collect();
            if name == "דניאל" {
                expected.reverse();
            }
            for (index, &algorithm) in Algorithm::ALL.iter().enumerate() {
                let loops = Loops(20 * index);
                let ends = Ends::RULES[index % 3];
                let stages =
                    Stages { outline: Some(mask.clone().into()), loops, ends, is_hidden: false };
                let maze =
                    MazeSpec { seed: 7.into(), size, algorithm }.with(stages).unwrap().grow();
                let column = |cell| (maze.grid().uncut(cell) % size.width()) as i32;
                let letter =
                    |cell| places.iter().position(|place| place.holds(point(column(cell), 0)));
                let mut visited: Vec<_> = maze.solution().into_iter().filter_map(letter).collect();
                visited.dedup();
                assert_eq!(visited, expected, "{name} in {shape}s by {algorithm}");
            }
        }
    }

    #[test]
    fn twelve_wide_letters_fit_and_thirteen_are_refused() {
        let widest = Lettering::new(&"W".repeat(12), draw).unwrap();
        let (mask, _) = widest.mask(LetterSizing::Strokes(Shape::Square, 8)).unwrap();
        assert!((180..=200).contains(&mask.size.width()));
        assert!(Lettering::new(&"e\u{301}".repeat(12), draw).is_ok());
        let refusal = Lettering::new("thirteen chars", draw).unwrap_err();
        assert_eq!(refusal.message, "The text has 13 letters, and the most is 12.");
        assert_eq!(Lettering::new("\u{200b}", draw).unwrap_err().kind(), ErrorKind::Empty);
    }

    #[test]
    fn joined_scripts_and_numbers_among_leftward_letters_stay_whole() {
        assert_eq!(split_word("Zoe\u{308}", false), ["Z", "o", "e\u{308}"]);
        assert_eq!(split_word("مريم", true), ["مريم"]);
        assert_eq!(split_word("प्रिया", false), ["प्रिया"]);
        assert_eq!(split_word("דן12", true), ["ד", "ן", "12"]);
    }
}
