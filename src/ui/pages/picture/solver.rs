//! The maze on its paper, with a line to draw through it.

use std::rc::Rc;

use gloo::events::EventListener;
use yew::prelude::*;

use super::lens::Lens;
use crate::geometry::{Point, point};
use crate::maze::render::Drawing;
use crate::maze::shape::CELL;
use crate::maze::trace::{COMPASS, Cross, Trace};
use crate::maze::{Maze, Style};
use crate::route::Route;
use crate::ui::browser::events;
use crate::ui::components::controls::button;
use crate::ui::components::text::{group, paragraph, path, status};
use crate::ui::components::{MazePicture, icons};
use crate::ui::send;
use crate::ui::session::{Request, Session};

/// A press this near the line's head takes hold of it, however small the cells are.
const GRIP_PIXELS: i32 = 28;
/// A finger that has moved less than this may yet be joined by a second, to pinch.
const SETTLING_PIXELS: f64 = 10.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub maze: Rc<Maze>,
    pub style: Style,
    pub replay: Option<AttrValue>,
}

#[derive(Clone)]
pub enum Intent {
    Press(i32, Point),
    Drag(i32, Point),
    Release(i32),
    Toward(Point),
    Back,
    Session(Request),
    /// About a place on the screen, or else about the line's head.
    Zoom(f64, Option<Point>),
    ShowAll,
}

pub struct Solver {
    trace: Session<Trace>,
    lens: Lens,
    is_drawing: bool,
    /// A press further back on the line: where on the screen, and how many cells it would keep.
    pending_cut: Option<(Point, usize)>,
    _listeners: [EventListener; 2],
}

impl Component for Solver {
    type Message = Intent;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (Props { maze, style, replay }, scope) = (context.props(), context.link());
        let puzzle = Route::Picture(maze.spec().clone(), Style::default());
        let show_all = send(context, Intent::ShowAll);
        Self {
            trace: Session::open(
                Trace::new(maze.clone()),
                puzzle,
                replay.as_deref(),
                scope.callback(Intent::Session),
            ),
            lens: Lens::new(Drawing::new(maze, *style).frame()),
            is_drawing: false,
            pending_cut: None,
            _listeners: [
                events::listen_for_keys(intent_for, scope.callback(|intent| intent)),
                events::on_window("beforeprint", show_all),
            ],
        }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        if context.props().maze != old.maze {
            *self = Component::create(context);
        }
        true
    }

    fn update(&mut self, _: &Context<Self>, intent: Intent) -> bool {
        match (&intent, self.pending_cut.take()) {
            (&Intent::Drag(_, to), cut @ Some((at, _))) if (to - at).length() < SETTLING_PIXELS => {
                self.pending_cut = cut;
                return false;
            }
            (Intent::Drag(..) | Intent::Release(_), Some((_, kept))) => {
                self.play(self.trace.retract_to(kept))
            }
            _ => {}
        }
        match intent {
            Intent::Press(finger, at) => {
                self.is_drawing = self.lens.press(finger, at) && self.take_hold(at)
            }
            Intent::Drag(finger, to) => match self.lens.advance(finger, to) {
                Some(from) if self.is_drawing => {
                    self.play(self.trace.follow(from, self.lens.in_maze(to)))
                }
                Some(from) => self.lens.pan(self.lens.in_maze(to) - from),
                None => {}
            },
            Intent::Release(finger) => {
                self.lens.release(finger);
                if std::mem::take(&mut self.is_drawing) {
                    self.lens.show(self.head());
                }
            }
            Intent::Toward(direction) => {
                self.play(self.trace.toward(direction).into_iter().collect())
            }
            Intent::Back => self.play(self.trace.retract_to(self.trace.line().len() - 1)),
            Intent::Session(request) => {
                let head = self.head();
                self.trace.serve(request);
                if self.head() != head {
                    self.lens.show(self.head());
                }
            }
            Intent::Zoom(factor, Some(at)) => self.lens.zoom(factor, self.lens.in_maze(at)),
            Intent::Zoom(factor, None) => {
                self.lens.zoom(factor, self.head());
                self.lens.show(self.head());
            }
            Intent::ShowAll => self.lens.view = None,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { maze, style, .. }, scope, trace) =
            (context.props(), context.link(), &self.trace);
        let onpointerdown = scope.batch_callback(|press: PointerEvent| {
            events::capture(&press);
            (press.button() == 0)
                .then(|| Intent::Press(press.pointer_id(), events::on_screen(&press)))
        });
        let onpointermove = scope.batch_callback(|drag: PointerEvent| {
            (drag.buttons() != 0).then(|| Intent::Drag(drag.pointer_id(), events::on_screen(&drag)))
        });
        let release = scope.callback(|release: PointerEvent| Intent::Release(release.pointer_id()));
        // A trackpad's pinch arrives as the wheel with Ctrl; the plain wheel still scrolls the page.
        let onwheel = scope.batch_callback(|wheel: WheelEvent| {
            wheel.ctrl_key().then(|| {
                wheel.prevent_default();
                Intent::Zoom(
                    1.0 - wheel.delta_y().clamp(-30.0, 30.0) / 100.0,
                    Some(events::on_screen(&wheel)),
                )
            })
        });
        let (extent, head) = (maze.grid().extent(), self.head());
        let class = if extent.x > extent.y { "paper printed landscape" } else { "paper printed" };
        let paper = html! {
            <div {class} {onpointerdown} {onpointermove} {onwheel} onpointerup={&release} onpointercancel={release}>
                <MazePicture maze={maze.clone()} style={*style} view={self.lens.view} node={&self.lens.picture}>
                    {path(if trace.is_won() { "line solved" } else { "line" }, maze.route_path(trace.line()))}
                    {path("line head", format!("M{} {}h0", head.x, head.y))}
                </MazePicture>
            </div>
        };
        let restart = if trace.sitting.can_bring_back() {
            button("Bring the line back", send(context, Intent::Session(Request::BringBack)))
                .icon_only(icons::UNDO)
        } else {
            button("Start again", trace.sitting.on_restart())
                .icon_only(icons::RESTART)
                .enabled(trace.steps() > 0 && !trace.sitting.is_replay())
        };
        let tools = vec![
            status(&trace.narrate(), trace.is_won(), 0),
            restart.view(),
            button("Zoom out", send(context, Intent::Zoom(0.5, None)))
                .icon_only(icons::MINUS)
                .enabled(self.lens.view.is_some())
                .view(),
            button("Zoom in", send(context, Intent::Zoom(2.0, None))).icon_only(icons::PLUS).view(),
        ];
        let mut parts = vec![paper, group("solving", tools)];
        parts.extend(trace.sitting.replay_controls().or_else(|| {
            let result = || {
                vec![
                    paragraph("muted", &trace.sitting.best_sentence("step")),
                    trace.sitting.shares(trace.result_line()),
                ]
            };
            trace.is_won().then(|| group("result row centred", result()))
        }));
        group("shown stack", trace.sitting.refusal().map_or(parts, |refusal| vec![refusal]))
    }
}

impl Solver {
    fn head(&self) -> Point {
        self.trace.maze().grid().centre(self.trace.head())
    }

    fn play(&mut self, moves: Vec<Cross>) {
        self.trace.play(&moves);
        // The maze must not slide under a finger that is drawing on it.
        if !self.is_drawing {
            self.lens.show(self.head());
        }
    }

    /// Says whether a press starts drawing. With nothing to pan, one further back cuts the line there.
    fn take_hold(&mut self, at: Point) -> bool {
        let spot = self.lens.in_maze(at);
        let grip = (self.lens.in_maze(at + point(GRIP_PIXELS, 0)) - spot).x.max(CELL * 3 / 2);
        if (spot - self.head()).length() <= f64::from(grip) {
            self.is_drawing = true;
            self.play(self.trace.follow(spot, spot));
        } else if self.lens.view.is_none() {
            let cell = self.trace.maze().grid().cell_at(spot);
            let index = self.trace.line().iter().position(|&other| other == cell);
            self.pending_cut = index.map(|index| (at, index + 1));
        } else {
            return false;
        }
        true
    }
}

fn intent_for(key: &KeyboardEvent) -> Option<Intent> {
    let diagonal =
        ["KeyE", "KeyC", "KeyZ", "KeyQ"].iter().position(|&position| key.code() == position);
    let way = events::direction_of(key).map(|way| way as usize).or(diagonal.map(|index| 4 + index));
    match key.key().as_str() {
        "Backspace" => Some(Intent::Back),
        "+" | "=" => Some(Intent::Zoom(2.0, None)),
        "-" => Some(Intent::Zoom(0.5, None)),
        _ => way.map(|way| Intent::Toward(COMPASS[way].0)),
    }
}
