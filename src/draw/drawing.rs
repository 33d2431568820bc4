//! A whole picture: layers of painted paths, on white.

use super::{Frame, Path, Point};

pub(crate) struct Drawing<'a> {
    pub title: String,
    pub frame: Frame,
    /// The width and height at which the frame is shown.
    pub pixels: Point,
    /// The layers, from the bottom up. Each is worked out when it is asked for, so a page can pause
    /// between them.
    pub layers: Box<dyn Iterator<Item = Layer> + 'a>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layer {
    pub name: &'static str,
    pub paint: Paint,
    pub path: Path,
}

/// How a path is painted. Lines always have round ends and round joints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Paint {
    pub colour: Colour,
    pub filled: bool,
    pub stroke_width: i32,
}

/// A colour, written `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub u32);

impl Colour {
    pub const BLACK: Self = Self(0x000000);
    pub const WHITE: Self = Self(0xffffff);

    pub fn is_grey(self) -> bool {
        let [_, red, green, blue] = self.0.to_be_bytes();
        red == green && green == blue
    }
}

impl Paint {
    pub const fn line(colour: Colour, stroke_width: i32) -> Self {
        Self { colour, filled: false, stroke_width }
    }

    pub const fn fill(colour: Colour) -> Self {
        Self { colour, filled: true, stroke_width: 0 }
    }

    /// Fills a path, and also gives it a thin outline to hide the seams between neighbouring areas.
    pub const fn area(colour: Colour) -> Self {
        Self { colour, filled: true, stroke_width: 4 }
    }
}
