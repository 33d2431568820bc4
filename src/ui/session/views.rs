//! The controls that every game's session has, whatever its rules.

use yew::prelude::*;

use super::{Mode, Request};
use crate::route::Route;
use crate::ui::components::controls::{link, primary_link};
use crate::ui::components::text::{group, paragraph, problem_page};
use crate::ui::components::{Share, Transport};
use crate::words::count;

pub struct Sitting {
    pub puzzle: Route,
    pub(super) mode: Mode,
    pub(super) on_request: Callback<Request>,
}

impl Sitting {
    pub fn is_replay(&self) -> bool {
        !matches!(self.mode, Mode::Playing(_))
    }

    pub fn on_restart(&self) -> Callback<MouseEvent> {
        self.on_request.reform(|_| Request::Restart)
    }

    pub fn can_bring_back(&self) -> bool {
        matches!(&self.mode, Mode::Playing(journal) if journal.can_bring_back())
    }

    /// What to show instead of the game, if its replay cannot be watched.
    pub fn refusal(&self) -> Option<Html> {
        let why =
            "Its moves are cut short, or cannot be played in this puzzle. Ask for the link again.";
        matches!(self.mode, Mode::BrokenReplay).then(|| {
            problem_page(
                "This replay does not work",
                vec![paragraph("", why)],
                vec![primary_link("Play it yourself", &self.puzzle)],
            )
        })
    }

    pub fn replay_controls(&self) -> Option<Html> {
        let Mode::Watching { codes, position } = &self.mode else { return None };
        let on_seek = self.on_request.reform(Request::Seek);
        let (position, length) = (*position, codes.len());
        let transport = html! { <Transport {position} {length} {on_seek} starts_playing=true /> };
        let note =
            vec![paragraph("muted", "This is a replay."), link("Play it yourself", &self.puzzle)];
        Some(group("replay", vec![transport, group("row centred", note)]))
    }

    /// Buttons that share a result: with the plain puzzle, and with the moves.
    pub fn shares(&self, line: String) -> Html {
        let Mode::Playing(journal) = &self.mode else { return Html::default() };
        let replay = Route::Replay(Box::new(self.puzzle.clone()), journal.tape.written());
        html! {
            <>
                <Share label="Share" line={line.clone()} route={self.puzzle.clone()} />
                <Share label="Share a replay" {line} route={replay} />
            </>
        }
    }

    /// The best score that the player has had in this puzzle.
    pub fn best(&self) -> Option<usize> {
        let Mode::Playing(journal) = &self.mode else { return None };
        journal.best()
    }

    pub fn best_sentence(&self, noun: &str) -> String {
        self.best().map_or(String::new(), |best| format!(" Your best here: {}.", count(best, noun)))
    }
}
