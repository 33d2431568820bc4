//! Back, play, forward, speed and a scrubber, for anything that has numbered steps.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::controls::button;
use super::fields::slider;
use super::icons;
use super::text::group;
use crate::ui::browser::events;
use crate::ui::send;

/// Each speed's name, and its beats in four seconds.
const SPEEDS: [(&str, u32); 4] = [("1×", 4), ("2×", 8), ("5×", 20), ("½×", 2)];
/// A longer run beats faster, and then takes several steps a beat.
const MOST_SLOW_STEPS: usize = 60;
const MOST_BEATS: usize = 200;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: usize,
    pub length: usize,
    pub on_seek: Callback<usize>,
    #[prop_or_default]
    pub starts_playing: bool,
}

#[derive(Clone)]
pub enum Intent {
    Seek(usize),
    Nudge(isize),
    PlayOrPause,
    Beat,
    NextSpeed,
}

pub struct Transport {
    next_beat: Option<Timeout>,
    speed: usize,
    _keys: EventListener,
}

impl Component for Transport {
    type Message = Intent;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let scope = context.link();
        if context.props().starts_playing {
            scope.send_message(Intent::PlayOrPause);
        }
        let _keys = events::listen_for_keys(intent_for, scope.callback(|intent| intent));
        Self { next_beat: None, speed: 0, _keys }
    }

    fn update(&mut self, context: &Context<Self>, intent: Intent) -> bool {
        let &Props { position, length, ref on_seek, .. } = context.props();
        let was_playing = self.next_beat.take().is_some();
        let (target, plays) = match intent {
            Intent::Seek(step) => (step, false),
            Intent::Nudge(steps) => (position.saturating_add_signed(steps), false),
            Intent::PlayOrPause if position == length => (0, true),
            Intent::PlayOrPause => (position, !was_playing),
            Intent::Beat => (position + length.div_ceil(MOST_BEATS), true),
            Intent::NextSpeed => {
                self.speed = (self.speed + 1) % SPEEDS.len();
                (position, was_playing)
            }
        };
        if plays && target < length {
            let scope = context.link().clone();
            let delay = if length > MOST_SLOW_STEPS { 500 } else { 4000 } / SPEEDS[self.speed].1;
            self.next_beat = Some(Timeout::new(delay, move || scope.send_message(Intent::Beat)));
        }
        on_seek.emit(target.min(length));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &Props { position, length, .. } = context.props();
        let (label, icon) =
            if self.next_beat.is_some() { ("Pause", icons::PAUSE) } else { ("Play", icons::PLAY) };
        let on_scrub =
            context.link().callback(|text: String| Intent::Seek(text.parse().unwrap_or(0)));
        let buttons = vec![
            button("Back", send(context, Intent::Nudge(-1)))
                .icon_only(icons::BACK)
                .enabled(position > 0)
                .view(),
            button(label, send(context, Intent::PlayOrPause)).icon(icon).view(),
            button("Forward", send(context, Intent::Nudge(1)))
                .icon(icons::FORWARD)
                .primary()
                .enabled(position < length)
                .view(),
            button(format!("Speed {}", SPEEDS[self.speed].0), send(context, Intent::NextSpeed))
                .view(),
        ];
        let scrubber =
            slider("Step", position, 0..=length, &format!("{position} / {length}"), &on_scrub);
        group("transport", vec![group("chips", buttons), scrubber])
    }
}

/// Page Up and Page Down are what a presenter's clicker sends.
fn intent_for(key: &KeyboardEvent) -> Option<Intent> {
    Some(match key.key().as_str() {
        "ArrowLeft" | "PageUp" => Intent::Nudge(-1),
        "ArrowRight" | "PageDown" => Intent::Nudge(1),
        "Home" => Intent::Seek(0),
        "End" => Intent::Seek(usize::MAX),
        "p" | "P" => Intent::PlayOrPause,
        " " if !events::is_on_control(key) => Intent::PlayOrPause,
        "s" | "S" => Intent::NextSpeed,
        _ => return None,
    })
}
