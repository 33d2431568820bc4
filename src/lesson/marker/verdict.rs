//! What a marker says of an edge.

use serde::{Deserialize, Serialize};

use crate::graph::{Edge, Step};

/// The kinds of wrong edge.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) enum Slip {
    ClosesCycle,
    /// Neither of its ends is in Prim's tree.
    Detached,
    DearerThan(Edge),
}

/// An edge that the method would not take.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Fault {
    pub edge: Edge,
    pub slip: Slip,
    pub why: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mark {
    /// It faces outwards from the tree, if there is one.
    pub step: Step,
    pub fault: Option<Fault>,
}

/// Edges in the order given, up to the first that is wrong.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub(crate) struct Marked {
    pub right: Vec<Step>,
    pub fault: Option<Fault>,
}
