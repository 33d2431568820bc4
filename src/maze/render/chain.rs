//! Joins loose cell sides, end to end, into as few strokes as it can.

use crate::draw::{Path, Pen, Stroke};

/// The walls, with each straight run drawn in one stroke.
pub(crate) fn walls(mut sides: Vec<Stroke>) -> Path {
    for side in &mut sides {
        if side.to < side.from {
            *side = side.reversed();
        }
    }
    // Turning a sharp corner would cut another wall's run in two.
    chain(sides, 0.1)
}

/// The area inside clockwise boundary sides, as a path to fill.
pub(crate) fn area(boundary: Vec<Stroke>) -> Path {
    // No alignment is below -1, so a boundary is followed round every corner.
    chain(boundary, -1.1)
}

/// Follows each stroke by the straightest one that is left, if it is straight enough.
fn chain(mut strokes: Vec<Stroke>, least_alignment: f64) -> Path {
    strokes.sort_unstable_by_key(|stroke| stroke.from);
    let mut drawn = vec![false; strokes.len()];
    let mut pen = Pen::default();
    for first in 0..strokes.len() {
        if drawn[first] {
            continue;
        }
        let mut next = Some(first);
        while let Some(index) = next.take() {
            let stroke = strokes[index];
            drawn[index] = true;
            pen.stroke(stroke);

            let mut best = least_alignment;
            let onward = strokes.partition_point(|other| other.from < stroke.to)..strokes.len();
            for other in onward.take_while(|&other| strokes[other].from == stroke.to) {
                let alignment = stroke.heading().alignment(strokes[other].heading());
                if !drawn[other] && alignment > best {
                    next = Some(other);
                    best = alignment;
                }
            }
        }
    }
    pen.finish()
}
