//! A mask's cells as short text. `docs/reference/outlines.md` defines it.

use fixedbitset::FixedBitSet;

use super::values::CLOSING_PUNCTUATION;
use crate::draw::Direction;
use crate::maze::outline::{Mask, Stencil};
use crate::maze::{Outline, Shape, Size};
use crate::play::Tape;
use crate::{ErrorKind, Invalid};

/// A tape's checksum covers a puzzle's address. In a mask's tape, this word stands in for that.
const MASK_TAPE: &str = "mask";
const READINGS: [Option<Direction>; 3] = [None, Some(Direction::Right), Some(Direction::Left)];

/// Writes a mask. Most rows are much like the one above, so only the cells that differ from it are
/// listed.
pub(super) fn written(Stencil { size, cells, reading }: &Stencil) -> String {
    let mut tape = Tape::new(MASK_TAPE);
    let reading = READINGS.iter().position(|known| known == reading).unwrap_or(0);
    for number in [size.width(), size.height(), reading] {
        tape.push(number as u32);
    }
    let mut unchanged = 0;
    for cell in 0..cells.len() {
        if cells[cell] == is_kept_above(cells, cell, *size) {
            unchanged += 1;
        } else {
            tape.push(std::mem::take(&mut unchanged));
        }
    }
    tape.written()
}

fn is_kept_above(cells: &FixedBitSet, cell: usize, size: Size) -> bool {
    cell.checked_sub(size.width()).is_some_and(|above| cells[above])
}

pub(super) fn read(text: &str, shape: Shape) -> Result<Outline, Invalid> {
    Stencil::check_shape(shape)?;
    let stencil = read_stencil(text, shape).ok_or_else(|| {
        ErrorKind::Malformed
            .because("The outline in this link is garbled or cut short. Ask for the link again.")
    })?;
    Ok(Mask::mended(stencil)?.0.into())
}

fn read_stencil(text: &str, shape: Shape) -> Option<Stencil> {
    let (_, codes) = Tape::read(MASK_TAPE, text.trim_end_matches(CLOSING_PUNCTUATION))?;
    let (&[width, height, reading], gaps) = codes.split_first_chunk()?;
    let size = Size::new(shape, width as usize, height as usize).ok()?;
    Mask::check(size).ok()?;
    let mut stencil = Stencil { reading: *READINGS.get(reading as usize)?, ..Stencil::blank(size) };
    let mut next = 0;
    for &gap in gaps {
        let changed = next + gap as usize;
        if changed >= stencil.cells.len() {
            return None;
        }
        stencil.cells.insert(changed);
        next = changed + 1;
    }
    for cell in 0..stencil.cells.len() {
        if is_kept_above(&stencil.cells, cell, size) {
            stencil.cells.toggle(cell);
        }
    }
    Some(stencil)
}
