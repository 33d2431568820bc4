//! The dungeon and the vault, where the referee may keep a mistake to itself.

use crate::app::Notice;
use crate::app::session::Session;
use crate::play::quest::{Quest, QuestMove};
use crate::play::{Game, Narration, Standing};

/// When the player wants to hear the referee's verdicts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verdicts {
    AtOnce,
    AtTheEnd,
}

impl Session<Quest> {
    pub fn attempt(&mut self, next: QuestMove) {
        if self.is_replay() {
            self.tell(Notice::OnlyAReplay);
        }
        self.catch_up();
        match next {
            QuestMove::Undo if self.can_undo_restart() => self.undo_restart(),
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

    /// When verdicts are given. Whatever the player prefers, a replay gives them at once, and a
    /// silent level at the end.
    pub fn verdicts(&self, prefers_to_wait: bool) -> Verdicts {
        let waits = (prefers_to_wait || self.is_silent_level()) && !self.is_replay();
        if waits { Verdicts::AtTheEnd } else { Verdicts::AtOnce }
    }

    /// The first fatal purchase, once the player is to hear of it.
    pub fn known_mistake(&self, verdicts: Verdicts) -> Option<usize> {
        let has_asked = self.last() == Some(Ok(QuestMove::Hint));
        let is_told =
            verdicts == Verdicts::AtOnce || has_asked || self.game().standing() == Standing::Lost;
        if is_told { self.game().first_fatal() } else { None }
    }

    pub fn status(&self, verdicts: Verdicts) -> Narration {
        let said = self.announce(self.game().narrate(self.last(), verdicts == Verdicts::AtOnce));
        if self.can_undo_restart() {
            said.and_show("Undo brings back your last try.")
        } else {
            said
        }
    }

    /// Why the latest move was refused. It is shown in the status's place.
    pub fn refusal(&self) -> Option<String> {
        let refusal = self.last()?.err()?;
        (!self.game().is_won()).then(|| self.game().explain(refusal))
    }

    /// How a finished game went, and whether an earlier one went better.
    pub fn summary(&self) -> String {
        if let Some(mistake) = self.game().mistake_in_words() {
            return mistake;
        }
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
    use crate::app::link::Recording;
    use crate::app::testing::device;
    use crate::graph::Graph;
    use crate::testing::{dungeon, vault};

    fn open_on(device: &Device, recording: Option<&Recording>) -> Session<Quest> {
        Session::open(Quest::new(Rc::new(dungeon(42, 10))), "/a".into(), recording, device.clone())
    }

    fn walk(session: &mut Session<Quest>, rooms: &str) {
        for room in rooms.split(' ') {
            session.attempt(QuestMove::Door(session.game().door_by_initial(room).unwrap()));
        }
    }

    fn win(session: &mut Session<Quest>) {
        while !session.game().is_won() {
            let next = session.game().nearest_minimum_tree()[session.game().purchases().len()];
            session.attempt(QuestMove::Door(next.edge));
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
        assert!(session.can_undo() && session.status(AtOnce).shown.ends_with("your last try."));
        session.attempt(QuestMove::Undo);
        assert_eq!(session.game().points(), 20.into());
        win(&mut session);
        assert_eq!(session.summary(), "You took the cheapest door every time, with no help.");
    }

    #[test]
    fn a_result_owns_up_to_what_came_before_it() {
        let lose: fn(&mut Session<Quest>) = |session| walk(session, "G E C E F I B");
        let lose_and_look: fn(&mut Session<Quest>) = |session| {
            walk(session, "G E C E F I B");
            session.see_answer();
        };
        let befores = [
            (lose, "on another try", Some(0)),
            (lose_and_look, "after seeing the answer", None),
            (win, "having solved it before", Some(0)),
            (|session| session.attempt(QuestMove::Hint), "on another try", Some(0)),
        ];
        for (before, admission, best) in befores {
            let device = device();
            let mut session = open_on(&device, None);
            before(&mut session);
            session.restart();

            let mut session = open_on(&device, None);
            win(&mut session);
            for said in [session.summary(), session.feat().deed + "."] {
                assert!(said.ends_with(&format!("with no hints, {admission}.")), "{said}");
            }
            assert_eq!(session.best(), best);
        }
    }

    #[test]
    fn a_lost_game_keeps_its_answer_until_asked_so_a_perfect_retry_earns_three_stars() {
        let stars = [false, true].map(|asks| {
            let mut session = after_rooms("G E C E F I B");
            if asks {
                session.see_answer();
            }
            assert_eq!(session.shows_answer(), asks);
            session.restart();
            win(&mut session);
            session.stars().unwrap().count()
        });
        assert_eq!(stars, [3, 1]);
    }

    #[test]
    fn an_answer_that_was_asked_for_is_admitted_by_a_lost_try_that_is_brought_back() {
        let mut session = after_rooms("G E C E F I B");
        session.restart();
        session.leave_for_answer();
        session.attempt(QuestMove::Undo);
        session.attempt(QuestMove::Rewind);
        win(&mut session);
        assert!(session.summary().ends_with("taken back, after seeing the answer."));
    }

    #[test]
    fn a_dungeon_in_a_lesson_is_silent() {
        let quest = Quest::new(Rc::new(dungeon(42, 10)));
        let cues = ["/dungeon/42/10", "/learn/dungeon?edges=0_1_2"].map(|address| {
            let mut session = Session::open(quest.clone(), address.into(), None, device());
            walk(&mut session, "I");
            session.take_cue()
        });
        assert_eq!(cues, [Some(crate::play::Cue::Orb), None]);
    }

    #[test]
    fn a_hint_still_counts_when_the_reset_before_it_is_taken_back() {
        let mut session = after_rooms("I B");
        session.restart();
        session.attempt(QuestMove::Hint);
        session.attempt(QuestMove::Undo);
        win(&mut session);
        assert!(session.summary().ends_with("with 1 hint."));
    }

    #[test]
    fn a_win_that_undo_brings_back_is_announced_and_unchanged() {
        let mut session = open_on(&device(), None);
        win(&mut session);
        let result = (session.summary(), session.stars());
        session.restart();
        walk(&mut session, "I");
        session.attempt(QuestMove::Undo);
        assert!(session.status(AtOnce).shown.ends_with("Undo brings back your last try."));
        session.attempt(QuestMove::Undo);
        assert!(session.status(AtOnce).shown.starts_with("This is your earlier win."));
        assert_eq!((session.summary(), session.stars()), result);
    }

    #[test]
    fn a_game_that_cannot_be_won_says_so_when_it_is_resumed() {
        let device = device();
        walk(&mut open_on(&device, None), "A");
        let said = open_on(&device, None).status(AtOnce);
        assert_eq!(said.shown, "That door cost too much. H–I was only 3. To win, press Rewind.");
    }

    #[test]
    fn no_door_is_called_safe_in_a_lost_game() {
        let session = after_rooms("I E F");
        assert!(session.status(AtOnce).shown.ends_with("press Rewind."));
        let quest = session.game();
        assert!(matches!(quest.purchases()[2].verdict, crate::dungeon::Verdict::Gamble { .. }));
        assert!(!quest.verdict_on(&quest.purchases()[2]).contains("worked"));
    }

    #[test]
    fn a_vault_that_cannot_be_won_does_not_cheer_the_player_on() {
        let device = device();
        let quest = Quest::new(Rc::new(vault(42, 12).dungeon().clone()));
        let open = || Session::open(quest.clone(), "/a".into(), None, device.clone());
        while open().game().first_fatal().is_none() {
            let quest = open().game().clone();
            let doors = quest.locked_doors().into_iter().filter(|it| quest.can_pass(it.edge));
            let dearest = doors.map(|it| it.edge).max_by_key(|&it| quest.doors().weight(it));
            open().attempt(QuestMove::Door(dearest.unwrap()));
        }
        assert!(open().status(AtOnce).shown.ends_with("press Rewind."));
    }

    #[test]
    fn only_the_first_mistake_is_told_whatever_comes_after_it() {
        let told = after_rooms("I E F").status(AtOnce).shown;
        assert!(
            told.starts_with("Door I–E cost too much.") && told.matches('.').count() == 3,
            "{told}"
        );
    }

    #[test]
    fn a_mistake_that_is_kept_back_comes_out_with_a_hint_or_the_loss() {
        let mut session = after_rooms("G E");
        assert_eq!(session.known_mistake(AtTheEnd), None);
        assert_eq!(session.status(AtTheEnd).shown, "You found an orb!");
        session.attempt(QuestMove::Hint);
        assert_eq!(session.known_mistake(AtTheEnd), Some(1));
        assert_eq!(after_rooms("G E C E F I B").known_mistake(AtTheEnd), Some(1));
    }

    #[test]
    fn a_door_in_a_replay_says_why_it_does_nothing() {
        let replay = Recording::Replay(crate::play::Tape::new("/a").written());
        let mut session = open_on(&device(), Some(&replay));
        session.attempt(QuestMove::Door(0));
        assert_eq!(session.take_notice(), Some(Notice::OnlyAReplay));
        assert!(session.game().purchases().is_empty());
    }
}
