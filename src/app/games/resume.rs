//! The games that can be taken up again.

use crate::app::link::{self, AnyLink};
use crate::app::{Store, saves};

/// The latest first.
pub(crate) fn games_in_progress(store: &dyn Store) -> Vec<AnyLink> {
    let read = |address: String| link::read(&address, 0.into()).ok();
    saves::unfinished(store).into_iter().filter_map(read).map(|reading| reading.link).collect()
}
