//! How a finished game went, in a form that is told and compared alike for every kind of game.

use super::foreknowledge::Foreknowledge;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Feat {
    /// What the puzzle is called, such as `labyrinth`.
    pub puzzle: &'static str,
    /// What the player did, to follow their name: `got out in 12 moves, with 1 hint`. It gives
    /// nothing of the puzzle away.
    pub deed: String,
    pub rank: Rank,
}

/// The least rank is the best. Each holds a score, and then what breaks a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Won([usize; 2]),
    /// Copying the answer never beats working it out.
    WonAfterTheAnswer([usize; 2]),
    /// This holds how much was left to do.
    Lost(usize),
}

impl Rank {
    pub fn of_win(scores: [usize; 2], knew: Foreknowledge) -> Self {
        if knew == Foreknowledge::Shown {
            Self::WonAfterTheAnswer(scores)
        } else {
            Self::Won(scores)
        }
    }
}

impl Feat {
    /// Tells someone else what `player` did, and dares them.
    pub fn dare(&self, player: &str) -> String {
        let question = match self.rank {
            Rank::Lost(_) => "Can you do better?",
            Rank::Won([0, 0]) => "Can you match that?",
            _ => "Can you beat that?",
        };
        format!("{player} {}. {question}", self.deed)
    }
}
