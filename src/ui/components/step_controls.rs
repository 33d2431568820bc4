//! Back, play, forward, speed and a scrubber, for anything that has numbered steps.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::{Button, Slider, icons};
use crate::app::playback::{Seek, Speed};
use crate::ui::browser::keyboard;
use crate::ui::hooks::use_keys;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: usize,
    pub length: usize,
    pub on_seek: Callback<Seek>,
    #[prop_or_default]
    pub starts_playing: bool,
}

#[derive(Clone, Copy)]
enum StepControl {
    Seek(Seek),
    PlayOrPause,
    NextSpeed,
}

#[component]
pub fn StepControls(props: &Props) -> Html {
    let &Props { position, length, ref on_seek, starts_playing } = props;
    let is_playing = use_state_eq(|| starts_playing);
    let speed = use_state(Speed::default);

    use_effect_with((*is_playing, position, length, *speed), {
        let is_playing = is_playing.setter();
        let on_seek = on_seek.clone();
        move |&(was_playing, position, length, speed)| {
            if position == length {
                is_playing.set(false);
            }
            let delay = speed.beat_milliseconds(length);
            let next_beat =
                was_playing.then(|| Timeout::new(delay, move || on_seek.emit(Seek::Beat)));
            move || drop(next_beat)
        }
    });

    let on_control = Callback::from({
        let is_playing = is_playing.clone();
        let speed = speed.clone();
        let on_seek = on_seek.clone();
        move |control| match control {
            StepControl::Seek(seek) => {
                is_playing.set(false);
                on_seek.emit(seek);
            }
            StepControl::PlayOrPause => {
                if position == length {
                    on_seek.emit(Seek::To(0));
                }
                is_playing.set(!*is_playing);
            }
            StepControl::NextSpeed => speed.set(speed.next()),
        }
    });
    use_keys(control_for, on_control.clone());
    let on = |control: StepControl| on_control.reform(move |_| control);

    let (label, icon) = if *is_playing { ("Pause", icons::PAUSE) } else { ("Play", icons::PLAY) };
    html! {
        <div class="transport">
            <div class="chips">
                <Button
                    label="Back"
                    icon={icons::BACK}
                    icon_only=true
                    disabled={position == 0}
                    onclick={on(StepControl::Seek(Seek::Back))}
                />
                <Button {label} {icon} onclick={on(StepControl::PlayOrPause)} />
                <Button
                    label="Forward"
                    icon={icons::FORWARD}
                    primary=true
                    disabled={position == length}
                    onclick={on(StepControl::Seek(Seek::Forward))}
                />
                <Button label={format!("Speed {}", *speed)} cycles=true onclick={on(StepControl::NextSpeed)} />
            </div>
            <Slider
                label="Step"
                value={position}
                max={length}
                reading={format!("{position} / {length}")}
                on_slide={on_control.reform(|step| StepControl::Seek(Seek::To(step)))}
            />
        </div>
    }
}

/// Page Up and Page Down are what a presenter's clicker sends.
fn control_for(key: &KeyboardEvent) -> Option<StepControl> {
    Some(match key.key().as_str() {
        "ArrowLeft" | "PageUp" => StepControl::Seek(Seek::Back),
        "ArrowRight" | "PageDown" => StepControl::Seek(Seek::Forward),
        "Home" => StepControl::Seek(Seek::To(0)),
        "End" => StepControl::Seek(Seek::End),
        "p" | "P" => StepControl::PlayOrPause,
        " " if !keyboard::is_on_control(key) => StepControl::PlayOrPause,
        "s" | "S" => StepControl::NextSpeed,
        _ => return None,
    })
}
