//! The name by which the store knows a graph.

use crate::app::link::{PageLink, is_far_too_long};
use crate::app::saves;
use crate::lesson::{LessonSpec, Subject};

/// A subject's name in the store. A graph that is too long for any link has none.
pub(super) fn fingerprint(subject: &Subject) -> Option<String> {
    let text = match subject {
        Subject::Own(graph) if is_far_too_long(graph) => return None,
        Subject::Own(graph) => graph.to_edge_list(),
        _ => LessonSpec::from(subject.clone()).address(),
    };
    Some(saves::fingerprint(&text))
}
