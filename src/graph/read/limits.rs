//! How much can be read.

use super::refusal::Refusal;
use crate::english::count;
use crate::{ErrorKind, Invalid};

/// The longest input that is read: 32 MB.
pub const MOST_BYTES: u64 = 32 << 20;
pub(super) const MOST_VERTICES: usize = 200_000;
pub(super) const MOST_EDGES: usize = 1_000_000;
/// Every pair of points is an edge, so this many stay just within `MOST_EDGES`.
pub(super) const MOST_POINTS: usize = 1400;
/// A row with this many cells holds too many edges, even at two cells an edge.
pub(super) const TOO_MANY_CELLS: usize = 2 * MOST_EDGES + 3;
pub(crate) const LONGEST_NAME: usize = 200;

/// Refuses an input by its length alone, so that it need not be loaded.
pub fn check_length(bytes: u64) -> Result<(), Invalid> {
    if bytes > MOST_BYTES {
        return Err(
            ErrorKind::OutOfRange.because("This is larger than 32 MB, the most that can be read.")
        );
    }
    Ok(())
}

pub(super) fn too_many(line: usize, most: usize, noun: &str) -> Refusal {
    Refusal::at(
        line,
        format!("this is more than {}, the most that can be read.", count(most, noun)),
    )
    .past_a_limit()
}

/// Refuses what a text says of its own size, before any of it is read.
pub(super) fn check_counts(line: usize, vertices: usize, edges: usize) -> Result<(), Refusal> {
    if vertices > MOST_VERTICES {
        return Err(too_many(line, MOST_VERTICES, "vertex"));
    }
    // Each edge may be listed from both of its ends.
    if edges > 2 * MOST_EDGES {
        return Err(too_many(line, MOST_EDGES, "edge"));
    }
    Ok(())
}
