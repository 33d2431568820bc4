//! The words under the room: how to play, and what just happened.

use yew::prelude::*;

use crate::app::games::dungeon::Verdicts;
use crate::app::saves::Preference;
use crate::play::quest::{INTRODUCTION, Quest};
use crate::ui::components::{Button, view_narration};
use crate::ui::hooks::{UseGameHandle, use_preference};

/// Whether the introduction is shown, and a callback that shows or hides it. A player is shown it
/// unasked only once.
#[hook]
pub fn use_introduction(is_playing: bool) -> (bool, Callback<bool>) {
    let (knows_rules, set_knows_rules) = use_preference(Preference::NoIntroduction);
    let is_shown = use_state_eq(|| is_playing && !knows_rules);
    let show = use_callback(is_shown.setter(), move |wanted, is_shown| {
        is_shown.set(wanted);
        set_knows_rules.emit(true);
    });
    (*is_shown, show)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handle: UseGameHandle<Quest>,
    pub verdicts: Verdicts,
    #[prop_or_default]
    pub shows_introduction: bool,
    #[prop_or_default]
    pub on_got_it: Callback<MouseEvent>,
}

#[component]
pub fn Commentary(props: &Props) -> Html {
    let session = props.handle.borrow();
    let is_doomed = session.known_mistake(props.verdicts).is_some();
    html! {
        <div class={classes!("commentary", is_doomed.then_some("doomed"))}>
            {view_narration(session.status(props.verdicts), session.game().is_won(), session.event_count())}
            if props.shows_introduction {
                <div class="introduction">
                    <div>
                        for line in INTRODUCTION {
                            <p>{line}</p>
                        }
                    </div>
                    <Button label="Got it" primary=true onclick={&props.on_got_it} />
                </div>
            } else if let Some(why) = session.refusal() {
                <p class="problem" role="alert">{why}</p>
            }
        </div>
    }
}
