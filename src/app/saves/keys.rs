//! Every key in the store.

use crate::Seed;

/// The address of the puzzle, or of a race on it, follows each of these two.
pub const GAME: &str = "game:";
pub const TRIES: &str = "tries:";
pub const BEST: &str = "best";
pub const STREAK: &str = "streak";
pub const ADVENTURE_STARS: &str = "stars:adventure";
pub const DAILY_STARS: &str = "stars:daily";

/// The graph's id follows.
pub const OWN_GRAPH: &str = "own-graph:";
pub const ANSWERS: &str = "answers";
/// The class's seed follows.
pub const CLASS: &str = "class:";

/// Save format 1 kept a single graph, under these three keys.
pub const SOLE_GRAPH_TEXT: &str = "graph:text";
pub const SOLE_GRAPH_OPTIONS: &str = "graph:options";
pub const SOLE_GRAPH_LAST_READ: &str = "graph:read";

pub const NO_MAP: &str = "prefer:no-map";
pub const VERDICTS_AT_END: &str = "prefer:verdicts-at-end";
pub const NO_INTRODUCTION: &str = "prefer:no-introduction";
pub const MUTED: &str = "prefer:muted";
pub const PLAYER_NAME: &str = "prefer:name";

/// These keys are in the tab's own storage, and not in the store.
pub const HOME_FORM: &str = "home-form";
pub const EDITED_ADDRESS: &str = "edited-address";

/// An address without any race. A tape is checked against this, so that it can be shared as it is.
pub(crate) fn puzzle_of(address: &str) -> &str {
    address.split_once('#').map_or(address, |(puzzle, _)| puzzle)
}

pub(super) fn game(address: &str) -> String {
    format!("{GAME}{address}")
}

pub(super) fn tries(address: &str) -> String {
    format!("{TRIES}{address}")
}

pub(super) fn own_graph(id: &str) -> String {
    format!("{OWN_GRAPH}{id}")
}

pub(super) fn class(seed: &Seed) -> String {
    format!("{CLASS}{seed}")
}

/// Where a value goes that was under this key and could not be used.
pub(super) fn damaged(key: &str) -> String {
    format!("damaged:{key}")
}

/// The prefix of every key, which is needed as all of an owner's Pages sites share one origin's
/// storage.
pub(crate) fn site_prefix(base: &str) -> String {
    format!("primrose:{base}/:")
}
