//! Hooks that several pages share.

mod address;
mod events;
mod id;
mod preference;
mod printout;
mod shared;
mod task;

pub use address::use_address;
pub use events::{
    use_effect_on_change, use_focus_rescue, use_is_in_view, use_keys, use_second_tap_guard,
    use_window_event,
};
pub use id::use_id;
pub use preference::use_preference;
pub use printout::use_printout;
pub use shared::{
    Notify, UseGameHandle, UseSharedHandle, use_form, use_game, use_notices, use_shared,
};
pub use task::{use_gradual, use_latest, use_task};
