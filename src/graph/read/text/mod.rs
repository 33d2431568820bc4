//! What can be told of a piece of text by itself, before the form of the whole is known.

mod annotations;
pub mod brackets;
mod cell;
mod latex;
pub mod lists;
pub mod notes;
pub mod number;
pub mod prose;
pub mod quotes;
mod tidy;
pub mod tokens;

pub use annotations::{Annotations, StartLine};
pub use cell::{CellKind, TextCell};
pub use tidy::{tidy, tidy_name, unfenced};
