//! Every key in the store.

/// Begins the values of games and records.
pub const VERSION: &str = "1|";

/// The puzzle's address follows.
pub const GAME: &str = "game:";
pub const BEST: &str = "best";
pub const STREAK: &str = "streak";

pub const GRAPH_TEXT: &str = "graph:text";
pub const GRAPH_OPTIONS: &str = "graph:options";
pub const GRAPH_LAST_READ: &str = "graph:read";

pub const NO_MAP: &str = "prefer:no-map";
pub const VERDICTS_AT_END: &str = "prefer:verdicts-at-end";
pub const NO_INTRODUCTION: &str = "prefer:no-introduction";

/// Goes before every key, as all of an owner's Pages sites share one origin's storage.
pub(crate) fn site_prefix(base: &str) -> String {
    format!("primrose:{base}/:")
}
