//! A game as its rules plus the moves made so far.

/// Rules that move on one step at a time. Undoing and asking for a hint are moves too, so the
/// list of moves only ever grows and everything else can be derived from it.
pub(crate) trait Game {
    type Move: Copy;
    type Refusal;

    /// A refused move changes nothing.
    fn play(&mut self, next: Self::Move) -> Result<(), Self::Refusal>;

    /// Goes back to before the first move.
    fn restart(&mut self);
}
