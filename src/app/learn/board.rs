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
    /// Dropping a vertex on another draws an edge, and dropping it in the clear moves it.
    Drop(Vertex, Point),
    LetGo,
    AddVertex,
    Select(Option<TapTarget>),
    // The next five act on the selection.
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
            can_undo: !self.past.is_empty(),
            can_redo: !self.future.is_empty(),
        }
    }

    /// Whether the name or the weight that is being typed is refused.
    pub fn is_unclear(&self) -> bool {
        self.selected.is_some() && self.problem.is_some()
    }

    /// The drawing as it is shown. While a vertex is dragged over another, that one appears
    /// selected.
    pub fn diagram(&self) -> Diagram {
        let target = self.drag.and_then(|(from, spot)| self.drop_target(from, spot));
        self.sketch.diagram(target.map(TapTarget::Vertex).or(self.selected))
    }

    fn hint(&self) -> &'static str {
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

    pub(super) fn draw(&mut self, edit: DrawingEdit) {
        self.drag = None;
        match (edit, self.selected) {
            (DrawingEdit::Tap(spot), _) => self.tap(spot),
            (DrawingEdit::Drag(vertex, spot), _) => self.drag = Some((vertex, spot)),
            (DrawingEdit::Drop(vertex, spot), _) => match self.drop_target(vertex, spot) {
                Some(other) => self.join(vertex, other),
                None => self.change(|sketch| sketch.move_vertex(vertex, spot)),
            },
            (DrawingEdit::AddVertex, _) => {
                if let Some(vertex) = self.add_vertex(None) {
                    self.select(Some(TapTarget::Vertex(vertex)));
                }
            }
            (DrawingEdit::Select(target), _) => self.select(target),
            (DrawingEdit::JoinTo(other), Some(TapTarget::Vertex(vertex))) => {
                self.join(vertex, other)
            }
            (DrawingEdit::Nudge(by), Some(TapTarget::Vertex(vertex))) => {
                self.change(|sketch| sketch.move_vertex(vertex, sketch.places[vertex] + by));
            }
            (DrawingEdit::Type(text), Some(target)) => self.type_text(target, text),
            (DrawingEdit::Confirm, _) if self.problem.is_none() => self.select(None),
            (DrawingEdit::Delete, Some(target)) => {
                self.change(|sketch| sketch.delete(target));
                self.select(None);
            }
            (DrawingEdit::Clear, _) => self.replace(Sketch::default()),
            (DrawingEdit::Undo, _) => self.undo(),
            (DrawingEdit::Redo, _) => self.redo(),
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

    /// Replaces the whole drawing. This can be undone like any other edit.
    pub(super) fn replace(&mut self, sketch: Sketch) {
        self.change(|old| *old = sketch);
        self.select(None);
    }

    pub(super) fn refuse(&mut self, why: &str) {
        self.select(None);
        self.problem = Some(ErrorKind::Unsupported.because(why));
    }

    fn tap(&mut self, spot: Point) {
        let tapped = self.sketch.diagram(None).target_at(spot);
        let tapped = tapped.or_else(|| self.sketch.vertex_at(spot).map(TapTarget::Vertex));
        if tapped.is_none() && self.selected.is_none() {
            self.add_vertex(Some(spot));
        } else {
            self.select(tapped);
        }
    }

    /// The other vertex that a dragged one is over, if any.
    fn drop_target(&self, from: Vertex, spot: Point) -> Option<Vertex> {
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

    /// Renames a vertex or reweighs an edge. Each key press starts again from the drawing as it was
    /// before the typing. So the whole run is undone as one, and a refused `1,250` does not leave
    /// its beginning, `1,25`, as the weight.
    fn type_text(&mut self, target: TapTarget, text: String) {
        if self.is_typing
            && let Some(before) = self.past.pop()
        {
            self.sketch = before;
        }
        let untouched = self.sketch.clone();
        let typed = self.change(|sketch| match target {
            TapTarget::Vertex(vertex) => sketch.rename(vertex, &text),
            TapTarget::Weight(edge) => sketch.reweigh(edge, &text),
        });
        self.is_typing = self.sketch != untouched;
        self.problem = typed.err();
        self.text = text;
    }

    fn select(&mut self, target: Option<TapTarget>) {
        self.text = target.map(|target| self.sketch.text_of(target)).unwrap_or_default();
        self.selected = target;
        self.problem = None;
        self.is_typing = false;
    }

    /// Changes the drawing, and records a step to undo if that made any difference.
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

    fn undo(&mut self) {
        if let Some(sketch) = self.past.pop() {
            self.future.push(std::mem::replace(&mut self.sketch, sketch));
            self.select(None);
        }
    }

    fn redo(&mut self) {
        if let Some(sketch) = self.future.pop() {
            self.past.push(std::mem::replace(&mut self.sketch, sketch));
            self.select(None);
        }
    }
}
