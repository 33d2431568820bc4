//! The picture, where one button brings back a line that was cut or started again.

use crate::app::session::Session;
use crate::play::Narration;
use crate::play::trace::{Trace, TraceMove, WOBBLE_STEPS};

impl Session<Trace> {
    pub fn can_bring_back(&self) -> bool {
        !self.is_replay() && (self.can_undo_restart() || self.game().can_bring_back())
    }

    pub fn bring_back(&mut self) {
        self.catch_up();
        if self.can_undo_restart() {
            self.undo_restart()
        } else {
            self.play(&[TraceMove::BringBack])
        }
    }

    fn can_undo_restart(&self) -> bool {
        self.has_earlier_try() && self.game().steps() < WOBBLE_STEPS && !self.game().is_won()
    }

    pub fn status(&self) -> Narration {
        if self.game().line().len() == 1 && self.can_bring_back() {
            return Narration::shown("Draw from the start, or press ↶ to bring the line back.");
        }
        self.announce(self.game().narrate())
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::app::Device;
    use crate::app::testing::device;
    use crate::draw::Direction::{self, *};
    use crate::testing::prim_maze;

    fn open(device: &Device) -> Session<Trace> {
        Session::open(Trace::new(Rc::new(prim_maze(42, 4, 3))), "/a".into(), None, device.clone())
    }

    fn draw(session: &mut Session<Trace>, ways: &[Direction]) {
        for way in ways {
            session.play(&[session.game().toward(way.offset()).unwrap()]);
        }
    }

    #[test]
    fn a_line_that_was_cut_or_started_again_comes_back_after_a_reload() {
        let cut = |session: &mut Session<Trace>| session.play(&session.game().retract_to(1));
        for slip in [cut, Session::restart] {
            let device = device();
            let mut session = open(&device);
            draw(&mut session, &[Down, Right, Right, Right]);
            slip(&mut session);

            let mut session = open(&device);
            assert!(
                session.can_bring_back()
                    && session.status().shown.ends_with("bring the line back.")
            );
            session.bring_back();
            assert_eq!(open(&device).game().line(), [0, 4, 5, 6, 7]);
        }
    }

    #[test]
    fn a_win_after_a_look_at_the_solution_says_so_and_sets_no_best() {
        let device = device();
        let mut session = open(&device);
        session.see_answer();
        assert!(device.store.keys().is_empty());
        draw(&mut session, &[Down]);

        let mut session = open(&device);
        draw(&mut session, &[Right, Right, Right, Down, Left]);
        assert_eq!(session.feat().deed, "solved it in 6 steps, after seeing the answer");
        assert_eq!(session.best(), None);
    }
}
