//! The ways back in: today's puzzles, and the games in progress.

use yew::prelude::*;

use crate::route::{self, Route};
use crate::saves;
use crate::ui::browser::storage::Local;
use crate::ui::components::controls::{folded, link};
use crate::ui::components::text::{group, paragraph};
use crate::ui::pages::daily;

const MOST_IN_VIEW: usize = 4;

pub fn view() -> Html {
    let game = |address: &String| {
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let puzzle = route::read(path, query, 0.into()).ok()?.route;
        Some(link(&format!("Continue: {}", puzzle.title()), &puzzle))
    };
    let mut games: Vec<_> = saves::unfinished(&Local).iter().filter_map(game).collect();
    let older = games.split_off(games.len().min(MOST_IN_VIEW));
    let mut parts = vec![
        group(
            "row centred",
            vec![
                link("Today's puzzles", &Route::Daily(None)),
                paragraph("muted", &daily::streak()),
            ],
        ),
        group("row centred", games),
    ];
    if !older.is_empty() {
        parts.push(folded("Older games in progress", false, vec![group("row centred", older)]));
    }
    group("resume stack centred", parts)
}
