//! What a lesson shows at its current step, as plain data for the page to draw.

use std::rc::Rc;

use super::distances::DistanceTable;
use super::figure::{Figure, table_to_pick_from};
use super::flood::Flood;
use super::run::{Rule, Run};
use super::workings::Workings;
use super::{Lesson, narration};
use crate::choice::Choice;
use crate::graph::{Network, Step, Weight};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StepView {
    pub position: usize,
    pub length: usize,
    pub own: RunView,
    /// The run beside the lesson's own, or why it cannot be run on this graph.
    pub rival: Option<Result<RunView, String>>,
    /// Where to pick the next edge, while the learner is to pick one.
    pub choices: Option<Choices>,
    /// Why the learner's last pick was wrong.
    pub fault: Option<String>,
    pub has_movable_vertices: bool,
    /// A sentence that names the parts of a graph that is not connected.
    pub parts: Option<String>,
    /// What the picture leaves out.
    pub caveat: Option<String>,
    /// A sentence that says how another tree has the same total.
    pub tie: Option<String>,
    pub sorted_edges: Option<Workings>,
}

/// One algorithm's share of a step.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RunView {
    pub rule: Rule,
    pub total: Weight,
    pub picture: RunPicture,
    pub sentence: String,
    /// The edges so far, which are listed when two algorithms are compared.
    pub order: Option<String>,
    pub distances: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RunPicture {
    Figure(Figure),
    Flood(Flood),
    TooLarge { whole_total: Weight },
}

/// Where the learner picks the next edge.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choices {
    /// The figure is a table, and holds them all.
    InFigure,
    /// The figure of a crowded graph leaves most edges out.
    InTable(DistanceTable),
    Buttons {
        graph: Rc<Network>,
        taken: Vec<Step>,
    },
}

/// The figure of a step, to be saved as a file.
pub(crate) struct Slide {
    pub figure: Figure,
    pub title: String,
    pub file_stem: String,
}

impl StepView {
    pub fn of(lesson: &Lesson) -> Self {
        let choices = Choices::of(lesson);
        let fault = if choices.is_some() { lesson.fault.as_ref() } else { None };
        Self {
            position: lesson.step(),
            length: lesson.run.length(),
            own: RunView::of(lesson, &lesson.run),
            rival: lesson.rival.clone().map(|rival| rival.map(|run| RunView::of(lesson, &run))),
            choices,
            fault: fault.map(|fault| fault.why.clone()),
            has_movable_vertices: lesson.has_movable_vertices(),
            parts: lesson.parts.clone(),
            caveat: narration::caveat(lesson),
            tie: lesson.tie().map(str::to_owned),
            sorted_edges: Workings::short_list(lesson),
        }
    }
}

impl RunView {
    fn of(lesson: &Lesson, run: &Rc<Run>) -> Self {
        let picture = if let Some(flood) = Flood::of(lesson, run) {
            RunPicture::Flood(flood)
        } else if let Some(figure) = Figure::of(lesson, run) {
            RunPicture::Figure(figure)
        } else {
            RunPicture::TooLarge { whole_total: lesson.graph.total(&run.steps) }
        };
        let is_compared = lesson.rival.is_some() && lesson.is_drawn();
        Self {
            rule: run.rule,
            total: lesson.graph.total(run.taken(lesson.step())),
            picture,
            sentence: narration::sentence(lesson, run),
            order: is_compared.then(|| narration::order(lesson, run)),
            distances: if is_compared { narration::distances(lesson, run) } else { None },
        }
    }
}

impl Choices {
    fn of(lesson: &Lesson) -> Option<Self> {
        if !lesson.awaits_a_pick() {
            return None;
        }
        if lesson.is_on_table() {
            return Some(Self::InFigure);
        }
        if let Some(table) = table_to_pick_from(lesson) {
            return Some(Self::InTable(table));
        }
        let graph = lesson.drawn.as_ref()?.graph.clone();
        Some(Self::Buttons { graph, taken: lesson.run.taken(lesson.step()).to_vec() })
    }
}

impl Slide {
    /// There is none for a graph that is too large for a figure.
    pub fn of(lesson: &Lesson) -> Option<Self> {
        Some(Self {
            figure: Figure::of(lesson, &lesson.run)?,
            title: narration::sentence(lesson, &lesson.run),
            file_stem: format!("{}-step-{}", lesson.method().name(), lesson.step()),
        })
    }
}
