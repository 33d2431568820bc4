//! Sizes of paper, and their margins.

use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use super::font::POINT;
use super::sheet::INCH;
use crate::Invalid;
use crate::choice::Choice;
use crate::draw::{Frame, Point, point};

const MARGIN: i32 = 7 * INCH / 16;
/// Lulu and IngramSpark ask for half an inch. The rest is for what rounding and a letter's overhang
/// may take.
const BOOK_MARGIN: i32 = INCH / 2 + POINT;

#[derive(Clone, Copy, Debug, Default, PartialEq, EnumMessage, IntoStaticStr, VariantArray)]
pub enum Paper {
    #[default]
    #[strum(serialize = "a4", message = "A4")]
    A4,
    #[strum(serialize = "letter", message = "Letter")]
    Letter,
    #[strum(serialize = "a5", message = "A5")]
    A5,
    #[strum(serialize = "6x9", message = "6 × 9 in")]
    SixByNine,
    #[strum(serialize = "7x10", message = "7 × 10 in")]
    SevenByTen,
    #[strum(serialize = "8x10", message = "8 × 10 in")]
    EightByTen,
}

impl Paper {
    fn upright(self) -> Point {
        match self {
            Self::A4 => point(59_528, 84_189),
            Self::Letter => point(17 * INCH / 2, 11 * INCH),
            Self::A5 => point(41_953, 59_528),
            Self::SixByNine => point(6 * INCH, 9 * INCH),
            Self::SevenByTen => point(7 * INCH, 10 * INCH),
            Self::EightByTen => point(8 * INCH, 10 * INCH),
        }
    }

    pub(super) fn size(self, is_sideways: bool) -> Point {
        let Point { x, y } = self.upright();
        if is_sideways { point(y, x) } else { point(x, y) }
    }

    /// Whether this is a size for books. A printer at home or at school takes the others.
    pub(crate) fn is_for_books(self) -> bool {
        !matches!(self, Self::A4 | Self::Letter)
    }

    pub(super) fn is_small(self) -> bool {
        matches!(self, Self::A5 | Self::SixByNine)
    }

    /// What the margins leave of a loose sheet.
    pub(super) fn room(size: Point) -> Frame {
        Frame { corner: point(0, 0), extent: size }.grown(-MARGIN)
    }

    /// What the margins leave of a book's page. The binding takes more of a thicker book, and it is
    /// on the left of an odd page.
    pub(super) fn bound_room(size: Point, page: usize, page_count: usize) -> Frame {
        let eighths = match page_count {
            ..=150 => 1,
            151..=400 => 4,
            401..=600 => 5,
            _ => 6,
        };
        let binding = point(eighths * INCH / 8, 0);
        let Frame { corner, extent } =
            Frame { corner: point(0, 0), extent: size }.grown(-BOOK_MARGIN);
        let corner = if page.is_multiple_of(2) { corner } else { corner + binding };
        Frame { corner, extent: extent - binding }
    }
}

impl Choice for Paper {
    const NOUN: &'static str = "paper";
}

impl FromStr for Paper {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(&text.replace('×', "x").replace(' ', ""))
    }
}
