//! Exercises on paper: one lesson with its key, a sheet for each of a class, or a figure alone.

mod class_pack;
mod figure;
mod flow;
mod pages;
#[cfg(test)]
mod tests;

pub(crate) use class_pack::{Assignment, ClassPack};
pub(crate) use figure::figure_sheet;
pub(crate) use pages::Handout;
