//! The games in progress, in one row that scrolls.

use yew::prelude::*;

use crate::app::games::GamesInProgress;
use crate::app::link::PageLink;
use crate::ui::browser::device;
use crate::ui::components::{DeletedList, SavedLink};
use crate::ui::hooks::{use_notices, use_shared};

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Counts the imports. Each may bring more games, so a change renders the list again.
    pub imports: usize,
}

#[component]
pub fn Resume(_: &Props) -> Html {
    let games = use_shared(|| GamesInProgress::open(device().store));
    use_notices(&games, GamesInProgress::take_notice);
    let on_delete = games.callback(GamesInProgress::delete);
    let links = games.borrow().links();
    html! {
        <>
            <div class="resume">
                for game in links {
                    <SavedLink
                        key={game.address()}
                        verb="Continue: "
                        title={game.title()}
                        to={game.address()}
                        on_delete={let game = game.clone(); on_delete.reform(move |_| game.clone())}
                    />
                }
            </div>
            <DeletedList titles={games.borrow().deleted.titles()} on_undo={games.callback(GamesInProgress::undo_deletion)} />
        </>
    }
}
