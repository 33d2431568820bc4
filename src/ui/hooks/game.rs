//! Gives any game its saving, resuming and replay.

use yew::prelude::*;

use super::{UseSharedHandle, use_notices, use_shared, use_window_event};
use crate::app::link::{AnyLink, GameLink, PageLink};
use crate::app::session::Session;
use crate::play::Game;
use crate::ui::browser::device;

pub type UseGameHandle<G> = UseSharedHandle<Session<G>>;

/// The link is read once: key the component by it if it can change.
#[hook]
pub fn use_game<G: Game>(
    link: &GameLink<AnyLink>,
    new_game: impl FnOnce() -> G,
) -> UseGameHandle<G> {
    let session = use_shared(|| {
        Session::open(new_game(), link.puzzle.address(), link.replay.as_deref(), device())
    });
    use_window_event("storage", session.callback(|session, _| session.catch_up()));
    use_notices(&session, Session::take_notice);
    session
}
