//! The button that silences every game.

use yew::prelude::*;

use super::{Button, icons};
use crate::app::saves::Preference;
use crate::ui::hooks::use_preference;

#[component]
pub fn MuteButton() -> Html {
    let (is_muted, set_muted) = use_preference(Preference::Muted);
    html! {
        <span class="mute">
            <Button
                label="Mute"
                icon={if is_muted { icons::SILENCE } else { icons::SOUND }}
                icon_only=true
                pressed={is_muted}
                onclick={set_muted.reform(move |_| !is_muted)}
            />
        </span>
    }
}
