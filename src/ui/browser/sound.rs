//! Each cue as a few soft notes, and a short vibration where the device has one.

use std::cell::OnceCell;

use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, Navigator, OscillatorType};

use crate::play::Cue;

const ATTACK_SECONDS: f64 = 0.008;
/// A note fades exponentially, so it can only come close to nothing.
const SILENCE: f32 = 0.0001;

struct Sound {
    /// The pitch of each note in turn.
    hertz: &'static [f32],
    seconds_apart: f64,
    seconds_long: f64,
    volume: f32,
    vibration_milliseconds: u32,
}

impl Sound {
    fn of(cue: Cue) -> Self {
        let sound = |hertz, seconds_apart, seconds_long, volume, vibration_milliseconds| Self {
            hertz,
            seconds_apart,
            seconds_long,
            volume,
            vibration_milliseconds,
        };
        match cue {
            Cue::Step => sound(&[330.0], 0.0, 0.06, 0.04, 0),
            Cue::Bump => sound(&[196.0, 147.0], 0.05, 0.12, 0.12, 20),
            Cue::Find => sound(&[988.0, 1319.0], 0.07, 0.25, 0.07, 12),
            Cue::Door => sound(&[220.0, 294.0], 0.07, 0.14, 0.08, 0),
            Cue::Orb => sound(&[587.0, 880.0, 1175.0], 0.06, 0.3, 0.06, 12),
            Cue::Win => sound(&[523.0, 659.0, 784.0, 1047.0, 1319.0], 0.09, 0.5, 0.08, 60),
        }
    }

    fn play_on(&self, audio: &AudioContext) -> Result<(), JsValue> {
        // A phone suspends the audio when the page is hidden.
        _ = audio.resume()?;
        let mut start = audio.current_time();
        for &hertz in self.hertz {
            let end = start + self.seconds_long;
            let envelope = audio.create_gain()?;
            envelope.gain().set_value_at_time(0.0, start)?;
            envelope.gain().linear_ramp_to_value_at_time(self.volume, start + ATTACK_SECONDS)?;
            envelope.gain().exponential_ramp_to_value_at_time(SILENCE, end)?;
            envelope.connect_with_audio_node(&audio.destination())?;

            let tone = audio.create_oscillator()?;
            tone.set_type(OscillatorType::Triangle);
            tone.frequency().set_value(hertz);
            tone.connect_with_audio_node(&envelope)?;
            tone.start_with_when(start)?;
            tone.stop_with_when(end)?;
            start += self.seconds_apart;
        }
        Ok(())
    }
}

thread_local! {
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Does nothing until the user has touched the page or pressed a key. A failure is only silence.
pub fn play(cue: Cue) {
    let navigator = gloo::utils::window().navigator();
    if !navigator.user_activation().has_been_active() {
        return;
    }
    let sound = Sound::of(cue);
    AUDIO.with(|audio| {
        if let Some(audio) = audio.get_or_init(|| open_audio(&navigator)) {
            _ = sound.play_on(audio);
        }
    });
    if sound.vibration_milliseconds > 0 && Reflect::has(&navigator, &"vibrate".into()) == Ok(true) {
        navigator.vibrate_with_duration(sound.vibration_milliseconds);
    }
}

/// An ambient session obeys an iPhone's silent switch, and leaves the user's music playing.
fn open_audio(navigator: &Navigator) -> Option<AudioContext> {
    if let Ok(session) = Reflect::get(navigator, &"audioSession".into()) {
        _ = Reflect::set(&session, &"type".into(), &"ambient".into());
    }
    AudioContext::new().ok()
}
