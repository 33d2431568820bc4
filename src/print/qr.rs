//! The code that opens a printed maze on a screen.

use qrcodegen::QrCodeEcc;

use crate::draw::{Path, Pen, point};

/// Each is then over a quarter of a millimetre.
const MOST_MODULES: i32 = 61;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct QrCode {
    /// Modules each way.
    pub size: i32,
    /// Each run of dark modules, as a stroke one unit wide along its row's top edge.
    pub path: Path,
}

impl QrCode {
    /// `None` if the link is too long to scan at the size at which it is printed.
    pub fn of(link: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low)
            .ok()
            .filter(|code| code.size() <= MOST_MODULES)?;
        let mut pen = Pen::default();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                pen.line(point(x, y), point(x + 1, y));
            }
        }
        Some(Self { size: code.size(), path: pen.finish() })
    }
}
