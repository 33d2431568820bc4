//! Drawing a graph by hand: what is selected, what is typed for it, and what can be undone.

use crate::draw::Point;
use crate::graph::Vertex;
use crate::graph::diagram::Diagram;
use crate::graph::layout::TapTarget;
use crate::lesson::Sketch;
use crate::{ErrorKind, Invalid};

const MOST_UNDOS: usize = 200;

pub(crate) struct DrawingBoard {
    pub sketch: Sketch,
    pub selected: Option<TapTarget>,
    /// The selection's name or weight as it is typed, right or wrong.
    pub text: String,
    pub problem: Option<Invalid>,
    /// A vertex that is being dragged, and where the finger is.
    pub drag: Option<(Vertex, Point)>,
    /// Counts the times that an edge has been drawn, so that its weight can be typed at once.
    pub joins: usize,
    past: Vec<Sketch>,
    future: Vec<Sketch>,
    /// The latest change came from typing in the selection's field.
    is_typing: bool,
}

/// What the board shows.
#[derive(Clone, PartialEq)]
pub(crate) struct BoardView {
    pub sketch: Sketch,
    pub diagram: Diagram,
    pub hint: &'static str,
    pub selected: Option<TapTarget>,
    pub text: String,
    pub problem: Option<Invalid>,
    pub drag: Option<(Vertex, Point)>,
    pub joins: usize,
    pub is_unclear: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DrawingEdit {
    Tap(Point),
    Drag(Vertex, Point),
    /// On another vertex it draws an edge, and in the clear it moves this one.
    Drop(Vertex, Point),
    LetGo,
    AddVertex,
    Select(Option<TapTarget>),
    /// These five act on the selection.
    JoinTo(Vertex),
    Nudge(Point),
    Type(String),
    Confirm,
    Delete,
    Clear,
    Undo,
    Redo,
}

impl DrawingBoard {
    pub(super) fn on(sketch: Sketch) -> Self {
        Self {
            sketch,
            selected: None,
            text: String::new(),
            problem: None,
            drag: None,
            joins: 0,
            past: Vec::new(),
            future: Vec::new(),
            is_typing: false,
        }
    }

    pub fn view(&self) -> BoardView {
        BoardView {
            sketch: self.sketch.clone(),
            diagram: self.diagram(),
            hint: self.hint(),
            selected: self.selected,
            text: self.text.clone(),
            problem: self.problem.clone(),
            drag: self.drag,
            joins: self.joins,
            is_unclear: self.is_unclear(),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Whether the name or the weight that is being typed is refused.
    pub fn is_unclear(&self) -> bool {
        self.selected.is_some() && self.problem.is_some()
    }

    /// While a vertex is dragged over another, that one is shown as selected.
    pub fn diagram(&self) -> Diagram {
        let target = self.drag.and_then(|(from, spot)| self.target(from, spot));
        self.sketch.diagram(target.map(TapTarget::Vertex).or(self.selected))
    }

    pub fn hint(&self) -> &'static str {
        match (self.sketch.places.len(), self.selected) {
            (_, Some(TapTarget::Weight(_))) => "Type this edge's weight, or delete it.",
            (_, Some(TapTarget::Vertex(_))) => {
                "Rename this vertex, join it to another, or delete it."
            }
            (0, None) => "Tap anywhere to add a vertex.",
            (1, None) => "Tap somewhere else to add another.",
            _ => {
                "Tap to add a vertex. Drag one onto another for an edge, or into the clear to move it."
            }
        }
    }

    pub(super) fn draw(&mut self, stroke: DrawingEdit) {
        self.drag = None;
        match (stroke, self.selected) {
            (DrawingEdit::Tap(spot), _) => self.tap(spot),
            (DrawingEdit::Drag(vertex, spot), _) => self.drag = Some((vertex, spot)),
            (DrawingEdit::Drop(vertex, spot), _) => match self.target(vertex, spot) {
                Some(other) => self.join(vertex, other),
                None => self.change(|sketch| sketch.move_vertex(vertex, spot)),
            },
            (DrawingEdit::AddVertex, _) => {
                if let Some(vertex) = self.add_vertex(None) {
                    self.select(Some(TapTarget::Vertex(vertex)));
                }
            }
            (DrawingEdit::Select(badge), _) => self.select(badge),
            (DrawingEdit::JoinTo(other), Some(TapTarget::Vertex(vertex))) => {
                self.join(vertex, other)
            }
            (DrawingEdit::Nudge(by), Some(TapTarget::Vertex(vertex))) => {
                self.change(|sketch| sketch.move_vertex(vertex, sketch.places[vertex] + by));
            }
            (DrawingEdit::Type(text), Some(badge)) => self.type_text(badge, text),
            (DrawingEdit::Confirm, _) if self.problem.is_none() => self.select(None),
            (DrawingEdit::Delete, Some(badge)) => {
                self.change(|sketch| sketch.delete(badge));
                self.select(None);
            }
            (DrawingEdit::Clear, _) => self.replace(Sketch::default()),
            (DrawingEdit::Undo, _) => self.travel(true),
            (DrawingEdit::Redo, _) => self.travel(false),
            (
                DrawingEdit::LetGo
                | DrawingEdit::JoinTo(_)
                | DrawingEdit::Nudge(_)
                | DrawingEdit::Type(_)
                | DrawingEdit::Confirm
                | DrawingEdit::Delete,
                _,
            ) => {}
        }
    }

    /// It can be undone like any stroke.
    pub(super) fn replace(&mut self, sketch: Sketch) {
        self.change(|old| *old = sketch);
        self.select(None);
    }

    pub(super) fn refuse(&mut self, why: &str) {
        self.select(None);
        self.problem = Some(ErrorKind::Unsupported.because(why));
    }

    fn tap(&mut self, spot: Point) {
        let badge = self.sketch.diagram(None).badge_at(spot);
        match badge.or_else(|| self.sketch.vertex_at(spot).map(TapTarget::Vertex)) {
            None if self.selected.is_none() => _ = self.add_vertex(Some(spot)),
            badge => self.select(badge),
        }
    }

    fn target(&self, from: Vertex, spot: Point) -> Option<Vertex> {
        self.sketch.vertex_at(spot).filter(|&vertex| vertex != from)
    }

    fn add_vertex(&mut self, spot: Option<Point>) -> Option<Vertex> {
        let added = self.change(|sketch| sketch.add_vertex(spot));
        self.problem = added.clone().err();
        added.ok()
    }

    fn join(&mut self, a: Vertex, b: Vertex) {
        let edge = self.change(|sketch| sketch.join(a, b));
        self.select(Some(TapTarget::Weight(edge)));
        self.joins += 1;
    }

    /// Each key press starts again from the drawing as it was before the typing. So the whole run
    /// is undone as one, and a refused `1,250` does not leave its beginning, `1,25`, as the weight.
    fn type_text(&mut self, badge: TapTarget, text: String) {
        if self.is_typing
            && let Some(before) = self.past.pop()
        {
            self.sketch = before;
        }
        let untouched = self.sketch.clone();
        let typed = self.change(|sketch| match badge {
            TapTarget::Vertex(vertex) => sketch.rename(vertex, &text),
            TapTarget::Weight(edge) => sketch.reweigh(edge, &text),
        });
        self.is_typing = self.sketch != untouched;
        self.problem = typed.err();
        self.text = text;
    }

    fn select(&mut self, badge: Option<TapTarget>) {
        self.text = badge.map(|badge| self.sketch.text_of(badge)).unwrap_or_default();
        (self.selected, self.problem, self.is_typing) = (badge, None, false);
    }

    fn change<T>(&mut self, change: impl FnOnce(&mut Sketch) -> T) -> T {
        if self.past.len() > MOST_UNDOS {
            self.past.remove(0);
        }
        let before = self.sketch.clone();
        let outcome = change(&mut self.sketch);
        if self.sketch != before {
            self.past.push(before);
            self.future.clear();
            self.is_typing = false;
        }
        outcome
    }

    fn travel(&mut self, is_back: bool) {
        let (from, to) = if is_back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        if let Some(sketch) = from.pop() {
            to.push(std::mem::replace(&mut self.sketch, sketch));
            self.select(None);
        }
    }
}
