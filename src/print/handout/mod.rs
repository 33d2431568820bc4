//! Exercises on paper: one lesson with its key, a sheet for each of a class, or a figure alone.

mod class_pack;
mod distances;
mod figure;
mod flow;
mod graph;
mod inks;
mod pages;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use class_pack::{Assignment, ClassPack};
pub(crate) use pages::Handout;
