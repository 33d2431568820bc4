//! Hooks that several pages share.

mod address;
mod app_state;
mod effects;
mod events;
mod id;
mod printout;
mod shared;
mod task;

pub use address::use_address;
pub use app_state::{
    Notify, ShowPrintSection, UseGameHandle, use_form, use_game, use_notices, use_preference,
    use_print_section,
};
pub use effects::{use_effect_on_change, use_focus_rescue};
pub use events::{use_is_in_view, use_keys, use_second_tap_guard, use_window_event};
pub use id::use_id;
pub use printout::use_printout;
pub use shared::{UseSharedHandle, use_shared};
pub use task::{use_gradual, use_latest, use_task};
