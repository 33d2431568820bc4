//! What a move sounds and feels like. The page always shows the same news too.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Step,
    Bump,
    /// A key or a gem has been picked up.
    Find,
    Door,
    Orb,
    Win,
}
