//! `/learn`, whose query holds the whole lesson

use std::rc::Rc;

use super::address::Address;
use super::page_link::{OtherPage, PageLink};
use super::reader::LinkReader;
use super::values::{LONGEST_LINK, is_far_too_long, read_number};
use crate::draw::{Point, point};
use crate::dungeon::DungeonSpec;
use crate::lesson::{DEFAULT_GRID, ExerciseSpec, LessonSpec, Subject};
use crate::maze::{Algorithm, MazePlan, Shape, Size, split_sides};
use crate::whole_number::whole_number;

const MOST_STEPS: usize = 2_000_000;

pub(crate) fn fits_in_a_link(spec: &LessonSpec) -> bool {
    let is_huge = matches!(&spec.subject, Subject::Own(graph) if is_far_too_long(graph));
    !is_huge && spec.address().len() <= LONGEST_LINK
}

/// A link from a puzzle to the lesson on its seed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PuzzleLesson {
    pub spec: LessonSpec,
    /// Whether the lesson is on the very graph that the puzzle was made from.
    pub builds_this_puzzle: bool,
}

impl PuzzleLesson {
    pub fn on_maze(plan: &MazePlan) -> Self {
        let spec = plan.spec();
        let size = Size::preset(Shape::Square, spec.size.width(), spec.size.height());
        Self {
            spec: Subject::Grid(spec.seed.clone(), size).into(),
            builds_this_puzzle: spec.size == size
                && spec.algorithm == Algorithm::Prim
                && plan.stages().outline.is_none(),
        }
    }
}

impl PageLink for LessonSpec {
    fn read(reader: &mut LinkReader) -> Result<Self, OtherPage> {
        let step = |text: &str| whole_number("step", text, 0..=MOST_STEPS);
        Ok(Self {
            start: reader.text("start"),
            subject: read_subject(reader),
            method: reader.choice("method"),
            step: reader.value("step", step).unwrap_or(0),
            comparison: reader.choice("beside"),
            chooses: reader.switch("choose", false),
            picks: reader.list("picks", read_number),
            places: reader.list("places", read_place),
        })
    }

    fn address(&self) -> String {
        lesson_address(self).finish()
    }

    fn title(&self) -> String {
        format!("{}, step by step", self.method.title())
    }
}

/// The address of a lesson, to which more keys can be added.
pub(super) fn lesson_address(spec: &LessonSpec) -> Address {
    let address = Address::new("/learn");
    let address = match &spec.subject {
        Subject::Example => address,
        Subject::Grid(seed, size) => {
            address.with("grid", seed).with("size", format!("{}x{}", size.width(), size.height()))
        }
        Subject::Dungeon(spec) => address.with("dungeon", &spec.seed).with("rooms", spec.rooms),
        Subject::Exercise(spec) => address.with("exercise", &spec.seed).with("size", spec.vertices),
        Subject::Own(graph) => address.with_graph(graph),
    };
    address
        .with_choice("method", spec.method)
        .with_text("start", &spec.start)
        .with_unless_default("step", spec.step, 0)
        .with_choice("beside", spec.comparison)
        .with_switch("choose", spec.chooses, false)
        .with_list("picks", spec.picks.iter().map(usize::to_string))
        .with_list("places", spec.places.iter().map(|Point { x, y }| format!("{x}_{y}")))
}

fn read_subject(reader: &mut LinkReader) -> Subject {
    if let Some(graph) = reader.graph() {
        Subject::Own(Rc::new(graph))
    } else if let Some(seed) = reader.value("grid", str::parse) {
        let text = reader.text("size");
        let size = match split_sides(&text) {
            Some((width, height)) => Some(reader.size(Shape::Square, width, height, DEFAULT_GRID)),
            None if text.is_empty() => None,
            None => reader.check(Size::parse(Shape::Square, &text)),
        };
        Subject::Grid(seed, size.unwrap_or(DEFAULT_GRID))
    } else if let Some(seed) = reader.value("dungeon", str::parse) {
        let rooms = reader.value("rooms", str::parse).unwrap_or_default();
        Subject::Dungeon(DungeonSpec { seed, rooms })
    } else if let Some(seed) = reader.value("exercise", str::parse) {
        let vertices = reader.value("size", str::parse).unwrap_or_default();
        Subject::Exercise(ExerciseSpec { seed, vertices })
    } else {
        Subject::Example
    }
}

fn read_place(text: &str) -> Option<Point> {
    let (x, y) = text.split_once('_')?;
    Some(point(read_number(x)? as i32, read_number(y)? as i32))
}
