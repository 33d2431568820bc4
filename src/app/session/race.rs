//! Playing against the finished game that a link holds.

use std::cmp::Ordering;

use crate::app::link::{Challenge, Recording};
use crate::app::saves::Try;
use crate::play::{Feat, Game, Standing, Unplayable, play_tape};

pub(crate) struct Race<G> {
    /// The sender's game, as it ended.
    pub rival: G,
    challenge: Challenge,
    /// The player's best win of this puzzle outside the race, as when a race has been sent back.
    earlier: Option<Feat>,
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
    /// Plays the sender's moves, and those of the player's `wins`, on copies of a game that has not
    /// begun.
    pub fn on(
        game: &G,
        address: &str,
        challenge: &Challenge,
        wins: &[Try],
    ) -> Result<Self, Unplayable> {
        let played = |tape: &str| {
            let mut copy = game.clone();
            play_tape(&mut copy, address, tape).map(|_| copy)
        };
        let rival = played(&challenge.tape)?;
        if rival.standing() == Standing::Playing {
            return Err(Unplayable::Unfinished);
        }
        let feats = wins.iter().filter_map(|win| Some(played(&win.tape).ok()?.feat(win.knew)));
        let earlier = feats.min_by_key(|feat| feat.rank);
        Ok(Self { rival, challenge: challenge.clone(), earlier })
    }

    /// The sender's name, for the start of a sentence.
    pub fn rival_name(&self) -> &str {
        self.challenge.name.or("Your friend")
    }

    /// `Sam got out in 138 moves. Can you beat that?`
    pub fn dare(&self) -> String {
        let theirs = self.rival_feat();
        let dare = theirs.dare(self.rival_name());
        let Some(own) = &self.earlier else { return dare };
        let state = match own.rank.cmp(&theirs.rank) {
            Ordering::Less => "you are ahead",
            Ordering::Greater => "you are behind",
            Ordering::Equal => "it is a draw",
        };
        format!("{dare} So far {state}: you {}.", own.deed)
    }

    pub(super) fn result(&self, own: Feat, address: &str, shows_answer: bool) -> RaceResult {
        let rival_name = self.rival_name().to_owned();
        let theirs = self.rival_feat();
        let mut verdict = match own.rank.cmp(&theirs.rank) {
            Ordering::Less => "You won the race!".to_owned(),
            Ordering::Greater => format!("{rival_name} won the race."),
            Ordering::Equal => "The race is a draw!".to_owned(),
        };
        // While the routes are kept back, their captions cannot give the rival's score.
        if !shows_answer {
            verdict += &format!(" {rival_name} {}.", theirs.deed);
        }
        let replay = Recording::Replay(self.challenge.tape.clone());
        let replay_address = shows_answer.then(|| replay.address_on(address));
        RaceResult { verdict, rival_name, deeds: [own.deed, theirs.deed], replay_address }
    }

    fn rival_feat(&self) -> Feat {
        self.rival.feat(self.challenge.knew)
    }
}
