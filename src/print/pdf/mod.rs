//! Sheets as a PDF. Nothing in it depends on the time or the platform.

mod booklet;
mod file;
mod font;
mod objects;

pub(crate) use file::{Pdf, composed};
