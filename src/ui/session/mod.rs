//! A game on a page: played and saved, or watched from a replay link. All three games use this.

mod journal;
mod views;

use std::ops::Deref;

use gloo::events::EventListener;
use yew::Callback;

use super::browser::events;
use crate::history::{Coded, Game, Tape, replay};
use crate::route::Route;
use journal::Journal;
use views::Sitting;

/// What a page passes on to its session.
#[derive(Clone, Copy)]
pub enum Request {
    Restart,
    /// Takes back a restart.
    BringBack,
    /// Another tab has saved something.
    CatchUp,
    /// Shows a replay after this many moves.
    Seek(usize),
}

pub struct Session<G: Game> {
    game: G,
    /// The latest move, or why it was refused.
    pub last: Option<Result<G::Move, G::Refusal>>,
    /// Counts moves and refusals, so that each can start its animation afresh.
    pub beat: usize,
    pub sitting: Sitting,
    _other_tabs: EventListener,
}

pub enum Mode {
    Playing(Journal),
    /// A replay has no journal, so it cannot touch the viewer's own save.
    Watching {
        codes: Vec<u32>,
        position: usize,
    },
    BrokenReplay,
}

impl<G: Game> Session<G> {
    pub fn open(
        mut game: G,
        puzzle: Route,
        shared: Option<&str>,
        on_request: Callback<Request>,
    ) -> Self {
        let mode = match shared.map(|text| Tape::read(&puzzle.address(), text)) {
            None => Mode::Playing(Journal::new(&puzzle)),
            Some(Some((_, codes))) if replay(&mut game, &codes) => {
                Mode::Watching { codes, position: 0 }
            }
            Some(_) => Mode::BrokenReplay,
        };
        game.restart();
        let _other_tabs = events::on_window("storage", on_request.reform(|_| Request::CatchUp));
        let mut session = Self {
            game,
            last: None,
            beat: 0,
            sitting: Sitting { puzzle, mode, on_request },
            _other_tabs,
        };
        session.serve(Request::CatchUp);
        session
    }

    /// Plays moves until one is refused, and saves.
    pub fn play(&mut self, moves: &[G::Move]) {
        self.serve(Request::CatchUp);
        let Mode::Playing(journal) = &mut self.sitting.mode else { return };
        let mut has_moved = false;
        for &next in moves {
            self.beat += 1;
            if self.last.insert(self.game.play(next).map(|()| next)).is_err() {
                break;
            }
            journal.tape.push(next.code());
            has_moved = true;
        }
        if has_moved {
            journal.save(self.game.standing());
        }
    }

    pub fn serve(&mut self, request: Request) {
        let game = &mut self.game;
        match (request, &mut self.sitting.mode) {
            (Request::Restart, Mode::Playing(journal)) => {
                journal.start_again(game.standing());
                game.restart();
                journal.save(game.standing());
                self.last = None;
            }
            (Request::BringBack, Mode::Playing(journal)) => {
                replay(game, &journal.bring_back());
                journal.save(game.standing());
            }
            (Request::CatchUp, Mode::Playing(journal)) => {
                let Some(codes) = journal.news() else { return };
                game.restart();
                if !replay(game, &codes) {
                    game.restart();
                    journal.clear();
                    journal.bar("is damaged");
                }
                self.last = None;
            }
            (Request::Seek(target), Mode::Watching { codes, position }) => {
                if target < *position {
                    game.restart();
                    *position = 0;
                }
                replay(game, &codes[*position..target]);
                self.last = codes[..target].last().map(|&code| Ok(G::Move::from_code(code)));
                (*position, self.beat) = (target, target);
            }
            _ => {}
        }
    }
}

impl<G: Game> Deref for Session<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}
