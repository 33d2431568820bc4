//! A game as its rules plus the moves made so far. Saves and replay links are both just that.

use super::cue::Cue;
use super::feat::Feat;
use super::foreknowledge::Foreknowledge;
use super::{Stars, Tape};

/// What all of a game's moves may cost together. It keeps a reload or a replay link quick to open.
pub(crate) const MOST_WORK: usize = 1_000_000;

/// Rules that move on one step at a time. Undoing and asking for a hint are moves too, so the
/// list of moves only ever grows and everything else can be derived from it.
pub(crate) trait Game: Clone + 'static {
    type Move: Coded;
    type Refusal: Copy;

    /// A refused move changes nothing.
    fn play(&mut self, next: Self::Move) -> Result<(), Self::Refusal>;

    /// Goes back to before the first move.
    fn restart(&mut self);

    fn standing(&self) -> Standing;

    /// What the move that has just been played, or refused, sounds like. A win has its own cue.
    fn cue(&self, _outcome: Result<Self::Move, Self::Refusal>) -> Option<Cue> {
        None
    }

    /// Whether the game itself is showing an answer that the player has not earned.
    fn shows_answer(&self) -> bool {
        false
    }

    /// The hint that starting again amounts to, which a try is charged with if it is brought back.
    fn hint_in_a_restart(&self) -> Option<Self::Move> {
        None
    }

    /// What the game has earned, once it is won.
    fn stars(&self) -> Stars;

    /// How the game went, once it is over, for a player who `knew` this much beforehand.
    fn feat(&self, knew: Foreknowledge) -> Feat;

    /// What the moves so far have cost. One unit is about a step in a maze.
    fn work(&self) -> usize;

    fn is_too_long(&self) -> bool {
        self.work() >= MOST_WORK
    }
}

/// A move's number in saves and links, which never changes. Common moves have the smallest.
pub(crate) trait Coded: Copy {
    fn code(self) -> u32;
    fn from_code(code: u32) -> Self;

    /// A hint can be taken at any point of a game, and changes nothing that later moves rely on.
    fn is_hint(self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Playing,
    /// The game is won with this score, of which less is better.
    Won(usize),
    /// The player can still go back and play on.
    Lost,
}

impl Standing {
    /// What a player who `knew` this much knows after leaving a try at this standing.
    pub fn teaches(self, knew: Foreknowledge) -> Foreknowledge {
        match self {
            Self::Playing | Self::Lost => knew.max(Foreknowledge::Tried),
            Self::Won(_) => Foreknowledge::Solved,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum Unplayable {
    #[error("Its moves are cut short, or cannot be played in this puzzle. Ask for the link again.")]
    Garbled,
    #[error("It is too long to play back: its moves come to more than a million steps.")]
    TooLong,
    #[error("Its moves stop before the game is over, so there is no score to beat.")]
    Unfinished,
}

/// Plays a written tape of the puzzle at `address`, and returns its moves.
pub(crate) fn play_tape<G: Game>(
    game: &mut G,
    address: &str,
    tape: &str,
) -> Result<Vec<u32>, Unplayable> {
    let (_, codes) = Tape::read(address, tape).ok_or(Unplayable::Garbled)?;
    replay(game, &codes)?;
    Ok(codes)
}

pub(crate) fn replay<G: Game>(game: &mut G, codes: &[u32]) -> Result<(), Unplayable> {
    if codes.len() > MOST_WORK {
        return Err(Unplayable::TooLong);
    }
    for &code in codes {
        if game.is_too_long() {
            return Err(Unplayable::TooLong);
        }
        game.play(G::Move::from_code(code)).map_err(|_| Unplayable::Garbled)?;
    }
    Ok(())
}
