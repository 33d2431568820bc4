//! Choosing a maze's start and finish.

mod longest;
mod planned;
mod rule;

pub(super) use longest::longest_route;
pub(super) use planned::PlannedEnds;
pub use rule::Ends;
