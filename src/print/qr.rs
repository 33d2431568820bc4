//! The QR code that opens a printed maze or exercise on a screen.

use qrcodegen::{QrCode, QrCodeEcc};

use super::font::POINT;
use super::sheet::Artwork;
use crate::draw::{Colour, Frame, Layer, Paint, Pen, point};

/// The side of a printed code, including its quiet zone.
pub(super) const CODE_SIDE: i32 = 60 * POINT;
const QUIET_MODULES: i32 = 4;
/// This many bytes take 61 modules each way, of 0.3 mm. A phone cannot scan finer ones.
const LONGEST_LINK: usize = 321;

/// A link that is short enough to scan.
pub(super) struct QrLink(String);

impl QrLink {
    pub fn of(link: String) -> Option<Self> {
        (link.len() <= LONGEST_LINK).then_some(Self(link))
    }

    pub fn artwork(&self, room: Frame) -> Artwork {
        let code = QrCode::encode_binary(self.0.as_bytes(), QrCodeEcc::Low).expect("it is short");
        let mut pen = Pen::default();
        for y in 0..code.size() {
            // A module outside the code reads as light, so every dark run has two edges.
            let is_edge = |&x: &i32| code.get_module(x - 1, y) != code.get_module(x, y);
            let edges: Vec<_> = (0..=code.size()).filter(is_edge).collect();
            for run in edges.chunks(2) {
                // Filling draws the fourth side.
                pen.line(point(run[0], y), point(run[1], y));
                pen.line(point(run[1], y), point(run[1], y + 1));
                pen.line(point(run[1], y + 1), point(run[0], y + 1));
            }
        }
        let paint = Paint::fill(Colour::BLACK);
        let modules = Frame { corner: point(0, 0), extent: point(code.size(), code.size()) };
        Artwork {
            layers: vec![Layer { name: "code", paint, path: pen.finish() }],
            frame: modules.grown(QUIET_MODULES),
            place: room.fitting(modules.extent),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_link_takes_61_modules_and_a_quiet_zone_of_four() {
        let room = Frame { corner: point(0, 0), extent: point(CODE_SIDE, CODE_SIDE) };
        let frame = QrLink::of("x".repeat(321)).unwrap().artwork(room).frame;
        assert_eq!(frame, Frame { corner: point(-4, -4), extent: point(69, 69) });
        assert!(QrLink::of("x".repeat(322)).is_none());
    }
}
