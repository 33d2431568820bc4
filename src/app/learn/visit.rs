//! How a page was come to, and what it is about.

use crate::app::link::{PageLink, is_far_too_long};
use crate::app::saves;
use crate::lesson::{LessonSpec, Subject};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrival {
    Link,
    Reload,
}

/// A subject's name in the store. A graph that is too long for any link has none.
pub(super) fn fingerprint(subject: &Subject) -> Option<String> {
    Some(saves::fingerprint(&match subject {
        Subject::Own(graph) if is_far_too_long(graph) => return None,
        Subject::Own(graph) => graph.to_edge_list(),
        _ => LessonSpec::from(subject.clone()).address(),
    }))
}
