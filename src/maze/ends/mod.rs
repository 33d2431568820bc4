//! Choosing a maze's start and finish.

mod aim;
mod longest;
mod rule;

pub(super) use aim::Aim;
pub(super) use longest::LongestRoute;
pub use rule::Ends;
