//! The check that follows every reading, whichever recogniser made it.
//!
//! An assembly knows which lines it used. All the rest of the text is unused, whether or not a
//! recogniser meant to skip it, and is looked at here.

mod leftover;
mod seams;
mod totals;
mod unused;
mod vertex_names;

use super::assembly::Assembly;
use super::refusal::Done;
use crate::graph::Network;
pub use leftover::{Leftover, Piece, pieces_outside};
pub use unused::check_prose;

/// Tells the account what was skipped, and refuses a reading that is in doubt.
pub fn audit(text: &str, leftover: &Leftover, assembly: &mut Assembly) -> Done {
    unused::note(&leftover.pieces, assembly);
    unused::check(leftover, assembly)?;
    // A format says what is a vertex, and Primrose writes its own lists with any names at all.
    if !assembly.is_declared && !text.starts_with(Network::LIST_HEADING) {
        vertex_names::check(text, assembly)?;
        seams::check(assembly)?;
    }
    totals::check(leftover, assembly)
}
