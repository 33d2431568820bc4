//! The four tiles that can be pressed. Turns taps, holds and swipes into moves.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use yew::prelude::*;

use crate::draw::{Direction, Point};
use crate::play::labyrinth::LabyrinthMove;
use crate::ui::browser::pointer;
use crate::ui::browser::tasks::{self, Task};
use crate::ui::components::{Icon, aria_flag, icons};

const SWIPE_PIXELS: f64 = 28.0;
const HOLD_MILLISECONDS: u32 = 320;
const REPEAT_MILLISECONDS: u32 = 140;
const WAYS: [(Direction, &str); 4] = [
    (Direction::Up, "Up"),
    (Direction::Right, "Right"),
    (Direction::Down, "Down"),
    (Direction::Left, "Left"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub open: Vec<Direction>,
    pub way_out: Option<Direction>,
    pub on_move: Callback<LabyrinthMove>,
}

#[derive(Default)]
struct PadPress {
    began_at: Option<Point>,
    /// The press became a hold or a swipe, so the click that ends it is not a step.
    is_spent: bool,
    /// The ways that are open now, which change under a held finger.
    open: Vec<Direction>,
}

#[component]
pub fn Pad(Props { open, way_out, on_move }: &Props) -> Html {
    let press = use_mut_ref(PadPress::default);
    let hold = use_mut_ref(|| None::<Task>);
    press.borrow_mut().open.clone_from(open);

    let onpointerdown = {
        let press = press.clone();
        move |event: PointerEvent| {
            pointer::capture(&event);
            let mut press = press.borrow_mut();
            press.began_at = Some(pointer::on_screen(&event));
            press.is_spent = false;
        }
    };
    let onpointermove = {
        let press = press.clone();
        let hold = hold.clone();
        let on_move = on_move.clone();
        move |event: PointerEvent| {
            let mut press = press.borrow_mut();
            let to = pointer::on_screen(&event);
            if let Some(from) = press.began_at
                && (to - from).length() > SWIPE_PIXELS
            {
                hold.take();
                press.began_at = None;
                press.is_spent = true;
                on_move.emit(LabyrinthMove::Run(Direction::nearest(to - from)));
            }
        }
    };
    let release = Callback::from({
        let press = press.clone();
        let hold = hold.clone();
        move |_| {
            hold.take();
            press.borrow_mut().began_at = None;
        }
    });
    let start_holding = |way: Direction| {
        let press = press.clone();
        let hold = hold.clone();
        let on_move = on_move.clone();
        move |event: PointerEvent| {
            if event.button() == 0 {
                let stepping = keep_stepping(way, press.clone(), on_move.clone());
                hold.replace(Some(tasks::spawn(stepping)));
            }
        }
    };
    let step = |way: Direction| {
        let press = press.clone();
        let on_move = on_move.clone();
        move |click: MouseEvent| {
            let is_from_keyboard = click.detail() == 0;
            if is_from_keyboard || !press.borrow().is_spent {
                on_move.emit(LabyrinthMove::Step(way));
            }
        }
    };
    html! {
        <div
            class="pad"
            {onpointerdown}
            {onpointermove}
            onpointerup={&release}
            onpointercancel={&release}
            oncontextmenu={|long_press: MouseEvent| long_press.prevent_default()}
        >
            for (way, label) in WAYS {
                <button
                    class={classes!("way", way.name(), (*way_out == Some(way)).then_some("to-exit"))}
                    aria-label={label}
                    aria-disabled={aria_flag(!open.contains(&way))}
                    onclick={step(way)}
                    onpointerdown={start_holding(way)}
                >
                    <Icon glyph={icons::AHEAD} />
                </button>
            }
        </div>
    }
}

async fn keep_stepping(
    way: Direction,
    press: Rc<RefCell<PadPress>>,
    on_move: Callback<LabyrinthMove>,
) {
    TimeoutFuture::new(HOLD_MILLISECONDS).await;
    while press.borrow().open.contains(&way) {
        press.borrow_mut().is_spent = true;
        on_move.emit(LabyrinthMove::Step(way));
        TimeoutFuture::new(REPEAT_MILLISECONDS).await;
    }
}
