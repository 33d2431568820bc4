//! The dungeon and the vault, where the referee may keep a mistake to itself.

use crate::app::Notice;
use crate::app::session::Session;
use crate::play::quest::{Move, Quest};
use crate::play::{Game, Standing};

/// When the player wants to hear the referee's verdicts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdicts {
    AtOnce,
    AtTheEnd,
}

/// What is said beside the status line.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Remark {
    Refusal(String),
    EarlierMistake(String),
}

impl Session<Quest> {
    pub fn attempt(&mut self, next: Move) {
        if self.is_replay() {
            self.tell(Notice::OnlyAReplay);
        }
        self.catch_up();
        match next {
            Move::Undo if self.can_undo_restart() => self.undo_restart(),
            _ => self.play(&[next]),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.game().purchases().is_empty() || self.has_earlier_try()
    }

    fn can_undo_restart(&self) -> bool {
        self.has_earlier_try() && self.game().purchases().is_empty()
    }

    pub fn is_silent_level(&self) -> bool {
        self.occasion().level().is_some_and(|level| level.is_silent())
    }

    /// A replay tells all, and a silent level nothing, whatever the player prefers.
    pub fn verdicts(&self, prefers_to_wait: bool) -> Verdicts {
        let waits = (prefers_to_wait || self.is_silent_level()) && !self.is_replay();
        if waits { Verdicts::AtTheEnd } else { Verdicts::AtOnce }
    }

    /// The first fatal purchase, once the player is to hear of it.
    pub fn known_mistake(&self, verdicts: Verdicts) -> Option<usize> {
        let has_asked = self.last() == Some(Ok(Move::Hint));
        let is_told =
            verdicts == Verdicts::AtOnce || has_asked || self.game().standing() == Standing::Lost;
        self.game().first_fatal().filter(|_| is_told)
    }

    pub fn status(&self, verdicts: Verdicts) -> String {
        let said = self.game().narrate(self.last(), verdicts == Verdicts::AtOnce);
        let has_just_restarted = self.can_undo_restart() && self.last().is_none();
        if has_just_restarted { said + " Undo brings back your last try." } else { said }
    }

    pub fn remark(&self, verdicts: Verdicts) -> Option<Remark> {
        let quest = self.game();
        if let Some(Err(refusal)) = self.last().filter(|_| !quest.is_won()) {
            return Some(Remark::Refusal(quest.explain(refusal)));
        }
        let mistake = self.known_mistake(verdicts)?;
        let is_just_made = quest.just_bought().is_some() && mistake + 1 == quest.purchases().len();
        let is_in_status = is_just_made && !quest.is_lost();
        (!is_in_status).then(|| Remark::EarlierMistake(quest.recall_mistake(mistake)))
    }

    pub fn result_line(&self) -> String {
        self.game().result_line(self.knew().unwrap_or_default())
    }

    /// How a finished game went, and whether an earlier one went better.
    pub fn summary(&self) -> String {
        let summary = self.game().summary(self.knew());
        match self.best() {
            Some(best) if best < self.game().help_count() => {
                summary + " You have won it before with less help."
            }
            _ => summary,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::Verdicts::*;
    use super::*;
    use crate::app::Device;
    use crate::app::testing::device;
    use crate::testing::dungeon;

    fn open_on(device: &Device, tape: Option<&str>) -> Session<Quest> {
        Session::open(Quest::new(Rc::new(dungeon(42, 10))), "/a".into(), tape, device.clone())
    }

    fn walk(session: &mut Session<Quest>, rooms: &str) {
        for room in rooms.split(' ') {
            session.attempt(Move::Door(session.game().door_by_initial(room).unwrap()));
        }
    }

    fn win(session: &mut Session<Quest>) {
        while !session.game().is_won() {
            let next = session.game().nearest_minimum_tree()[session.game().purchases().len()];
            session.attempt(Move::Door(next.edge));
        }
    }

    fn after_rooms(rooms: &str) -> Session<Quest> {
        let mut session = open_on(&device(), None);
        walk(&mut session, rooms);
        session
    }

    #[test]
    fn undo_takes_back_a_reset_after_a_reload_and_the_game_is_still_unaided() {
        let device = device();
        let mut session = open_on(&device, None);
        walk(&mut session, "I B");
        session.restart();

        let mut session = open_on(&device, None);
        assert!(session.can_undo() && session.status(AtOnce).ends_with("your last try."));
        session.attempt(Move::Undo);
        assert_eq!(session.game().points(), 20.into());
        win(&mut session);
        assert_eq!(session.summary(), "You followed Prim's rule throughout, with no help.");
    }

    #[test]
    fn a_result_owns_up_to_what_came_before_it() {
        let lose: fn(&mut Session<Quest>) = |session| walk(session, "G E C E F I B");
        let befores = [
            (lose, "after seeing the answer", None),
            (win, "having solved it before", Some(0)),
            (|session| session.attempt(Move::Hint), "on another try", Some(0)),
        ];
        for (before, admission, best) in befores {
            let device = device();
            let mut session = open_on(&device, None);
            before(&mut session);
            session.restart();

            let mut session = open_on(&device, None);
            win(&mut session);
            for said in [session.summary(), session.result_line()] {
                assert!(said.ends_with(&format!("with no hints, {admission}.")), "{said}");
            }
            assert_eq!(session.best(), best);
        }
    }

    #[test]
    fn rewinding_from_the_ending_is_seeing_the_answer() {
        let mut session = after_rooms("G E C E F I B");
        assert!(session.result_line().ends_with("with no help."));
        session.attempt(Move::Rewind);
        win(&mut session);
        assert!(session.summary().ends_with("taken back, after seeing the answer."));
    }

    #[test]
    fn a_mistake_is_told_once_at_a_time() {
        let session = after_rooms("I E");
        assert!(session.status(AtOnce).starts_with("Now you cannot win."));
        assert_eq!(session.remark(AtOnce), None);
        let Some(Remark::EarlierMistake(told)) = after_rooms("I E F").remark(AtOnce) else {
            panic!("the mistake was not recalled")
        };
        assert!(told.starts_with("It went wrong at I–E (4)."));
    }

    #[test]
    fn a_mistake_that_is_kept_back_comes_out_with_a_hint_or_the_loss() {
        let mut session = after_rooms("G E");
        assert_eq!((session.known_mistake(AtTheEnd), session.remark(AtTheEnd)), (None, None));
        session.attempt(Move::Hint);
        assert_eq!(session.known_mistake(AtTheEnd), Some(1));
        assert_eq!(after_rooms("G E C E F I B").known_mistake(AtTheEnd), Some(1));
    }

    #[test]
    fn a_door_in_a_replay_says_why_it_does_nothing() {
        let mut session = open_on(&device(), Some(&crate::play::Tape::new("/a").written()));
        session.attempt(Move::Door(0));
        assert_eq!(session.take_notice(), Some(Notice::OnlyAReplay));
        assert!(session.game().purchases().is_empty());
    }
}
