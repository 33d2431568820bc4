//! Each method in five lines, and those that a lesson is on.

use std::ops::Range;

use super::Lesson;
use super::run::Turn;
use crate::lesson::Method;

const PRIM: [&str; 5] = [
    "tree = the start vertex",
    "while an edge leaves the tree:",
    "  find the cheapest such edge",
    "  add it and its new vertex",
    "return the tree",
];
const TABLE: [&str; 5] = [
    "number the start's column 1, and strike out its row",
    "while a row is left:",
    "  ring the least entry left in the numbered columns",
    "  strike out its row, and number that vertex's column",
    "return the ringed entries",
];
const KRUSKAL: [&str; 5] = [
    "sort the edges by weight",
    "for each edge in turn:",
    "  if it closes a cycle, reject",
    "  otherwise, accept",
    "return the accepted edges",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pseudocode {
    pub lines: [&'static str; 5],
    /// The lines that the lesson's step is on.
    pub current: Range<usize>,
}

impl Pseudocode {
    pub fn of(lesson: &Lesson) -> Self {
        let lines = match lesson.method() {
            Method::Kruskal => KRUSKAL,
            Method::Table if lesson.is_on_table() => TABLE,
            Method::Prim | Method::Table => PRIM,
        };
        let current = match (lesson.method(), lesson.run.turn(lesson.step())) {
            _ if lesson.is_done() => 4..5,
            (Method::Kruskal, _) if lesson.spec.chooses => 1..2,
            _ if lesson.spec.chooses => 2..3,
            (_, None) => 0..1,
            (_, Some(Turn::Rejects(_))) => 2..3,
            (Method::Kruskal, Some(Turn::Takes(_))) => 3..4,
            (_, Some(Turn::Takes(_))) => 2..4,
        };
        Self { lines, current }
    }
}
