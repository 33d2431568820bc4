//! Links for a player who returns: the adventure, today's puzzles, and the games in progress.

use yew::prelude::*;

use crate::app::games::GamesInProgress;
use crate::app::link::{AdventureLink, AnyLink, DailyLink, PageLink};
use crate::ui::browser::device;
use crate::ui::components::{ButtonLink, DeletedList, Folded, SavedLink, icons};
use crate::ui::hooks::{use_notices, use_shared};

const MOST_IN_VIEW: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub streak: AttrValue,
    /// Counts the imports. Each may bring more games, so a change renders the list again.
    pub imports: usize,
}

#[component]
pub fn Resume(Props { streak, .. }: &Props) -> Html {
    let games = use_shared(|| GamesInProgress::open(device().store));
    use_notices(&games, GamesInProgress::take_notice);
    let on_delete = games.callback(GamesInProgress::delete);
    let links = games.borrow().links();
    let (latest, older) = links.split_at(links.len().min(MOST_IN_VIEW));
    html! {
        <div class="resume stack centred">
            <div class="chips">
                <ButtonLink label="Adventure" to={AdventureLink.address()} icon={icons::MAP} />
                <ButtonLink label="Today's puzzles" to={DailyLink(None).address()} icon={icons::CALENDAR} />
            </div>
            <p class="muted">{streak}</p>
            {view_games(latest, &on_delete)}
            if !older.is_empty() {
                <Folded label="Older games in progress">{view_games(older, &on_delete)}</Folded>
            }
            <DeletedList titles={games.borrow().deleted.titles()} on_undo={games.callback(GamesInProgress::undo_deletion)} />
        </div>
    }
}

fn view_games(games: &[AnyLink], on_delete: &Callback<AnyLink>) -> Html {
    html! {
        <div class="row centred">
            for game in games.iter().cloned() {
                <SavedLink
                    key={game.address()}
                    verb="Continue: "
                    title={game.title()}
                    to={game.address()}
                    on_delete={let game = game.clone(); on_delete.reform(move |_| game.clone())}
                />
            }
        </div>
    }
}
