//! The games that can be taken up again.

use crate::app::link::AnyLink;
use crate::app::{Store, saves};

/// The latest first.
pub(crate) fn games_in_progress(store: &dyn Store) -> Vec<AnyLink> {
    saves::unfinished(store).iter().filter_map(|address| AnyLink::of_game(address)).collect()
}
