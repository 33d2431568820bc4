//! The four tiles that can be pressed. Turns taps, holds and swipes into moves.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::geometry::Point;
use crate::maze::labyrinth::{Direction, Move};
use crate::ui::browser::events;
use crate::ui::components::controls::flag;
use crate::ui::components::icons;
use crate::ui::send;

const SWIPE_PIXELS: f64 = 28.0;
const HOLD_MILLISECONDS: u32 = 320;
const REPEAT_MILLISECONDS: u32 = 140;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub open: [bool; 4],
    /// Which of the four is the exit, if any.
    pub exit: Option<usize>,
    pub on_move: Callback<Move>,
}

#[derive(Clone)]
pub enum Gesture {
    Press(Point),
    PressWay(Direction),
    Drag(Point),
    Held(Direction),
    Release,
    Click { way: Direction, by_pointer: bool },
}

#[derive(Default)]
pub struct Pad {
    pressed_at: Option<Point>,
    hold: Option<Timeout>,
    /// This press became a hold or a swipe, so the click that ends it is not a step.
    is_spent: bool,
}

impl Component for Pad {
    type Message = Gesture;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, gesture: Gesture) -> bool {
        let Props { open, on_move, .. } = context.props();
        let after = |delay, way| {
            let scope = context.link().clone();
            Some(Timeout::new(delay, move || scope.send_message(Gesture::Held(way))))
        };
        match gesture {
            Gesture::Press(at) => (self.pressed_at, self.is_spent) = (Some(at), false),
            Gesture::PressWay(way) => self.hold = after(HOLD_MILLISECONDS, way),
            Gesture::Drag(to) => {
                if let Some(from) =
                    self.pressed_at.take_if(|from| (to - *from).length() > SWIPE_PIXELS)
                {
                    (self.hold, self.is_spent) = (None, true);
                    on_move.emit(Move::Run(Direction::nearest(to - from)));
                }
            }
            Gesture::Held(way) if open[way as usize] => {
                (self.hold, self.is_spent) = (after(REPEAT_MILLISECONDS, way), true);
                on_move.emit(Move::Step(way));
            }
            Gesture::Held(_) => {}
            Gesture::Release => (self.pressed_at, self.hold) = (None, None),
            Gesture::Click { by_pointer: true, .. } if self.is_spent => {}
            Gesture::Click { way, .. } => on_move.emit(Move::Step(way)),
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (scope, props) = (context.link(), context.props());
        let ways =
            Direction::ALL.into_iter().zip(["Up", "Right", "Down", "Left"]).map(|(way, name)| {
                let exit = if props.exit == Some(way as usize) { " to-exit" } else { "" };
                let onclick = scope.callback(move |click: MouseEvent| Gesture::Click {
                    way,
                    by_pointer: click.detail() > 0,
                });
                let onpointerdown = scope.batch_callback(move |press: PointerEvent| {
                    (press.button() == 0).then_some(Gesture::PressWay(way))
                });
                html! {
                    <button class={["way ", way.name(), exit].concat()} aria-label={name}
                        aria-disabled={flag(!props.open[way as usize])} {onclick} {onpointerdown}>
                        {icons::AHEAD.view()}
                    </button>
                }
            });
        let onpointerdown = scope.callback(|press: PointerEvent| {
            events::capture(&press);
            Gesture::Press(events::on_screen(&press))
        });
        let release = send(context, Gesture::Release);
        html! {
            <div class="pad" {onpointerdown} onpointerup={&release} onpointercancel={release}
                onpointermove={scope.callback(|drag: PointerEvent| Gesture::Drag(events::on_screen(&drag)))}
                oncontextmenu={|long_press: MouseEvent| long_press.prevent_default()}>
                {for ways}
            </div>
        }
    }
}
