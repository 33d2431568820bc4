//! Hooks that several pages share.

mod address;
mod changes;
mod events;
mod form;
mod game;
mod id;
mod in_view;
mod notices;
mod preference;
mod printout;
mod shared;
mod slices;
mod task;
mod worker;

pub use address::use_address;
pub use changes::{use_effect_on_change, use_focus_rescue};
pub use events::{use_keys, use_second_tap_guard, use_window_event};
pub use form::use_form;
pub use game::{UseGameHandle, use_game};
pub use id::use_id;
pub use in_view::use_is_in_view;
pub use notices::{Notify, use_notices};
pub use preference::use_preference;
pub use printout::use_printout;
pub use shared::{UseSharedHandle, use_shared};
pub use slices::use_slices;
pub use task::{use_gradual, use_task};
pub use worker::use_worker;
