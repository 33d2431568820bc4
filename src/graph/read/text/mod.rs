//! What can be told of a piece of text by itself, before the form of the whole is known.

mod asides;
pub mod brackets;
mod cell;
mod latex;
mod line_counter;
pub mod lists;
pub mod notes;
pub mod number;
pub mod prose;
pub mod quotes;
mod tidy;
pub mod tokens;

pub use asides::Asides;
pub use cell::{Cell, Kind};
pub use line_counter::{LineCounter, rows_of};
pub use tidy::{tidy, tidy_name, unfenced};
