//! Whether a maze will print large enough to be solved.

use crate::maze::Size;
use crate::maze::shape::CELL;

/// The narrowest corridor that a pencil line fits in comfortably.
pub(crate) const PENCIL_MILLIMETRES: usize = 4;
/// The longer side of A4 or Letter, within the margins.
const SHEET_MILLIMETRES: f64 = 255.0;

/// For a long thin maze, alone on a sheet.
pub(crate) fn pencil_warning(size: Size) -> Option<String> {
    let cells = f64::from(size.grid().extent().x) / f64::from(CELL) + 2.0;
    let tenths = (10.0 * SHEET_MILLIMETRES / cells) as usize;
    (tenths < 10 * PENCIL_MILLIMETRES)
        .then(|| format!("On one sheet the paths will be {}.{} mm wide.", tenths / 10, tenths % 10))
}
