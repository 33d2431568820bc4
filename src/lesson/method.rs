//! The ways of finding a minimum spanning tree that a lesson teaches.

use std::str::FromStr;

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::Invalid;
use crate::choice::Choice;

/// A way of finding a minimum spanning tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumMessage, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// One tree grows from a start, by the cheapest edge that leaves it.
    #[default]
    #[strum(message = "Prim")]
    Prim,
    /// The same edges, found by numbering the columns of a distance table.
    #[strum(message = "Prim on a table")]
    Table,
    /// The cheapest edge anywhere comes next, unless it would close a cycle.
    #[strum(message = "Kruskal")]
    Kruskal,
}

impl Method {
    /// Whose algorithm it is.
    pub(crate) fn author(self) -> &'static str {
        match self {
            Self::Prim | Self::Table => "Prim",
            Self::Kruskal => "Kruskal",
        }
    }

    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Prim => "Prim's algorithm",
            Self::Table => "Prim's algorithm on a table",
            Self::Kruskal => "Kruskal's algorithm",
        }
    }

    pub(crate) fn has_start(self) -> bool {
        self != Self::Kruskal
    }
}

impl Choice for Method {
    const NOUN: &'static str = "method";
}

impl FromStr for Method {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::from_name(text)
    }
}
