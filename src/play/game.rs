//! A game as its rules plus the moves made so far. Saves and replay links are both just that.

/// Rules that move on one step at a time. Undoing and asking for a hint are moves too, so the
/// list of moves only ever grows and everything else can be derived from it.
pub(crate) trait Game: 'static {
    type Move: Coded;
    type Refusal: Copy;

    /// A refused move changes nothing.
    fn play(&mut self, next: Self::Move) -> Result<(), Self::Refusal>;

    /// Goes back to before the first move.
    fn restart(&mut self);

    fn standing(&self) -> Standing;
}

/// A move's number in saves and links, which never changes. Common moves have the smallest.
pub(crate) trait Coded: Copy {
    fn code(self) -> u32;
    fn from_code(code: u32) -> Self;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    Playing,
    /// With a score, of which less is better.
    Won(usize),
    Lost,
}

/// Plays moves until one is refused. Says whether all were accepted.
pub(crate) fn replay<G: Game>(game: &mut G, codes: &[u32]) -> bool {
    codes.iter().all(|&code| game.play(G::Move::from_code(code)).is_ok())
}
