//! How a finished game went, in a form that is told and compared alike for every kind of game.

use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Feat {
    /// What the puzzle is called, such as `labyrinth`.
    pub puzzle: &'static str,
    /// What the player did, to follow their name: `got out in 12 moves, with 1 hint`. It gives
    /// nothing of the puzzle away.
    pub deed: String,
    /// A win's score, and then what breaks a tie. Less is better. A loss has none.
    pub rank: Option<[usize; 2]>,
}

impl Feat {
    /// `Less` if this is the better one.
    pub fn against(&self, other: &Self) -> Ordering {
        match (self.rank, other.rank) {
            (Some(own), Some(other)) => own.cmp(&other),
            (own, other) => other.cmp(&own),
        }
    }

    /// Tells someone else what `player` did, and dares them.
    pub fn dare(&self, player: &str) -> String {
        let question = match self.rank {
            None => "Can you do better?",
            Some([0, 0]) => "Can you match that?",
            Some(_) => "Can you beat that?",
        };
        format!("{player} {}. {question}", self.deed)
    }
}
