//! Choosing a maze's start and finish.

mod aim;
mod longest;
mod rule;

pub(super) use aim::Aim;
pub(super) use longest::longest_route;
pub use rule::Ends;
