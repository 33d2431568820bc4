//! A game on a page: played and saved, perhaps as a race, or watched from a replay link.
//! Every game uses this.

mod autosave;
mod ending;
mod occasion;
mod race;
#[cfg(test)]
mod race_tests;
#[cfg(test)]
mod tests;

use super::link::Recording;
use super::playback::Seek;
use super::saves::{self, Award, StarBook, Try};
use super::{Device, Notice};
use crate::english::count;
use crate::play::{
    Coded, Cue, Feat, Foreknowledge, Game, Narration, Standing, Stars, Tape, Unplayable, play_tape,
    replay,
};
use autosave::Autosave;
pub(crate) use ending::{Ending, NextLink, SharedRace};
pub(crate) use occasion::Occasion;
pub(crate) use race::{Race, RaceResult};

pub(crate) struct Session<G: Game> {
    game: G,
    address: String,
    occasion: Occasion,
    mode: Mode,
    race: Option<Race<G>>,
    last: Option<Result<G::Move, G::Refusal>>,
    event_count: usize,
    /// The win on show is an earlier one that the player has just gone back to.
    is_earlier_win: bool,
    notice: Option<Notice>,
    cue: Option<Cue>,
}

enum Mode {
    Playing(Box<Autosave>),
    /// A replay has no autosave, so it cannot touch the viewer's own game.
    Watching {
        codes: Vec<u32>,
        position: usize,
    },
    Broken(RecordingFault),
}

/// Why the replay or the race in a link cannot be used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RecordingFault {
    /// `replay` or `race`
    pub kind: &'static str,
    pub why: Unplayable,
}

impl<G: Game> Session<G> {
    /// Resumes the saved game of the puzzle at `address`, or of a race on it. A replay is shown from
    /// its start.
    pub fn open(
        mut game: G,
        address: String,
        recording: Option<&Recording>,
        device: Device,
    ) -> Self {
        let (mode, race) = match recording {
            None => (Mode::Playing(Box::new(Autosave::new(&address, device))), None),
            Some(Recording::Replay(tape)) => match play_tape(&mut game, &address, tape) {
                Ok(codes) => (Mode::Watching { codes, position: 0 }, None),
                Err(why) => (Mode::Broken(RecordingFault { kind: "replay", why }), None),
            },
            Some(link @ Recording::Race(challenge)) => {
                let autosave = Autosave::new(&link.address_on(&address), device);
                match Race::on(&game, &address, challenge, &autosave.other_wins()) {
                    Ok(race) => (Mode::Playing(Box::new(autosave)), Some(race)),
                    Err(why) => (Mode::Broken(RecordingFault { kind: "race", why }), None),
                }
            }
        };
        game.restart();
        let occasion = Occasion::of(&address);
        let mut session = Self {
            game,
            address,
            occasion,
            mode,
            race,
            last: None,
            event_count: 0,
            is_earlier_win: false,
            notice: None,
            cue: None,
        };
        session.catch_up();
        // A game won in an earlier save format has yet to be given its stars.
        session.record_stars();
        session
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// The address of the puzzle, without any replay or race.
    pub fn address(&self) -> &str {
        &self.address
    }

    pub fn occasion(&self) -> Occasion {
        self.occasion
    }

    pub fn race(&self) -> Option<&Race<G>> {
        self.race.as_ref()
    }

    /// The score to beat, while a race is under way.
    pub fn dare(&self) -> Option<String> {
        let race = self.race()?;
        (self.game.standing() == Standing::Playing).then(|| race.dare())
    }

    /// How the race came out, once it is over.
    pub fn race_result(&self) -> Option<RaceResult> {
        let race = self.race()?;
        let is_over = self.game.standing() != Standing::Playing;
        is_over.then(|| race.result(self.feat(), &self.address, self.shows_answer()))
    }

    pub fn feat(&self) -> Feat {
        self.game.feat(self.knew().unwrap_or_default())
    }

    /// The stars that a won game has earned. A player who has seen the answer gets only one.
    pub fn stars(&self) -> Option<Stars> {
        let has_seen_answer = self.autosave().is_some_and(|it| it.knew() == Foreknowledge::Shown);
        let is_won = matches!(self.game.standing(), Standing::Won(_));
        is_won.then(|| if has_seen_answer { Stars::ONE } else { self.game.stars() })
    }

    /// The latest move, or why it was refused.
    pub fn last(&self) -> Option<Result<G::Move, G::Refusal>> {
        self.last
    }

    /// Counts moves and refusals, so that each can start its animation afresh.
    pub fn event_count(&self) -> usize {
        self.event_count
    }

    /// What the player knew of the puzzle before this try. A replay's link does not say, so there
    /// it is `None`.
    pub fn knew(&self) -> Option<Foreknowledge> {
        Some(self.autosave()?.knew())
    }

    /// The best score that the player has had in this puzzle.
    pub fn best(&self) -> Option<usize> {
        saves::best(&*self.autosave()?.device().store, &self.address)
    }

    /// A sentence on the player's best score, if it is not this one. `noun` is what the score counts.
    pub fn best_sentence(&self, noun: &str) -> String {
        if self.knew() == Some(Foreknowledge::Shown) && self.stars().is_some() {
            return " You had seen the answer, so this win earns one star.".to_owned();
        }
        match self.best() {
            Some(best) if self.game.standing() != Standing::Won(best) => {
                format!(" Your best here: {}.", count(best, noun))
            }
            _ => String::new(),
        }
    }

    /// The game's own status, with a note in front if the win on show is an earlier one.
    pub fn announce(&self, said: Narration) -> Narration {
        if self.is_earlier_win {
            return Narration::shown("This is your earlier win.").and_show(&said.shown);
        }
        said
    }

    /// Whether the game is over and may show its answer. A lost one waits until it is asked.
    pub fn shows_answer(&self) -> bool {
        match self.game.standing() {
            Standing::Playing => false,
            Standing::Won(_) => true,
            Standing::Lost => self.knew().is_none_or(|knew| knew == Foreknowledge::Shown),
        }
    }

    /// The name of the adventure's level, or `kind` if the puzzle is not a level.
    pub fn name_or(&self, kind: &'static str) -> &'static str {
        self.occasion().level().map_or(kind, |level| level.name())
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    /// Whether the game makes sounds. One that belongs to a lesson never does.
    pub fn has_sound(&self) -> bool {
        !self.is_replay() && !self.address.starts_with("/learn")
    }

    /// What the latest move sounds like, if that has not been played yet.
    pub fn take_cue(&mut self) -> Option<Cue> {
        if self.has_sound() { self.cue.take() } else { None }
    }

    /// Plays moves until one is refused, and saves.
    pub fn play(&mut self, moves: &[G::Move]) {
        self.catch_up();
        let Mode::Playing(autosave) = &mut self.mode else { return };
        let mut has_moved = false;
        for &next in moves {
            if self.game.is_too_long() {
                self.notice = Some(Notice::OverlongGame);
                break;
            }
            let outcome = self.game.play(next);
            self.last = Some(outcome.map(|()| next));
            self.cue = self.game.cue(outcome.map(|()| next));
            self.event_count += 1;
            if outcome.is_err() {
                break;
            }
            autosave.tape.push(next.code());
            has_moved = true;
            if self.game.shows_answer() {
                autosave.set_knew(Foreknowledge::Shown);
            }
        }
        if has_moved {
            if self.game.standing() != Standing::Playing {
                autosave.admit_other_games();
            }
            if matches!(self.game.standing(), Standing::Won(_)) {
                self.cue = Some(Cue::Win);
            }
            self.save();
        }
    }

    /// Notes that the page is showing the answer. Nothing is saved for a puzzle that has no moves
    /// yet.
    pub fn see_answer(&mut self) {
        let Mode::Playing(autosave) = &mut self.mode else { return };
        let is_won = matches!(self.game.standing(), Standing::Won(_));
        if !is_won && autosave.knew() != Foreknowledge::Shown {
            autosave.set_knew(Foreknowledge::Shown);
            if !autosave.tape.is_empty() {
                self.save();
            }
        }
    }

    /// Notes that the player is following a link to a page that shows the answer.
    pub fn leave_for_answer(&mut self) {
        self.catch_up();
        self.see_answer();
        self.save();
    }

    pub fn restart(&mut self) {
        self.catch_up();
        let Mode::Playing(autosave) = &mut self.mode else { return };
        autosave.start_again(self.game.standing());
        self.restart_with(&[]);
        self.save();
    }

    pub fn has_earlier_try(&self) -> bool {
        self.autosave().is_some_and(Autosave::has_earlier_try)
    }

    /// Drops this try for the one before it, so a game offers this only when little would be lost.
    pub fn undo_restart(&mut self) {
        self.catch_up();
        let Mode::Playing(autosave) = &mut self.mode else { return };
        let Some(earlier) = autosave.take_latest_try() else { return };
        let dropped = autosave.tape.codes().into_iter();
        let (hints, others): (Vec<_>, Vec<_>) =
            dropped.partition(|&code| G::Move::from_code(code).is_hint());
        // A restart that is taken back before any move was not another try.
        let is_slip = others.is_empty() && autosave.knew() == Foreknowledge::Tried;
        let learnt = if is_slip { Foreknowledge::Nothing } else { autosave.knew() };
        self.go_back_to(&earlier, &hints, learnt);
    }

    /// Goes on with the oldest of the earlier tries, and keeps this one among them.
    pub fn switch_try(&mut self) {
        self.catch_up();
        let Mode::Playing(autosave) = &mut self.mode else { return };
        let Some(earlier) = autosave.take_oldest_try() else { return };
        autosave.start_again(self.game.standing());
        let learnt = autosave.knew();
        self.go_back_to(&earlier, &[], learnt);
    }

    /// The moves so far, which [`Self::return_to`] can go back to.
    pub fn bookmark(&self) -> Option<Tape> {
        Some(self.autosave()?.tape.clone())
    }

    /// Forgets the moves since the bookmark, which the player never meant to make.
    pub fn return_to(&mut self, bookmark: Tape) {
        let Mode::Playing(autosave) = &mut self.mode else { return };
        if autosave.tape != bookmark {
            let codes = bookmark.codes();
            autosave.tape = bookmark;
            self.restart_with(&codes);
            self.save();
        }
    }

    /// Loads whatever another tab has saved.
    pub fn catch_up(&mut self) {
        let Mode::Playing(autosave) = &mut self.mode else { return };
        match autosave.load_if_changed() {
            Ok(None) => {}
            Ok(Some(codes)) => self.restart_with(&codes),
            Err(notice) => self.notice = Some(notice),
        }
    }

    /// The link that shows the player's moves so far, if there are any.
    pub fn replay_address(&self) -> Option<String> {
        Some(Recording::Replay(self.tape_to_share()?).address_on(&self.address))
    }

    fn tape_to_share(&self) -> Option<String> {
        let tape = &self.autosave()?.tape;
        (!tape.is_empty()).then(|| tape.written())
    }

    pub fn is_replay(&self) -> bool {
        self.autosave().is_none()
    }

    pub fn recording_fault(&self) -> Option<RecordingFault> {
        match self.mode {
            Mode::Broken(fault) => Some(fault),
            _ => None,
        }
    }

    /// How many of a replay's moves have been shown, and how many there are.
    pub fn replay_progress(&self) -> Option<(usize, usize)> {
        match &self.mode {
            Mode::Watching { codes, position } => Some((*position, codes.len())),
            _ => None,
        }
    }

    pub fn seek(&mut self, seek: Seek) {
        let Mode::Watching { codes, position } = &mut self.mode else { return };
        let target = seek.target(*position, codes.len());
        if target < *position {
            self.game.restart();
            *position = 0;
        }
        replay(&mut self.game, &codes[*position..target]).expect("it played when it was opened");
        *position = target;
        self.last = codes[..target].last().map(|&code| Ok(G::Move::from_code(code)));
        self.event_count = target;
    }

    /// Returns to an earlier try. A won one comes back exactly as it ended. Any other
    /// is charged with the `hints` that were taken, and with what was `learnt`, since it was left.
    fn go_back_to(&mut self, earlier: &Try, hints: &[u32], learnt: Foreknowledge) {
        let codes = earlier.codes(&self.address).unwrap_or_default();
        self.adopt(&codes, earlier.knew);
        match self.game.standing() {
            Standing::Won(_) => self.is_earlier_win = true,
            Standing::Playing | Standing::Lost => {
                self.adopt(&[hints, &codes].concat(), earlier.knew.max(learnt));
                if let Some(hint) = self.game.hint_in_a_restart() {
                    self.play(&[hint]);
                }
            }
        }
        self.save();
    }

    /// Makes these moves the current try.
    fn adopt(&mut self, codes: &[u32], knew: Foreknowledge) {
        let Mode::Playing(autosave) = &mut self.mode else { return };
        autosave.tape = Tape::of(&self.address, codes);
        autosave.set_knew(knew);
        self.restart_with(codes);
    }

    /// Restarts the game and plays these moves, which must be those on the autosave's tape.
    fn restart_with(&mut self, codes: &[u32]) {
        let Mode::Playing(autosave) = &mut self.mode else { return };
        self.last = None;
        self.is_earlier_win = false;
        self.game.restart();
        if let Err(why) = replay(&mut self.game, codes) {
            self.game.restart();
            self.notice = Some(autosave.reject_moves(why));
        }
        if self.game.shows_answer() {
            autosave.set_knew(Foreknowledge::Shown);
        }
    }

    fn record_stars(&self) {
        if let Some(autosave) = self.autosave()
            && let Some(key) = self.occasion.star_key()
            && let Some(stars) = self.stars()
        {
            let award = Award { stars, knew: autosave.knew() };
            StarBook::record(&*autosave.device().store, key, &self.address, award);
        }
    }

    fn record_win(&self) {
        if let Some(autosave) = self.autosave()
            && let Standing::Won(score) = self.game.standing()
        {
            if autosave.knew() != Foreknowledge::Shown {
                saves::record_best(&*autosave.device().store, &self.address, score);
            }
            self.occasion.record_day(autosave.device());
        }
    }

    fn save(&mut self) {
        self.record_stars();
        self.record_win();
        if let Mode::Playing(autosave) = &mut self.mode {
            self.notice = autosave.save(self.game.standing()).or(self.notice);
        }
    }

    fn autosave(&self) -> Option<&Autosave> {
        match &self.mode {
            Mode::Playing(autosave) => Some(autosave),
            _ => None,
        }
    }
}
