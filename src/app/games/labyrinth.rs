//! The labyrinth, where Undo also takes back a restart and a tap need not be exact.

use crate::app::session::Session;
use crate::draw::Point;
use crate::play::Narration;
use crate::play::labyrinth::{Labyrinth, LabyrinthMove, offset_in_words};

impl Session<Labyrinth> {
    pub fn attempt(&mut self, next: LabyrinthMove) {
        self.catch_up();
        match next {
            LabyrinthMove::Undo if self.can_undo_restart() => self.undo_restart(),
            LabyrinthMove::Undo => self.play(&[next]),
            _ if self.game().is_over() => {}
            LabyrinthMove::WalkTo(tile) => {
                self.play(&[LabyrinthMove::WalkTo(self.game().tapped(tile))])
            }
            _ => self.play(&[next]),
        }
    }

    pub fn can_undo(&self) -> bool {
        self.game().can_undo() || self.can_undo_restart()
    }

    fn can_undo_restart(&self) -> bool {
        self.has_earlier_try() && self.game().steps() == 0 && !self.game().is_over()
    }

    /// Where the ghost of a race's sender is, counted from the player, if it is in view.
    pub fn ghost(&self) -> Option<Point> {
        self.game().ghost_of(&self.race()?.rival)
    }

    pub fn status(&self) -> Narration {
        let mut said = self.announce(self.game().narrate(self.last()));
        if let Some(ghost) = self.ghost()
            && !self.game().is_over()
        {
            said = said.and_speak(&format!("The ghost is {}.", offset_in_words(ghost)));
        }
        if self.can_undo_restart() { said.and_show("Undo takes back the restart.") } else { said }
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::app::testing::device;
    use crate::draw::Direction::{Down, Right, Up};
    use crate::draw::point;
    use crate::play::Cue;
    use crate::play::labyrinth::Extras;
    use crate::testing::prim_maze;

    fn open() -> Session<Labyrinth> {
        Session::open(
            Labyrinth::new(Rc::new(prim_maze(42, 4, 3)), Extras::default()),
            "/a".into(),
            None,
            device(),
        )
    }

    #[test]
    fn undo_takes_back_a_restart_and_then_moves() {
        let mut session = open();
        session.play(&[Down, Up].map(LabyrinthMove::Step).repeat(10));
        session.restart();
        assert!(session.can_undo() && session.status().shown.ends_with("takes back the restart."));
        let steps = [(); 2].map(|()| {
            session.attempt(LabyrinthMove::Undo);
            session.game().steps()
        });
        assert_eq!(steps, [20, 19]);
    }

    #[test]
    fn slips_after_a_restart_are_undone_one_by_one_down_to_the_long_game() {
        let mut session = open();
        session.play(&[Down, Up].map(LabyrinthMove::Step).repeat(10));
        for _ in 0..2 {
            session.restart();
            session.attempt(LabyrinthMove::Step(Down));
        }
        let steps = [(); 4].map(|()| {
            session.attempt(LabyrinthMove::Undo);
            session.game().steps()
        });
        assert_eq!(steps, [0, 1, 0, 20]);
    }

    #[test]
    fn taking_back_a_restart_counts_the_look_that_it_gave() {
        let game = Labyrinth::new(Rc::new(prim_maze(42, 4, 3)), Extras::ONLY_A_LOOK);
        let mut session = Session::open(game, "/a".into(), None, device());
        session.attempt(LabyrinthMove::Step(Down));
        session.restart();
        session.attempt(LabyrinthMove::Undo);
        assert_eq!(session.game().score(), "1 move, 1 hint");
    }

    #[test]
    fn each_move_has_its_cue_once() {
        let mut session = open();
        let moves = [
            LabyrinthMove::Step(Up),
            LabyrinthMove::Hint,
            LabyrinthMove::Run(Down),
            LabyrinthMove::Run(Right),
        ];
        let cues = moves.map(|next| {
            session.attempt(next);
            session.take_cue()
        });
        assert_eq!(cues, [Some(Cue::Bump), None, Some(Cue::Step), Some(Cue::Win)]);
        assert_eq!(session.take_cue(), None);
    }

    #[test]
    fn a_tap_beside_the_floor_walks_to_it() {
        let mut session = open();
        session.attempt(LabyrinthMove::WalkTo(point(2, 3)));
        assert_eq!(session.game().player(), point(1, 2));
    }
}
