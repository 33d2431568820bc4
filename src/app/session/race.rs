//! Playing against the finished game that a link holds.

use std::cmp::Ordering;

use crate::app::link::{Challenge, Recording};
use crate::play::{Feat, Game, Standing, Unplayable, play_tape};

pub(crate) struct Race<G> {
    /// The sender's game, as it ended.
    pub rival: G,
    challenge: Challenge,
}

/// How a race came out.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RaceResult {
    pub verdict: String,
    pub rival_name: String,
    /// What the player did, and then what the rival did.
    pub deeds: [String; 2],
    /// The rival's moves are an answer, so they are kept back while that is.
    pub replay_address: Option<String>,
}

impl<G: Game> Race<G> {
    /// Plays the sender's moves, on a game that has not begun.
    pub fn on(mut rival: G, address: &str, challenge: &Challenge) -> Result<Self, Unplayable> {
        play_tape(&mut rival, address, &challenge.tape)?;
        if rival.standing() == Standing::Playing {
            return Err(Unplayable::Unfinished);
        }
        Ok(Self { rival, challenge: challenge.clone() })
    }

    /// The sender's name, for the start of a sentence.
    pub fn rival_name(&self) -> &str {
        self.challenge.name.or("Your friend")
    }

    /// `Sam got out in 138 moves. Can you beat that?`
    pub fn dare(&self) -> String {
        self.rival_feat().dare(self.rival_name())
    }

    pub(super) fn result(&self, own: Feat, address: &str, shows_answer: bool) -> RaceResult {
        let rival_name = self.rival_name().to_owned();
        let theirs = self.rival_feat();
        let verdict = match own.against(&theirs) {
            Ordering::Less => "You won the race!".to_owned(),
            Ordering::Greater => format!("{rival_name} won the race."),
            Ordering::Equal => "The race is a draw!".to_owned(),
        };
        let replay = Recording::Replay(self.challenge.tape.clone());
        let replay_address = shows_answer.then(|| replay.address_on(address));
        RaceResult { verdict, rival_name, deeds: [own.deed, theirs.deed], replay_address }
    }

    fn rival_feat(&self) -> Feat {
        self.rival.feat(self.challenge.knew)
    }
}
